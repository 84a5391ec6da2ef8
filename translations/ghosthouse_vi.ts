<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi_VN" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Boo Who? được phát hành qua The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Đây là bản không chính thức, có hình vẽ, ngôi nhà và âm thanh riêng.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>The Closest Ghost do Andrew Looney thiết kế và Looney Labs phát hành.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Các trò chơi</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Bản này</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Các bản dịch do một mô hình ngôn ngữ thực hiện.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>Giọng đọc</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>Giọng dẫn tiếng Anh là giọng tổng hợp: giọng “Heart” của Kokoro, do hexgrad tạo.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Phần mềm tự do</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse dùng Python, Qt, PySide6 và các phần mềm tự do khác. Qt và PySide6 theo giấy phép GNU LGPL phiên bản 3: chúng là các tệp riêng mà bạn được phép thay thế.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Giấy phép</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Phiên bản {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Ghi công</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Nội dung giấy phép</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Giấy phép trước</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Giấy phép sau</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Đây không phải bản sao lưu của Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Bản sao lưu bị hỏng hoặc không đầy đủ.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Không có bản sao lưu nào để sửa lại.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Đã lấy lại người chơi, ván chơi và sao từ “{name}”.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Bản sao lưu</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sao lưu</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>Trong đó có tất cả người chơi, ván chơi, sao và nhà của bạn.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Đã lưu bản sao lưu</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Không có gì thay đổi</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>Đã thêm người chơi, ván chơi và nhà trong đó. Không có gì bị xóa.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Đã khôi phục bản sao lưu</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>Còn %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>Viên cuối!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bàn cờ</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>Chọn mức</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Lần nữa</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Mức tiếp theo</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Bỏ cuộc săn này?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Lần này sẽ không tính.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>Cuộc săn mới</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Tập làm ma</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Đêm yên tĩnh</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Đêm trằn trọc</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Nửa đêm ma hiện</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Tìm ma tốt: hỏi một nhân vật xem nhân vật khác có phải quỷ không.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>Ma tốt đáp KHÔNG là thật. Hãy kiểm tra mỗi câu CÓ!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Hai nhân vật nói dối giống nhau.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Chỉ có quỷ nói dối.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Quỷ có thể biến KHÔNG thành CÓ.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Quỷ nói dối bằng cả hai vai.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n câu hỏi</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>Quỷ bịa một chuyện và nói theo đến cùng.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Quỷ được gõ thêm %n lần.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Quỷ được cào để lừa %n lần.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>Cứ {count} câu trả lời thì có một lần ma tốt gõ nhầm rồi cào.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Chưa chơi</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Thắng: {wins} trên {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Kỷ lục: %n câu hỏi</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Cuộc săn tới: “{house}”</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>Nến tắt rồi</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Còn %n câu hỏi</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Hết câu hỏi rồi.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>Phòng</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>Năm</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Đúng!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>Không phải {guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>Con quỷ</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Chỉ ma được xem</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>Các năm, từ xưa nhất</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Nhiều thợ săn thì lần lượt hỏi, rồi thống nhất một đáp án.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>Thợ săn đoán cả ba điều, chỉ một lần. Nếu hết giờ trước, quỷ thắng.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Bí mật</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>Thợ săn</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Lấy năm đồng xu có năm khác nhau. Thợ săn ghi lại các năm rồi quay đi.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Các ma im lặng chọn chung một năm, rồi úp một đồng xu lên mỗi nhân vật, giấu mặt có năm.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Mỗi ma bốc một xu, giơ ra và đóng nhân vật đó. Ai bốc trúng năm đã chọn là quỷ. Nếu không ai trúng, người bốc cuối đổi lấy xu ấy.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>Quỷ chỉ tay vào phòng giấu két sắt. Thợ săn có 20 phút.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Không cần máy tính</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>đã gạch</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>có sao</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>đã chọn</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>có trong câu hỏi</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Nhân vật</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Phòng</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Năm</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>Còn lại: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>Đã tạm dừng khi máy ngủ</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1 phút</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 phút</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>Bớt một phút</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>Thêm một phút</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Tắt chuông</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>Đồng hồ đã dừng</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>Đồng hồ đang chạy</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Che</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Trả lại xu</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Năm nào mở được két?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Cùng chỉ tay để chọn. Ai bốc trúng là quỷ.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>Năm {year} mở được két.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Chọn xu của một nhân vật.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} lấy xu của {character}.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Lật xu</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Ai đóng vai ai?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Không ai bốc trúng, nên {player} là quỷ.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} là quỷ!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Chọn phòng để giấu két.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>Két ở: {room}. Năm: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Sẵn sàng rồi</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Giữ phòng này, hoặc chỉ vào phòng khác.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Chụp ảnh lại để xem trong lúc săn.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Giấu bí mật</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Luôn trả lời thay: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>Quỷ là {character}. Năm mở két là {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Đáp án của bạn</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>Chốt!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Săn tiếp</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Hãy nói to lên.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Bạn chỉ được đoán một lần.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Ai là quỷ? Chọn một nhân vật.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Két ở đâu? Chọn một phòng.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Năm nào mở két? Chọn một xu.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>Tên nhân vật</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Nhân vật đeo gì, đội gì?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>không có hình</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>Hình chỉ hiện khi khớp với các ô đã chọn.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Sửa nhà</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>Tên nhà</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Tầng</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Lời khuyên khác</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Nhập thứ khác</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Chỉ chọn được {most}. Hãy bỏ bớt một.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Tầng {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Tên tầng</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Thêm tầng</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Đưa lên</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Đưa xuống</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Xóa tầng và các phòng</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Chưa có tên</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Thêm phòng</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Xóa phòng</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Sang trái</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sang phải</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Tên phòng</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>không bắt buộc</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Dãy</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Phía</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>Trong phòng có gì?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Dãy và phía</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Đồ vật</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Bày đồ giúp tôi</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Chỉ cần %n câu hỏi là tìm ra phòng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Đặt mỗi đồ vật vào một nửa số phòng.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Sao: {count} trên {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Kể tên các phòng</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Phòng ngủ
Phòng tắm

Nhà bếp
Phòng khách</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Mỗi dòng một phòng, từ tầng trên cùng. Dòng trống bắt đầu tầng mới.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Bày đồ vào phòng</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Xu {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Đổi năm mỗi vòng</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>Xu của bạn ghi những năm nào?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Để trống thì mỗi vòng sẽ có các năm mới.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>mặt trời</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>mặt trăng</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>trái tim</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>vương miện</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>chiếc lá</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>mèo</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>chó</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>thỏ</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>cá vàng</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>chim</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>gấu bông</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>búp bê</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>quả bóng</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>khối xếp hình</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>vịt cao su</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>rô-bốt</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>tàu hỏa</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>khủng long</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>bóng bay</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>cái trống</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>đàn ghi-ta</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>tivi</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>máy tính</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>điện thoại</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>tủ lạnh</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>lò nướng</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>máy giặt</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>máy hút bụi</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>xe đạp</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>đồng hồ</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>gương</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>lò sưởi</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>đèn</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>chậu cây</translation>
    </message>
    <message>
        <source>books</source>
        <translation>sách</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>bức tranh</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>quả địa cầu</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>cái ô</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>cặp sách</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>đàn piano</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>giường</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>ghế sofa</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>ghế</translation>
    </message>
    <message>
        <source>table</source>
        <translation>bàn</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>bánh kem</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>quả táo</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>quả chuối</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>bí ngô</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>ấm trà</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Phải có người làm thợ săn.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Phải có người làm ma.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Nhiều nhất là năm ma. Những người còn lại cùng săn.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Mọi người đủ cả chưa?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Chưa có tên: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Có %n người</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Tên người chơi {number}</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Nghỉ</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Thợ săn</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Ma</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Vai: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Xóa {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>Bớt một điểm: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>Thêm một điểm: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Thêm người chơi</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Mấy người?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n vòng</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Số vòng</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Máy chia vai</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Chúng tôi tự bốc xu</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Nhà: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Càng nhiều ma càng vui.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Bé còn nhỏ sẽ không làm quỷ.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Ai cũng có thể làm quỷ, kể cả bé còn nhỏ.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Mỗi người nhận một hình nhé.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n điểm</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Cách chơi</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>Vòng sau chơi ở “{house}”.</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Mở một ngôi nhà</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Lưu thẻ</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Tệp PDF</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Chưa có máy in. Lưu thành PDF nhé?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>Máy in không nhận. Lưu thành PDF nhé?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>Chưa in được thẻ</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Lưu PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Các ngôi nhà</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>Chưa lưu được tệp</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Đã lưu thành “{file}” trong {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>Mở nhà…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Xuất nhà…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>In thẻ…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Vòng này: “{now}”. Vòng sau: “{later}”.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Thẻ nào?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Vòng này</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Vòng sau</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Đã lưu thành “{file}”.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>Phòng nào cũng có “{feature}”, nên đó không phải manh mối.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>Nhân vật nào cũng có “{trait}”, nên đó không phải manh mối.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>“{one}” và “{other}” ăn mặc giống nhau, chỉ khác tên.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Ít phòng thì săn nhanh xong lắm. Hãy thử khoảng tám phòng.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>“{one}” và “{other}” gần giống nhau.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Một nhà có tối đa {most} phòng.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Hãy đặt tên cho nhà.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Hãy đặt tên cho nhân vật này.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Mỗi dòng trống bắt đầu một tầng mới.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>Nhà cần ít nhất hai phòng.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Hãy đặt tên cho phòng này.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Hãy đặt tên cho tầng này.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Mỗi xu cần một năm có bốn chữ số, như 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Có hai xu năm {year}. Hãy đổi một xu.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>“{text}” dài quá {most} ký tự.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>Tên “{name}” bị dùng hai lần.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Một nhà có tối đa {most} tầng.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>“{key}” bị ghi hai lần.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>“{key}” bị thiếu hoặc để trống.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>“{key}” có hơn {most} mục.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Hãy mở đầu mỗi mục bằng [[{key}]], trong hai cặp ngoặc vuông.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>“{key}” phải là chữ trong ngoặc kép.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>Hãy viết version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Hãy ghi 5 năm khác nhau, mỗi năm bốn chữ số.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Nhà cần từ {fewest} đến {most} mục [[room]], không phải {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Nhà cần năm mục [[character]], không phải {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Không có hình nào tên “{art}”. Hãy xóa dòng này, hoặc dùng một trong: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>Một nhà có tối đa {most} ký tự.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Một dòng có tối đa {most} ký tự.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>“{text}” bị ghi hai lần. Phía trên có thiếu dòng [[room]] hay [[character]] không?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>Một danh sách ở tại hoặc trước “{text}” thiếu dấu phẩy hay ngoặc đóng.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>Không đọc được “{text}”. Hãy viết name = &quot;Gác mái&quot;, đủ hai dấu ngoặc kép.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Biệt thự Hoang</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Nhà Bí Ngô</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Trường Ánh Trăng</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>%n con ma sau lưng</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Đổi thợ săn</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Xem lén…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>Bớt một xu</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>Thêm một xu</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>Bớt một tiếng cào</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>Thêm một tiếng cào</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Xu đã ném: {count} trên {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Tiếng cào: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>Cuộc săn</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>Ba tiếng vỗ tay? Có ma cần xem lại.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Chọn một thẻ để gạch.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} hỏi</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Biết rồi!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>Hỏi một nhân vật</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>Khi hỏi: nhập vài chữ đầu của một từ</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Sau Enter: ghi một hay hai tiếng gõ</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>Khi hỏi máy: chọn một năm</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Ghi tiếng xu hay tiếng cào</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Tin hay nghi câu trả lời</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>Thêm hay bớt một phút</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Đọc giờ (trình đọc màn hình)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Đến một thẻ</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Gạch thẻ</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Gắn sao</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Bạn là thợ săn. Ba đồng xu ghi năm đã được gạch sẵn.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Hỏi Goen: két có ở tầng trên không?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Nhưng có thật không nhỉ?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Hỏi Ê-mơ đúng câu đó.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Vậy là có một người nói dối!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Hỏi A-ti: Cô-ra có phải là quỷ không?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Nếu Cô-ra là quỷ thì A-ti là ma tốt, và phải đáp CÓ. Hãy tin Cô-ra!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Hỏi Ê-mơ: bạn có phải là quỷ không?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Vậy Ê-mơ là quỷ.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Hãy tin đồng xu.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Chỉ có một con quỷ. Vậy Goen là ma tốt, và nói thật.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Hãy tin câu trả lời của Goen.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Giờ hãy tìm phòng.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Hỏi Cô-ra về con mèo, rồi về một dãy nhà. Hãy tin từng câu trả lời.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Bạn tìm ra phòng rồi!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Hỏi Cô-ra về năm mở két, rồi tin câu trả lời.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Đến lúc đoán cả ba điều. Bạn chỉ được đoán một lần.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Bấm “Biết rồi!”</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Để dành câu đó hỏi sau nhé.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>A-ti</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>Cô-ra</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>Ê-mơ</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>Goen</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>I-van</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>Chọn thẻ, hoặc nhập</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Câu hỏi của bạn</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Từ</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Hỏi</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Chọn một thẻ hay một từ.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Hỏi {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Không khớp với câu: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Bạn tin câu này.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Sổ tay</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Sửa câu trả lời này</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>Bạn hỏi ai?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>Bạn đã hỏi ai?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Chơi xong sẽ thấy mọi lời nói dối.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Sửa câu {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Sổ tay đầy rồi. Hãy xóa bớt một câu.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Nghi ngờ</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Gạch những thẻ bị câu này loại</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Sau đó có tiếng xu</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Sau đó có tiếng cào</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Xóa câu trả lời này</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Tin đồng xu</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Tin</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Xu</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Cào</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, rồi ném xu: nói dối.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, rồi cào: không tính.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>Câu trả lời là {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  Đồng xu sau câu {one} cho thấy câu {other} cũng sai.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Câu {one} và câu {other} không thể cùng đúng.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Bạn đang tin câu {number}. Hai câu không thể cùng đúng: hãy nghi ngờ câu ấy trước.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Thế thì chẳng còn thẻ nào. Hãy xem lại các thẻ đã gạch.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Ma xem lén</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Cho ma xem lén</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Sẽ ẩn sau %n giây.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Tầng trên</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Tầng dưới</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Dãy Tây</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Dãy Đông</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Trước</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Sau</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Tầng trên cùng</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Tầng giữa</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Tầng trệt</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có mèo không?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có chó không?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có thỏ không?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có cá vàng không?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có chim không?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có gấu bông không?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có búp bê không?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có quả bóng không?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có khối xếp hình không?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có vịt cao su không?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có rô-bốt không?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có tàu hỏa không?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có khủng long không?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có bóng bay không?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có cái trống không?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có đàn ghi-ta không?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có tivi không?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có máy tính không?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có điện thoại không?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có tủ lạnh không?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có lò nướng không?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có máy giặt không?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có máy hút bụi không?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có xe đạp không?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có đồng hồ không?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có gương không?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có lò sưởi không?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có đèn không?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có chậu cây không?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có sách không?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có bức tranh không?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có quả địa cầu không?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có cái ô không?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có cặp sách không?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có đàn piano không?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có giường không?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có ghế sofa không?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có ghế không?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có bàn không?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có bánh kem không?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có quả táo không?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có quả chuối không?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có bí ngô không?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name} ơi, phòng giấu két có ấm trà không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name} ơi, két có ở phòng ngủ không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name} ơi, két có ở phòng em bé không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name} ơi, két có ở thư viện không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name} ơi, két có ở phòng vẽ không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name} ơi, két có ở phòng khách không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name} ơi, két có ở nhà bếp không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name} ơi, két có ở xưởng mộc không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name} ơi, két có ở phòng tiệc không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name} ơi, két có ở phòng chơi không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name} ơi, két có ở phòng tắm không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name} ơi, két có ở vườn không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name} ơi, két có ở phòng thí nghiệm không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name} ơi, két có ở phòng nhạc không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name} ơi, két có ở lớp học không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name} ơi, két có ở văn phòng không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name} ơi, két có ở nhà vệ sinh không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name} ơi, két có ở hành lang không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name} ơi, két có ở phòng thể dục không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name} ơi, két có ở căng tin không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name} ơi, két có ở sân chơi không?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name} ơi, két có ở tầng trên không?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name} ơi, két có ở tầng dưới không?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name} ơi, két có ở tầng trên cùng không?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name} ơi, két có ở tầng giữa không?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name} ơi, két có ở tầng trệt không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name} ơi, két có ở dãy Tây không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name} ơi, két có ở dãy Đông không?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name} ơi, két có ở các phòng phía trước không?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name} ơi, két có ở các phòng phía sau không?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name} ơi, quỷ có đội mũ không?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name} ơi, quỷ có thắt nơ không?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name} ơi, quỷ có cài hoa không?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name} ơi, quỷ có đeo kính không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name} ơi, két có ở khu “{word}” không?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name} ơi, két có ở tầng tên là “{word}” không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name} ơi, phòng giấu két có “{word}” không?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name} ơi, quỷ có đặc điểm “{word}” không?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>Hỏi {name}: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Một câu hỏi cho {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name} ơi, bạn có phải là quỷ không?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name} ơi, {other} có phải là quỷ không?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name} ơi, trong hai người, bạn và {other}, có ai là quỷ không?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name} ơi, trong số {names}, có ai là quỷ không?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name} ơi, két có ở một trong các phòng này không: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name} ơi, két có ở {room} không?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name} ơi, có phải năm {year} không?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name} ơi, có phải từ năm {year} trở về trước không?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name} ơi, có phải từ năm {year} trở về sau không?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name} ơi, có phải một trong các năm {years} không?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Phòng ngủ</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Phòng em bé</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Thư viện</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Phòng vẽ</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Phòng khách</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Nhà bếp</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Xưởng mộc</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Phòng tiệc</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Gác mái</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Tầng hầm</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Phòng tắm</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Phòng ăn</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Tiền sảnh</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Vườn</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Nhà xe</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Phòng làm việc</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Phòng bố mẹ</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Phòng trẻ em</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Phòng chơi</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Phòng sinh hoạt</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Phòng giặt</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Nhà vệ sinh</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Nhà kho</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Ban công</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Lớp học</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Phòng nhạc</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Phòng thí nghiệm</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Phòng thể dục</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Căng tin</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Hành lang</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Sân chơi</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Phòng bất kỳ</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Văn phòng</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>Bỏ vòng này?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Không ai được điểm.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Chia lại vai</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Kết thúc buổi chơi?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Trao vương miện</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Buổi chơi mới?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Tiếp tục buổi chơi đã lưu trong “Chỉ bấm giờ”?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Mọi điểm số và vòng chơi dở sẽ mất. Tên vẫn còn.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Buổi chơi này và điểm số sẽ bị thay thế.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Hướng dẫn chơi</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Biết chơi rồi</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Không ai nhìn lén</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Bấm giờ</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Các ma, vỗ tay ba cái.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Xem lại các vai</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Xem sự thật</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Kết thúc buổi chơi</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Trao giải</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Buổi chơi mới</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Các ma, ngồi yên. Đếm về số 0 thì vỗ tay ba cái.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Nghe gọi vai của bạn? Gõ đúng sự thật.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Thấy ai nói dối? Ném xu, chỉ một lần.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Gõ nhầm? Hãy cào.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Được nói dối, và gõ thay bất kỳ ai.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Cào khi gõ nhầm. Cào để lừa: tối đa ba lần.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Giữ xu, đừng ném.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Luôn gõ thay nhân vật không ai đóng.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>Các ma tốt</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Hiện màn hình thợ săn</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Đổi màn hình</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>Màn hình thợ săn</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Xoay laptop này để thợ săn không thấy.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Màn hình thay đổi, nên bí mật đã được che.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>Bí mật có thể hiện trên tivi, nên đã được che.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Một phần cửa sổ này đang ở trên tivi. Hãy kéo về laptop.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Thợ săn sẽ thấy mất</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Nếu cả hai đều hiện, hãy đặt màn hình ở chế độ “Mở rộng”.</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Nếu chỉ tivi hiện, hãy dùng “Đổi màn hình”.</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse chỉ thấy một màn hình.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Dòng này có hiện trên tivi không?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Không, chỉ trên laptop</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Có, trên tivi</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Dùng tivi</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Đeo tai nghe đã</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Trình đọc màn hình sẽ đọc to bí mật.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Thợ săn không nghe được</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>Không dùng trình đọc</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Các ma ơi, còn một việc</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>Con trỏ làm lộ chỗ vừa chọn. Hãy dời nó trước khi thợ săn nhìn.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Bấm vào đây</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Bấm nút, hoặc nhấn một phím mũi tên rồi Enter.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>Nhà mình</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Bỏ nhà này?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>“{house}” chưa làm xong.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Bỏ đi</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Biệt thự nhà mình</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>“{house}” vẫn như cũ. Giờ bạn chơi trong bản sao “{copy}”.</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Xóa nhà này?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>“{house}” sẽ mất hẳn, trừ khi bạn đã xuất ra tệp.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>Chưa xóa được nhà</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Nhà mới…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Tự tạo phòng</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Tự chọn năm</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Chơi ở đây</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Vòng sau chơi ở đây</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>Từ bản sao của “{house}”</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Từ danh sách phòng</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Từ tệp…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>đang chơi</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>vòng sau</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n phòng</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Nghe: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Gõ một cái</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>KHÔNG</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>Gõ hai cái</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>CÓ</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Ném xu</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Nói dối!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Hỏi lại</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Nhắm mắt!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>Vỗ ba cái</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Nhà và thẻ</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Săn một mình</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Vòng chơi đang chờ bạn.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Vừa chơi vừa được hướng dẫn.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Chỉ bấm giờ</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>Máy đóng vai các ma.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Chỉ có đồng hồ.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Thẻ và xu của bạn. Máy dẫn trò.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Các kiểu chơi</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Chơi cùng nhau</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Dùng thẻ thật</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Nhập số phút, ví dụ 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>“{text}” không phải thời gian. Thử 20, 1:30, 20m hoặc 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Chọn từ 1 giây đến {most} phút.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>Thời gian săn</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>Đặt lại đồng hồ?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>Thời gian còn lại sẽ mất.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Đặt lại</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Mọi điểm số trở về 0.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Đặt giờ</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Ai thắng?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Đóng sổ tay</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Thợ săn {hunters} : {spirit} Quỷ</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>{player} là quỷ.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Đặt và đếm lại</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Thử 20, 1:30, 20m hoặc 90s.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Các thợ săn</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Ai là quỷ?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>mũ</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>nơ</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>hoa</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>kính</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>ma tốt</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>quỷ</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>Không ai đóng {name}, nên quỷ gõ thay.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} là ma tốt.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} chính là quỷ!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} đóng vai {name}, một ma tốt.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} đóng vai {name}, chính là quỷ!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>ĐÚNG</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>SAI</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>BỊ CÀO</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Chỉ các ma mới biết câu đó có thật không.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>Quỷ đã nói thật.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Câu đó đúng.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Có tiếng cào, nên không tính.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Ma tốt gõ nhầm, rồi cào.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>Quỷ cào để đánh lừa.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>Quỷ gõ thêm một cái: KHÔNG thành CÓ.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>Quỷ đã nói dối.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Đồng xu đã vạch trần lời nói dối.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Câu đó sai. Ai gõ thế nhỉ?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Không thấy câu trả lời sai.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>Chuyện quỷ bịa: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Quỷ đã gõ thêm %n lần.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n lời nói dối không bị ném xu.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Lời nói dối nào cũng bị ném xu.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n câu trả lời sai</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Bạn bỏ sót manh mối này: “{question}” {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Bạn đoán vội quá. Hãy hỏi thêm nhé!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Câu này đã lừa bạn: “{question}” {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>Lột mặt nạ</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Phát lại</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Đến cuối</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Bỏ mặt nạ ra!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>Sự thật</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Ai là ai?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>Két mở rồi!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>HÙ!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Thợ săn vòng sau: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Điểm sau %n vòng</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>Quỷ là {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>Năm mở két là {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} vô địch!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} cùng vô địch!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Thợ săn được nhìn rồi.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Suỵt! Có gì đó đang rón rén sau lưng bạn.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Có ma nào quên gì à?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Thợ săn, nhắm mắt lại!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Thợ săn, đừng quay lại!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Vòng {round} trên {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, bạn là thợ săn. Ngồi vào ghế nào!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, đến lượt bạn đi săn. Ghế đang chờ kìa!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, các bạn là thợ săn. Ngồi vào ghế nào!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, đến lượt các bạn đi săn. Ghế đang chờ kìa!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Có năm đồng xu. Hãy ghi lại năm của từng xu cho mọi người cùng thấy.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Ma ơi, cầm một đồng xu lên.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Các ma, cầm xu của mình lên.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} cầm điều khiển.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Mọi người ngồi yên. Không ai nói gì nhé!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>Ngôi nhà đang thức dậy. Không ai nói gì nhé!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Sắp nửa đêm rồi. Không ai nói gì nhé!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Thợ săn, đừng quay lại!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Thợ săn, nhắm mắt lại!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Thợ săn, mở mắt được rồi.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Các ma đã sẵn sàng.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Cuộc săn bắt đầu!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>Nến đã thắp rồi!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>Các ma đang lắng nghe!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Thợ săn, hãy nói ai là quỷ, phòng nào và năm nào.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Các thợ săn, hãy thống nhất trước. Rồi nói ai là quỷ, phòng nào và năm nào.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Chỉ được đoán một lần.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Quỷ ơi, đứng dậy và rón rén ra sau lưng thợ săn.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Quỷ ơi, đứng dậy và rón rén ra sau lưng các thợ săn.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Rồi hét “HÙ!”</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Suỵt!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>Ngọn nến chập chờn.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>Sàn nhà kêu cót két.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Đúng cả ba? Hãy thả rơi đồng xu. Nếu không, hét “HÙ!”</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Cứ nhắm mắt đến khi nghe ba tiếng vỗ tay.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>Ngôi nhà hé lộ bí mật.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Đến lúc hạ mặt nạ.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>Cuộc săn nhanh nhất!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>Nói dối tài nhất!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>Tiếng gõ có ích nhất!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>Vì đã mở được két!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>Vì đi săn dũng cảm!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>Vì dọa ma thật rùng rợn!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>Đêm đã qua. Đến giờ trao giải!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Giỏi lắm, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>Két ở {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>Hết nửa thời gian rồi!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Còn chưa đến năm phút!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Còn chưa đến một phút!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>Sắp hết giờ rồi!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Hết giờ!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Ai là ai?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Thợ săn và các ma tốt thắng.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>Và đây là sự thật.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Thợ săn và các ma tốt thắng.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Bạn tìm ra cả ba điều. Bạn thắng rồi!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Một mình quỷ thắng.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>Có năm nhân vật ám ngôi nhà này. Một trong số đó là quỷ.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Ai là quỷ? Két sắt ở đâu? Năm nào mở được két? Thợ săn phải tìm ra.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Các ma ngồi sau lưng thợ săn và không được nói.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Mỗi ma đóng vai một nhân vật và cần một đồng xu.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Chọn một nhân vật. Hỏi một câu chỉ cần đáp CÓ hoặc KHÔNG.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>“{character} ơi, két có ở tầng trên không?”</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>“{character} ơi, bạn có phải là quỷ không?”</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Gõ một cái là KHÔNG.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Gõ hai cái là CÓ.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Ma tốt luôn nói thật, và thắng cùng thợ săn.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>Quỷ nói dối, và thắng một mình.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Ma nào quên bí mật thì vỗ tay ba cái để được xem lén.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Ném xu nghĩa là: có kẻ vừa nói dối!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Tiếng cào nghĩa là: hỏi lại đi.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Đúng cả ba? Quỷ sẽ thả rơi đồng xu.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Nếu không, quỷ hét “HÙ!”</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Ai là quỷ? Két ở đâu? Năm nào mở được két? Các thợ săn phải tìm ra.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>Thợ săn gọi tên một nhân vật, rồi hỏi một câu chỉ cần đáp CÓ hoặc KHÔNG.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>Các thợ săn thay phiên nhau gọi tên một nhân vật, rồi hỏi một câu chỉ cần đáp CÓ hoặc KHÔNG.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Ma chỉ đóng một vai bí mật: con quỷ.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>Người còn lại là ma: ngồi phía sau, biết bí mật và không bao giờ nói.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Mỗi ma bí mật đóng vai một nhân vật. Một ma là quỷ. Còn lại là ma tốt.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Những người còn lại là ma. Ma ngồi phía sau, biết bí mật và không bao giờ nói.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Chào mừng đến nhà ma! Một căn phòng giấu chiếc két. Có năm đồng xu, mỗi xu ghi một năm. Chỉ một năm mở được két.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>Thợ săn được đoán cả ba điều một lần duy nhất, trước khi hết giờ.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>Các thợ săn phải thống nhất đoán cả ba điều một lần duy nhất, trước khi hết giờ.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Ma tốt chỉ gõ khi nhân vật của mình được hỏi, và luôn nói thật.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>Quỷ được nói dối. Quỷ còn được gõ cả khi nhân vật khác được hỏi!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Có nhân vật không ai đóng. Quỷ gõ thay họ, và được nói dối.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Ném xu nghĩa là: nói dối đấy! Mỗi ma tốt được ném một xu, mỗi vòng một lần.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Tiếng cào nghĩa là: nhầm rồi, hỏi lại đi.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>Quỷ được cào để lừa, mỗi vòng ba lần.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>Quỷ được cào để sửa lỗi của ma tốt. Quỷ cũng được cào để lừa ba lần.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Nếu đúng cả ba, quỷ thả rơi đồng xu, và mọi người còn lại cùng thắng!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Nếu có điều nào sai, hoặc hết giờ, quỷ hét “HÙ!” và thắng một mình.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Các bạn cần thẻ in của trò chơi, năm đồng xu khác năm nhau, giấy và bút.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Các ma, chọn một năm rồi bốc xu. Quỷ chỉ chỗ giấu két.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Các ma, chỉ vào một đồng xu. Năm trên xu đó mở được két.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Trộn xu lên. Đặt lên mỗi nhân vật một xu, úp mặt có năm xuống.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Mỗi ma lấy một xu và đóng vai nhân vật đó. Ai bốc trúng năm mở két là quỷ.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Nếu không ai bốc trúng, ma cuối cùng đổi lấy xu đó và nhân vật của nó.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Quỷ, hãy chỉ vào phòng có két. Rồi các ma dọn bàn và giữ xu của mình.</translation>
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
            <numerusform>%n người chơi</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Người {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} và {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>Quỷ là {character}, két ở “{room}”, và năm mở két là {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, ngươi chính là quỷ! Két ở “{room}”, và năm mở két là {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>không ai đóng</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Bản này có thêm sổ tay, màn lột mặt nạ và các ma do máy đóng.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Mặc thử</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Sao: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Trang phục</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Sao: {stars} trên {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Thắp sáng phòng này: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Giải {count} câu trong “Thêm câu đố”.</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Giải cánh cửa hôm nay đủ {count} ngày.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>Thắng khi được chấp thì được nửa sao.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Hiên nhà</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Nhà bếp</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Phòng gương</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Thư viện</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Phòng ăn</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Phòng chơi</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Gác mái</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tòa tháp</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Cánh cửa hôm nay</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Thêm câu đố</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>Từ ván của bạn</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Dễ</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Hơi khó</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Khó</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Rất khó</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Khó nhất</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Không đọc được các câu đố. Hãy cài lại Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Bạn đã thắp sáng cả ngôi nhà!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Mình chơi một ván nhé?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Đèn sáng rồi! Bạn được một chiếc cúp và một bộ trang phục.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Bạn được một bộ trang phục mới!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Bạn có muốn được chấp kẹo không?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Chào bạn! Mình còn bé lắm. Chơi nào!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>Ôi, kẹo kìa! Đua với mình nhé.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Hù! Bạn có giật mình không?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Bụng mình réo rồi. Đến giờ ăn kẹo!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Chào buổi tối. Ta đợi bạn đã lâu.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Hãy để mắt đến các con ma. Ta luôn làm thế.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Chào mừng đến tháp của ta! Ít ai leo cao được thế này.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Đừng để ta thắng, rồi tòa tháp sẽ là của bạn.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Ơ, mình muốn viên kẹo đó mà!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Á! Có ma chặn đường!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Ồ, tinh ranh thật.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Vui quá! Chơi lại nhé?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Ván hay lắm! Mình đã tập cả trăm năm rồi mà.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Đừng bỏ cuộc. Mình thích chơi với bạn!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Bạn thắng mình rồi! Giỏi lắm.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>Ôi không, bạn nhanh quá!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Ván hay quá! Bạn xứng đáng lắm.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Ta không thắng nổi bạn. Tòa tháp là của bạn!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Đi theo mũi tên xanh lá.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Giờ bạn tự chọn nhé! Bóng đèn sẽ cho gợi ý.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Vào đây học cách chơi nào!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Tìm đường nhanh nhất đến kẹo của bạn.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Vượt mép để đi đường tắt.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Dời ma ra chặn đường đối thủ.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Kẹo có ma ngồi lên thì không ăn được.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Nghĩ xem nên ăn viên kẹo nào trước.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Bước đi của bạn quyết định con ma nào dời chỗ.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>Ma Chúa rất mạnh. Hòa là đủ rồi!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Hình</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Lưu bản sao</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Mọi tệp</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Khác</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Tạm dừng hay tiếp tục</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Ai chơi nào?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Khôi phục {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Xem đáp án</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Học trong hai phút</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Đổi người chơi</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Lưu bản sao…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Bắt đầu lại</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Nhà ma</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Đồ thường</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Phù thủy</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Đầu bếp</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Ảo thuật gia</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Xác ướp</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Ma cà rồng</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Chú hề</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Dơi</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Vương miện</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Bộ xương</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Nến</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Ván The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Hai trò chơi ma nho nhỏ cho cả nhà</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>ma;cờ;tiệc;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost là trò chơi cờ cho hai người, hoặc một người đấu với máy.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? là trò chơi tập thể với tiếng gõ và lời nói dối, do Ghosthouse làm quản trò.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Cả hai đều là bản không chính thức. Ghosthouse không kết nối mạng.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse sẽ được cài cho bạn và thêm vào menu Bắt đầu.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse vẫn đang chạy. Hãy đóng lại rồi thử lần nữa.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse sẽ được gỡ. Các ván đã lưu và cài đặt vẫn còn.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>Đã có “{name}” rồi.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Thay tệp này?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>Bảng khai cuộc của máy bị hỏng, nên máy chơi chậm và kém chắc hơn. Hãy cài lại Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Có trục trặc, nhưng ván của bạn vẫn còn. Chi tiết ở {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Tiếng động trong đêm</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>Danh sách chứa tối đa {limit} người.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Đổi tên và hình</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Đông người quá</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Thành viên</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Bé còn nhỏ</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Bé được nghe đọc từng lượt, có thể được chấp kẹo và không phải làm quỷ.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Khách</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Cả nhà</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Thêm tên</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Thêm</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>“{value}” không dùng được ở đây. Hãy dùng một trong: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Tệp thuộc bản Ghosthouse mới hơn (định dạng {found}; bản này đọc đến {known}). Hãy cập nhật ứng dụng.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Dòng {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>Đây là văn bản có định dạng (RTF). Hãy lưu thành văn bản thuần. Trong TextEdit: Định dạng, Tạo văn bản thuần túy. Trong Word hay WordPad: Lưu như.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>Không mở được “{name}”, tệp vẫn giữ nguyên. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Tệp bị mất phần cuối.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>“{name}” bị hỏng, và được giữ lại với tên “{kept}”. {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>“{name}” đã mở lại được. Phần lưu trong lúc đó được giữ ở {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Tệp lớn hơn {size} MB.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Đây không phải tệp văn bản thuần.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>“{name}” được đọc theo bảng mã cũ {encoding}. Nếu chữ bị sai, hãy lưu dạng UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Không rõ bảng mã, hoặc đây không phải văn bản. Hãy lưu dạng UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Không có tệp hay thư mục này.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Đây là thư mục, không phải tệp.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Tệp hoặc thư mục của nó được bảo vệ.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>Ổ đĩa đầy. Hãy dọn bớt.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>Hệ thống báo: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>Nội dung khác với những gì Ghosthouse đã ghi.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse chưa lưu được, nhưng vẫn đang thử. Bạn cứ chơi tiếp. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Một giá trị trong “{name}” bị hỏng ({field}). Phần còn lại đã đọc được.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Lượt đầu</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Lượt trước</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Lượt sau</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Lượt cuối</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Chơi từ đây</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Về ván cờ</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Xem lại ván</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Đã dán.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Bản ghi ván cờ</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Không lưu được “{name}”.</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Không mở được thứ bạn đã chép.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Không dán được</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Luật chơi</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Thử cách khác nhé. Tỉ số giữ nguyên.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Ván mới…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Đổi người chơi…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Một lượt</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Xin hòa…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Chịu thua…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Chép ván cờ</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Chép thế cờ</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Chép hình</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Dán ván cờ hay thế cờ</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Không, cảm ơn</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>Bạn mới chơi lần đầu?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Đã chép. Dán ở đâu cũng được.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Bỏ lượt</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Đồng ý</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} đã thắng %n ván liền. Để cân sức hơn:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Đổi mức chấp?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Thử xem</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Chơi như cũ</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} chịu thua, và {rival} thắng.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Chịu thua?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Chịu thua</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Nếu {left} và {right} đồng ý thì không ai thắng.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Hòa nhé?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Ăn viên kẹo cuối?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Vẫn ăn</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>Ván nữa</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Có con ma nào chặn được đối thủ không?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Giờ hãy chặn bằng con ma này.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Bạn đặt được ma lên kẹo của đối thủ không?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Giờ đặt con ma này lên kẹo của đối thủ.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Bạn dời được ma khỏi kẹo của mình không?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Giờ dời con ma này khỏi kẹo của bạn.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Đường nào đến kẹo của bạn nhanh nhất?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Bạn để yên ma trên kẹo của đối thủ được không?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Hãy rút lại bước vừa đi.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Bạn chỉ có thể bỏ lượt.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Hãy tìm viên kẹo cuối của bạn.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Bạn đi xong thì con ma nào gần nhất?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Để ma ở đâu thì không cản đường bạn?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Thử ô này xem.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Giờ hãy dời con ma này.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Bạn tìm được nước thắng không?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Bạn tìm được nước hay hơn không?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Đi hay lắm! Thử dời ma theo cách khác nhé.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Chưa phải. Thử ô khác nhé.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>Mới đoán thôi. Đang xem thêm…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Dời ma từ {start} đến {end}.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>Đặt ma vào {square}.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Đi đến {square}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Học</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Học chơi Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Đua nhau ăn kẹo.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Ván cũ</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Lột mặt nạ con quỷ.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Chọn ô theo tên</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Phím mũi tên</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Di chuyển trên bàn cờ</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Chọn ô đang đánh dấu</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Rút lại bước đi</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Đấu với {name}</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <extracomment>The application menu on a Mac. Use Apple&apos;s own words. %1 is the app&apos;s name.</extracomment>
        <translation>Giới thiệu về %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <translation>Tùy chọn...</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dịch vụ</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ẩn %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Ẩn các mục khác</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Hiển thị tất cả</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Thoát %1</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>Các ván cũ…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>Học chơi The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>Về Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Cài đặt…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Thoát</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Chữ to hơn</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Chữ nhỏ hơn</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Cỡ chữ thường</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Mở…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sao lưu…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Khôi phục…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Trò &amp;chơi</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Bật hay tắt tiếng</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Thu nhỏ</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Ván cờ và nhà</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Mở ván cờ hay nhà</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Đầu ván</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Nước đi</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} đặt ma vào {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} bị kẹt ở {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} đi từ {start} đến {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Không con ma nào dời chỗ.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Ma dời từ {start} đến {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Nói lại</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>Ai đi trước</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Tung xu</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Xoay sân trái</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Xoay sân phải</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Xoay ngẫu nhiên</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Luật riêng</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Ván mới</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Ván đang chơi dở vẫn còn trong Các ván cũ.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Ván thường</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Số ván đấu</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Giữ tỉ số {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Chấp kẹo cho {name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Chấp kẹo và luật</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Sân đã xoay</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Máy: {name} (dễ)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Máy: {name} (hơi khó)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Máy: {name} (khó)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Máy: {name} (khó nhất)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Tên: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Ai chơi: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>Ván cờ và tỉ số giữ nguyên.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Không giới hạn</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>Đấu đến {wins} ván thắng</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Đếm bước theo mũi tên</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Ma được bay chéo</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Không đứng chung ô</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Không chấp</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} được bớt %n viên kẹo</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>“{text}” không phải nước đi. Nước đi có dạng @c2, b2b3 hay b2b3/a3a2, trên các ô từ a1 đến f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>“{text}” không phải thế cờ. Thế cờ có dạng {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Phải có ba con ma, hoặc hai khi chưa đặt con thứ ba.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Ma không đứng chung ô được.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Người chơi không thể đứng trên kẹo chưa ăn.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Chỉ một sân được hết kẹo.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>“{word}” không phải luật. Các luật là: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>“boards” có hai giá trị khác nhau.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Mèo</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Phù thủy</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Ma Trơi</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Ông Kẹ</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Bóng Đêm</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Ma Chúa</translation>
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
        <translation>Cáo</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Cướp biển</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Cú</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Phi hành gia</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Rồng</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Nữ hoàng</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Rô-bốt</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Hiệp sĩ</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Gấu trúc</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Siêu nhân</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Ếch</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Pháp sư</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Kỳ lân</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Nhà thám hiểm</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Thỏ</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Bí ngô</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Bạn đã tiến về kẹo của mình.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Bạn tìm ra nước thắng duy nhất!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Bạn tìm ra nước an toàn duy nhất!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Bạn chặn khéo lắm!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Bạn tìm ra một nước thắng!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>Bạn tìm ra một nước hay!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Giỏi lắm, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Có lẽ không có nước nào hay hơn.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Nước đó giữ được phần thắng.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Nước đó cứu được ván cờ.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Đúng rồi, bạn tìm ra rồi!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Ván thắng</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Thắng {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Săn một mình, mức {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Thắng một buổi chơi</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Chưa giành được</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Đã giành được!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>Số lần giành được: {count}</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Thành tích này của ai?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Trao</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Gia đình</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Sao: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Trao cho một người</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Săn quỷ</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Bắt đầu lại?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name} sẽ mất hết sao và số ván thắng. Các ván đã lưu vẫn còn.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>Máy đã ngừng. Ván của bạn vẫn còn nguyên.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Đang tìm gợi ý…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Đang xem lại lượt {number}</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Đang xem lại đầu ván</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} thắng!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>Không thể chơi tiếp ván này</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} đã ngừng</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>Tạm dừng. Sắp đến lượt {name}</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} đang nghĩ…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Thế cờ này cứ lặp lại. Hòa nhé?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>Con ma gần nhất bị kẹt, nên không con nào dời chỗ.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Hòa rồi</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, hãy đặt con ma thứ ba</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Chọn một ô sáng. Rồi {rival} đi trước.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, hãy đi đến ô sáng</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, bạn bị kẹt rồi</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>Con ma gần nhất cũng bị kẹt. Bạn phải bỏ lượt.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, con ma nào đến đó?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Cách đều nhau! Chọn một con ma đang sáng.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, bạn bị kẹt: chỉ dời ma thôi</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, hãy dời con ma gần nhất</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>Nó cách %n bước. Dời nó đến ô sáng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Cùng cách %n bước. Dời một con đến ô sáng.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>Cả hai đều chỉ cần một viên kẹo nữa!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Bạn chỉ cần một viên kẹo nữa!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Coi chừng: {rival} chỉ cần một viên kẹo nữa.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Ăn hết kẹo trên sân mình là thắng.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Hai bạn đồng ý chia kẹo.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} vô địch!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Thắng ván này và thắng luôn cả trận.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} chịu thua.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Sân của người thắng đã hết kẹo.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Nếu bạn ăn viên kẹo cuối của đối thủ, {name} sẽ thắng.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Câu đố</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Câu đố tiếp</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Mở trên bàn cờ</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Câu đố {number}, đã giải, có sao</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Câu đố {number}, đã giải</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Câu đố {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Đã giải: {solved} trên {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Thử nước khác</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Chưa đúng</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Thắng trong %n lượt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Đúng! Còn %n lượt</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Giải được rồi!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>Nước này hay hơn nước trong ván của bạn.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Không gợi ý, không sai: bạn được một sao!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Bạn được một viên kẹo. Tự giải, không sai thì được sao.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Ăn hết kẹo trong các vòng tròn.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Câu này lấy từ một ván của bạn.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Tìm nước đi để thắng</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Tìm nước đi để không thua</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Có cách thắng nhanh hơn.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Đi thế thì {rival} có thể hòa.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Đi thế thì {rival} có thể thắng.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>Tìm t&amp;rong:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Tên tệp:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Kiểu tệp:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Thư mục:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Mở</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Chọn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Tiến</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Thư mục cha</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Tạo thư mục mới</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Thư mục mới</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>Đã có %1.
Bạn có muốn thay không?</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Kích cỡ</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>All other platforms</comment>
        <translation>Kiểu</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Ngày sửa</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máy tính</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Cắt</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Sao chép</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Dán</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Có</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Không</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>In</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>&amp;In</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>&amp;Tùy chọn &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>&amp;Tùy chọn &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>In ra tệp (PDF)</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>Máy in</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>Tê&amp;n:</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>T&amp;huộc tính</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>Vị trí:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Kiểu:</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>Tệp &amp;xuất:</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Sao chép</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>Các ván cũ</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Tìm theo tên hay ngày</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Ván đã xóa</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Mở</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>Đã xóa ván.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Đã khôi phục ván.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n ván</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Các ván bạn đã chơi sẽ được giữ ở đây.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Không thấy ván nào.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Chơi theo cách khác</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n lượt</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} đấu với {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Chưa xong</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Hòa</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>Không có nước đi nào.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>Ván dài quá {limit} lượt.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Dòng {line}, nước {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>“{key}” không phải tiêu đề. Các tiêu đề là: {known}. Ghi chú bắt đầu bằng #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>“{key}” đã có giá trị khác ở dòng {line}.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>Thế cờ kết thúc bằng {letter}, nhưng dòng {line} lại cho người kia đi trước.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>“{value}” không phải tỉ số dạng 2-1.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Ghi chú bắt đầu ở đây, nhưng không có “{bracket}” để đóng.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>“{name}” không chỉ là tên. Hãy viết tiêu đề và nước đi ở các dòng riêng, hoặc để cả tên trong ngoặc kép.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>Tên dài quá {limit} ký tự.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Không có chữ nào.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>Đó là văn bản khác. Hãy chép một ván cờ trước.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>Ván đã đến giới hạn {limit} lượt.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Ván đã kết thúc rồi.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>Ván này không được đứng chung ô.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Ở đó có ma rồi.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Ma không vào được ô có người chơi.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Còn đi được thì bạn phải đi.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Có ma chặn ô đó.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Xa quá. Đi một ô thôi, theo mũi tên.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Không có mũi tên chỉ hướng đó.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>Không có ma ở {square}.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Đó không phải con ma gần nhất.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Con ma đó bị kẹt.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Bước đó kết thúc ván, nên không dời ma.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Ma dời một ô, không bao giờ vượt mép.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Ma dời một ô lên, xuống, trái hay phải, không bao giờ vượt mép.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Hãy đặt con ma thứ ba trước, như @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Đã đặt đủ ba con ma.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Người đến lượt đang ở {here}, không phải {start}.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>Phải dời cả con ma gần nhất, như {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Bạn bị kẹt, chỉ có thể bỏ lượt.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Chỉ con ma khác mới đến đó được. Hãy chọn nó trước.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>Con ma gần nhất không đến đó được.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>Đây là lượt cũ. Hãy quay về, hoặc chơi từ đây.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Đang là lượt của máy.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>Ván này dài quá, không chia sẻ được. Tối đa là {limit} lượt.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Đang làm phim…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Ảnh động</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Xem lần nữa</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Xem</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Chia sẻ</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Lượt {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Lỗi tiếp theo</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Lỗi trước</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Để tôi thử</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Vì sao?</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Sau một nước hay hơn</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>Nước bạn đã đi</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>Sau nước bạn đi, {name}</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Nước hay hơn</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Liệt kê các lượt</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>Đã ngừng xem lại</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Đang xem ván của bạn…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>Không kiểm tra được %n lượt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Để xem nào…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Hai bên đi đúng thì sẽ hòa</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Có vẻ ngang nhau</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>{name} sẽ thắng nếu đi đúng</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} có vẻ đang dẫn</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Bạn tìm ra nước hay hơn</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Có lẽ là nước sai</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>Thua vì lượt này</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Lượt này để tuột phần thắng</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Giờ đối thủ có thể thắng</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Cột: ai có thể thắng. Gạch: hòa. !: lỗi.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Ai đang dẫn</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Đang tìm lý do…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Kẹo rơi vãi</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Ăn hết kẹo trên sân mình là thắng. Sân trái của phù thủy, sân phải của mèo. Hai con ma bắt đầu ở các dấu chấm. Người đi sau đặt con thứ ba.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Có thể đặt con ma thứ ba vào ô nào chưa có ai đứng. Bạn có thể xoay sân trước khi chơi.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Trước hết, đi một ô</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Đi một ô theo mũi tên, và ăn kẹo ở đó. Ma chặn đường bạn. Còn đi được thì phải đi.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Theo mũi tên vàng vượt mép, rồi vào lại từ phía bên kia.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>Hai sân ghép thành một bàn cờ.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Rồi dời con ma gần nhất</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Dời nó một ô, nhưng không vào ô có ma hay người chơi. Hãy mở đường cho mình, hoặc chặn đối thủ. Kẹo vẫn nằm dưới ma.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Đếm bước theo hướng lên, xuống, trái, phải. Ma cũng dời như vậy, không cần theo mũi tên, và không vượt mép. Nếu các con ma cách bạn bằng nhau thì bạn chọn. Con ma gần nhất bị kẹt thì không con nào dời.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Cách thắng</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Bạn thắng khi sân mình hết kẹo, dù ai ăn. Kẹo dưới ma vẫn tính.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>Lượt thắng thì không dời ma. Người bị kẹt vẫn dời ma. Nếu một thế cờ xuất hiện ba lần, bạn có thể cho hòa.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Về trò chơi này</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Xem các luật khác trong Ván mới.</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Luật riêng của ván này:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>Trong bản này: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Máy này không có phông chữ cho {language}. Hãy cài một phông, như Noto, rồi mở lại.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Để có giọng này, hãy cài Ghosthouse kèm phần “speech”.</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Để có giọng này, hãy cài: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Máy này không có giọng đọc cho ngôn ngữ này.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Âm lượng</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Cỡ chữ</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Nhỏ hơn</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>To hơn</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Âm thanh</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Hoạt ảnh</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Giọng đọc</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Nhạc</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Hiệu ứng</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Đọc to trong The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Nhắc đeo tai nghe trước bí mật</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>ma gần nhất</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>ma</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>kẹo</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>ăn là thắng</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>ăn là thua</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>có đánh dấu</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>chọn được</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>đánh thức ma ở {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>mũi tên đến {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Học chơi</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Vào chơi luôn</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: xong</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>Con ma gần nhất</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Hù! Ai đấy?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>Hai người chơi được đứng chung ô.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Vượt mép</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Đi thế cũng được. Nhưng lần này, hãy theo mũi tên xanh lá.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Đi thế cũng được. Nhưng lần này, hãy ăn viên kẹo trong vòng tròn.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Cả hai đều đến đó được. Hãy chọn một.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Dọn sạch sân</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Đây là bạn. Hãy ăn viên kẹo cuối trên sân mình!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Sân bạn hết kẹo, bạn thắng rồi!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Theo mũi tên</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Mũi tên chỉ đường bạn được đi. Hãy chọn một ô sáng.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Ngon quá! Đi đến đâu, ăn kẹo ở đó.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Theo mũi tên vàng vượt mép, đến viên kẹo trong vòng tròn!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Ra ở trên, vào ở dưới. Đi ngang cũng thế.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>Đủ chỗ cho hai</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>Mèo không bao giờ chặn bạn. Hãy đi vào ô của mèo!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>Con ma gần nhất</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Mỗi lượt có hai phần. Trước hết, hãy đi một ô.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Đó là một lượt: bạn đi, rồi con ma gần nhất dời chỗ.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>Con ma gần nhất thức dậy! Dời nó đến ô sáng.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Ma biết bay</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Đi lên cạnh con ma.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Ma không cần theo mũi tên, nhưng không bao giờ vượt mép.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>Ô của ma không có mũi tên xuống. Cứ dời nó xuống đi!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Cách đều nhau</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Hai con ma có thể cách bạn bằng nhau. Hãy đi xuống!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Khi ma cách bạn bằng nhau, bạn được chọn con để dời.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>Cả hai đều cách hai bước. Dời một con đến ô sáng.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Chặn mèo</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Mèo chỉ cần một viên kẹo nữa! Hãy đi đến cạnh con ma này.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Chặn được rồi! Không ai đi vào ô có ma được.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Giờ đặt ma lên kẹo của mèo.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Con ma thứ ba</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Người đi sau đặt con ma thứ ba. Hãy đặt nó chắn đường mèo!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Bạn sẵn sàng rồi! Đừng ăn viên kẹo cuối của đối thủ, kẻo họ thắng.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Ván của bạn chưa được lưu</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Chọn thư mục cho bản sao</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>Chưa lưu được bản sao</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>Đã lưu bản sao</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Ván của bạn đã được lưu</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Sẽ không mất gì cả.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Hãy lưu bản sao vào USB, kẻo mất phần vừa chơi.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Vẫn thoát</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Để lấy lại, chọn Khôi phục trong menu Tệp.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Lần sau Ghosthouse sẽ hỏi để khôi phục.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Chơi tiếp từ bản sao?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>Lần trước, ván của bạn chỉ lưu được ở đây:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Để sau</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Bỏ qua luôn</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>Chưa khôi phục được bản sao</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Bạn ăn viên kẹo cuối của đối thủ, nên họ thắng.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>Đối thủ ăn viên kẹo cuối và thắng.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>Đối thủ ăn được viên kẹo này.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Đối thủ đi qua được chỗ này.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>Kẹo của đối thủ không có ma ngồi lên.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Một con ma ngồi lên kẹo của bạn.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Các con ma làm bạn bị kẹt.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Bạn bỏ sót viên kẹo này.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Lẽ ra bạn có thể ăn viên kẹo cuối và thắng.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Lẽ ra bạn có thể ăn viên kẹo này.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Lẽ ra bạn có thể đi qua đây.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Lẽ ra bạn có thể chừa một lối ra.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Lẽ ra bạn có thể giữ ma tránh xa viên kẹo này.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Lẽ ra ma có thể ngồi lên viên kẹo này.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Lẽ ra ma có thể chặn đường.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Lẽ ra bạn có thể để yên viên kẹo này ở đó.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Bạn ăn kẹo của đối thủ. Thế là giúp họ rồi!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Giờ có ma chắn đường bạn.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Không thấy lỗi nào!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>Bước ngoặt ở đây</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Có lẽ bước ngoặt ở đây</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Có nước hay hơn</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Có lẽ có nước hay hơn</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Bạn đã tìm ra nước được gắn sao.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>Máy đã đi sai.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Đó là nước đã đi trong ván</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Có lẽ chưa phải nước đó</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Chỗ này khó thấy lắm.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>Không mở được tệp đó</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Trang chính</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Toàn màn hình</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Bật tiếng</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Tắt tiếng</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Không mở được “{name}”.</translation>
    </message>
</context>
</TS>
