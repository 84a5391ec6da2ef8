<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr_TR" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Boo Who? oyunu The Game Crafter aracılığıyla yayımlanır.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Bu uyarlama resmî değildir; çizimleri, evi ve sesleri kendine aittir.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>The Closest Ghost oyununu Andrew Looney tasarladı, Looney Labs yayımladı.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Bu uyarlama</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Çevirileri bir dil modeli yaptı.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>Anlatıcı</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>İngilizce anlatıcının sesi yapaydır: hexgrad’ın Kokoro modelindeki “Heart” sesi.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Özgür yazılım</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse; Python, Qt, PySide6 ve başka özgür yazılımlar kullanır. Qt ve PySide6, GNU LGPL sürüm 3 ile lisanslıdır: ayrı dosyalardır, yerlerine başkasını koyabilirsin.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisanslar</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Sürüm {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Emeği geçenler</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Lisans metni</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Önceki lisans</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Sonraki lisans</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Bu bir Ghosthouse yedeği değil.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Yedek bozuk ya da eksik.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Onarmak için bir yedek yoktu.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Kişiler, oyunlar ve yıldızlar “{name}” dosyasından geri getirildi.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Yedekler</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Yedekle</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>İçinde bütün kişiler, oyunlar, yıldızlar ve evler var.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Yedek kaydedildi</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Geri yükle</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Hiçbir şey değişmedi</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>İçindeki kişiler, oyunlar ve evler eklendi. Hiçbir şey silinmedi.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Yedek geri yüklendi</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>%n kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>Son şeker!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>Seviyeler</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Tekrar</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Sonraki seviye</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Avı bırakıyor musun?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Bu av sayılmayacak.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>Yeni av</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Hayalet olmak</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Sakin bir gece</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Huzursuz bir gece</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Gece yarısı</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>İyi bir hayalet bul: birine, bir başkası kötü ruh mu diye sor.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>İyi hayalet HAYIR diyorsa doğrudur. Her EVET’i kontrol et!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>İki karakter aynı yalanları söyler.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Sadece kötü ruh yalan söyler.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>HAYIR’ı EVET’e çevirebilir.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>İki karakter adına yalan söyler.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n soru</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>Kötü ruh hep aynı hikâyeyi uydurur.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>%n kez fazladan tık ekleyebilir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Kandırmak için %n kez tırmalayabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>Her {count} cevapta bir, iyi bir hayalet yanlış tıklatır ve tırmalar.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Henüz oynanmadı</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Kazanılan: {wins}/{hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Rekor: %n soru</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Sonraki av: “{house}”</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>Mum söndü</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>%n soru kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Soru kalmadı.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>Oda</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>Yıl</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Doğru!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>{guess} değil</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>Kötü ruh</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Sadece hayaletler için</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>Beş yıl, eskiden yeniye</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Birden çok avcı varsa sırayla sorar, tek cevapta anlaşırlar.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>Avcı kötü ruhu, odayı ve yılı söyler; tek hakkı vardır. Söylemeden süre biterse kötü ruh kazanır.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Sır</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>Avcı</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Yılları farklı beş bozuk para alın. Avcı yılları yazar ve arkasını döner.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Hayaletler sessizce bir yıl seçer ve her karaktere, yılı altta kalacak şekilde bir para koyar.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Her hayalet bir para çeker, gösterir ve o karakteri oynar. Seçilen yılı çeken kötü ruh olur. Kimse çekmezse son çeken, parasını onunla değiştirir.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>Kötü ruh kasanın olduğu odayı gösterir. Avcının 20 dakikası vardır.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Bilgisayar olmadan</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>elendi</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>yıldızlı</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>seçili</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>soruda geçiyor</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Karakterler</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Odalar</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Yıllar</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>Kalan süre: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>Bilgisayar uyurken duraklatıldı</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1 dk</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 dk</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>Bir dakika azalt</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>Bir dakika ekle</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Alarmı sustur</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>Saat durdu</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>Saat işliyor</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Gizle</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Geri koy</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Kasanın şifresi hangi yıl olsun?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Parmakla gösterip anlaşın. O yılı çeken kötü ruh olur.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>Kasanın şifresi {year}.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Bir karakterin parasını seç.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player}, {character} üzerindeki parayı alıyor.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Çevir</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Kim kimi oynuyor?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>O yılı kimse çekmedi, bu yüzden kötü ruh {player}.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Kötü ruh {player}!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Kasa için bir oda seç.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>Kasa: {room}. Yıl: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Hazırız</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Bu odayı seç ya da başka bir oda göster.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Fotoğrafını çekerseniz av sırasında bakabilirsiniz.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Sırları gizle</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>{names} yerine hep sen cevap ver.</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>Kötü ruh {character}. Yıl {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Cevabın</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>İşte bu!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Ava dön</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Yüksek sesle söyle.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Tek hakkın var.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Kötü ruh kim? Bir karakter seç.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Kasa nerede? Bir oda seç.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Şifresi hangi yıl? Bir para seç.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>Karakterin adı</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Ne takıyor?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>resim yok</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>Resim, ancak işaretlediklerine uyuyorsa görünür.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Ev düzenleyici</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>Evin adı</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Katlar</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Başka öneriler</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Başka bir şey yaz</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>En çok {most} tane sığar. Önce birini kaldır.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>{number}. kat</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Katın adı</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Kat ekle</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Yukarı taşı</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Aşağı taşı</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Katı ve odaları sil</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Adsız</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Oda ekle</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Odayı sil</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Sola taşı</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sağa taşı</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Odanın adı</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>isteğe bağlı</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Kanat</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Taraf</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>İçinde ne var?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Kanat ve taraf</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Eşyalar</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Benim için döşe</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Her oda %n soruda bulunur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Her eşyayı odaların yarısına koy.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Yıldız: {count}/{most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Odaları yaz</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Yatak odası
Banyo

Mutfak
Antre</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Her satıra bir oda, önce en üst kat. Boş satır yeni bir kat başlatır.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Odaları döşe</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>{number}. para</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Her elde yeni yıllar</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>Paralarınızda hangi yıllar var?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Her elde yeni yıllar için boş bırakın.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>güneş</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>ay</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>kalp</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>taç</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>yaprak</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>kedi</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>köpek</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>tavşan</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>balık</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>kuş</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>oyuncak ayı</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>oyuncak bebek</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>top</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>bloklar</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>ördek</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>tren</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinozor</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>balon</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>davul</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitar</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>televizyon</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>bilgisayar</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>telefon</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>buzdolabı</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>fırın</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>çamaşır makinesi</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>süpürge</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>bisiklet</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>saat</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>ayna</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>şömine</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>lamba</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>bitki</translation>
    </message>
    <message>
        <source>books</source>
        <translation>kitaplar</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>tablo</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>küre</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>şemsiye</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>okul çantası</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piyano</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>yatak</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>kanepe</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>sandalye</translation>
    </message>
    <message>
        <source>table</source>
        <translation>masa</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>pasta</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>elma</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>muz</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>bal kabağı</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>demlik</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Biri avcı olmalı.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Biri hayalet olmalı.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>En çok beş hayalet olur. Kalanlar birlikte avcı olur.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Herkes burada mı?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Henüz adı yok: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>%n kişiyiz</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>{number}. oyuncunun adı</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Molada</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Avcı</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Hayalet</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Rol: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Çıkar: {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>Bir puan azalt: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>Bir puan ekle: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Oyuncu ekle</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Kaç kişi?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n el</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>El sayısı</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Sen dağıt</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Kurayı kendimiz çekelim</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Seçenekler</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Ev: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Hayalet arttıkça eğlence artar.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Küçük çocuk kötü ruh olmaz.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Herkes kötü ruh olabilir, küçük çocuk bile.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Kim hangi resim olacak, karar verin.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n puan</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>Sonraki elin evi: “{house}”.</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Ev aç</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Kartı kaydet</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF dosyaları</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Kurulu yazıcı yok. PDF olarak kaydedilsin mi?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>Yazıcı kabul etmedi. PDF olarak kaydedilsin mi?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>Kart yazdırılmadı</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF kaydet…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Evler</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>Dosya kaydedilmedi</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>{folder} klasörüne “{file}” adıyla kaydedildi</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>Ev aç…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Evi dışa aktar…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Kartı yazdır…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Bu el: “{now}”. Sonraki el: “{later}”.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Hangi kart?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Bu el</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Sonraki el</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>“{file}” adıyla kaydedildi.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>Her odada “{feature}” var, bu yüzden ipucu olmaz.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>Her karakterde “{trait}” var, bu yüzden ipucu olmaz.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>“{one}” ile “{other}” aynı şeyleri takıyor. Yalnız adları farklı.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Oda az olunca av kısa sürer. Sekiz kadar oda dene.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>“{one}” ile “{other}” neredeyse aynı.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Bir evde en çok {most} oda olur.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Eve bir ad ver.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Bu karaktere bir ad ver.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Her boş satır yeni bir kat başlatır.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>Bir evde en az iki oda olmalı.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Bu odaya bir ad ver.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Bu kata bir ad ver.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Her paraya 1984 gibi dört basamaklı bir yıl gerek.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>İki paranın yılı {year}. Birini değiştir.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>“{text}”, {most} harften uzun.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>“{name}” adı iki kez kullanılmış.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Bir evde en çok {most} kat olur.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>“{key}” iki kez yazılmış.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>“{key}” eksik ya da boş.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>“{key}” listesinde {most} öğeden fazlası var.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Her birine çift köşeli ayraçla, [[{key}]] yazarak başla.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>“{key}” tırnak içinde bir metin olmalı.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>Şunu yaz: version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Dört basamaklı beş farklı yıl yaz.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Bir evde {fewest} ile {most} arasında [[room]] olmalı; burada {count} tane var.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Bir evde beş [[character]] olmalı; burada {count} tane var.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>“{art}” adında bir resim yok. Bu satırı sil ya da şunlardan birini kullan: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>Bir ev dosyasında en çok {most} harf olur.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Bir satırda en çok {most} harf olur.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>“{text}” iki kez yazılmış. Üstünde bir [[room]] ya da [[character]] satırı mı eksik?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>“{text}” satırındaki ya da öncesindeki bir listede virgül veya kapanış ayracı eksik.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>“{text}” okunamıyor. İki tırnağı da koyarak name = &quot;Mutfak&quot; gibi yaz.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Issız Köşk</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Kabak Kulübesi</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Ay Işığı Okulu</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>Arkanda %n hayalet var</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Sıradaki avcı</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Göz at…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>Bir para azalt</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>Bir para ekle</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>Bir tırmalama azalt</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>Bir tırmalama ekle</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Atılan para: {count}/{most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Duyulan tırmalama: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>Üç alkış mı? Bir hayalet yeniden bakmak istiyor.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Elemek için bir kart seç.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} soruyor</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Buldum!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>Bir karaktere sor</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>Soruda: bir kelimenin ilk harflerini yaz</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Enter’dan sonra: bir ya da iki tık not et</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>Bilgisayara sorarken: bir yıl seç</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Para ya da tırmalama not et</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Cevaba inan ya da şüphelen</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>Bir dakika ekle ya da azalt</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Süreyi söyle (ekran okuyucu)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Bir karta git</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Kartı ele</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Yıldız koy</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Avcı sensin. Üç yıl şimdiden elendi.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Gönül’e sor: kasa üst katta mı?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Ama bu doğru mu?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Aynı soruyu Orhan’a sor.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Demek ki biri yalan söylüyor!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Arif’e sor: Ceren kötü ruh mu?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Ceren kötü ruh olsaydı Arif iyi olurdu ve evet derdi. Ceren’e güven!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Orhan’a sor: kötü ruh sen misin?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Demek ki kötü ruh Orhan.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Atılan paraya inan.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Tek bir kötü ruh var. Demek ki Gönül iyi ve doğruyu söylüyor.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Onun cevabına inan.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Şimdi odayı bul.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Ceren’e önce kediyi, sonra bir kanadı sor. Her cevaba inan.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Odayı buldun!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Ceren’e yıllardan birini sor ve ona inan.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Şimdi kötü ruhu, odayı ve yılı söyle. Tek hakkın var.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>“Buldum!” düğmesine bas.</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>O soruyu sonraya sakla.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>Arif</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>Ceren</translation>
    </message>
    <message>
        <source>Elmer</source>
        <extracomment>A man. The lesson&apos;s sentences name him: spell him alike there.</extracomment>
        <translation>Orhan</translation>
    </message>
    <message>
        <source>Gwen</source>
        <extracomment>A woman. The lesson&apos;s sentences name her: spell her alike there.</extracomment>
        <translation>Gönül</translation>
    </message>
    <message>
        <source>Ivan</source>
        <extracomment>A man.</extracomment>
        <translation>Ufuk</translation>
    </message>
</context>
<context>
    <name>BooNotebook</name>
    <message>
        <source>Pick a card, or type</source>
        <extracomment>In an empty text field. Keep it short.</extracomment>
        <translation>Kart seç ya da yaz</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Soracağın soru</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Kelimeler</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Sor</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Bir kart ya da kelime seç.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Sor: {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Şunlarla çelişiyor: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Buna inanıyorsun.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Defter</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Bu cevabı değiştir</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>Kime soruyorsun?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>Kime sordun?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Sonunda bütün yalanları göreceksin.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>{number}. cevabı değiştir</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Defter doldu. Önce bir cevap sil.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Şüphelen</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Bu cevaba uymayanları ele</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Ardından para atıldı</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Ardından tırmalandı</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Bu cevabı sil</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Paraya inan</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>İnan</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Para</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Tırmalama</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, sonra para: yalan.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, sonra tırmalama: sayılmaz.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>Cevap: {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  {one}. cevaptan sonraki paraya göre {other}. cevap da yanlış.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  {one}. ve {other}. cevapların ikisi birden doğru olamaz.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>{number}. cevaba inanıyorsun. İkisi birden doğru olamaz: önce ondan şüphelen.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>O zaman hiç kart kalmaz. Elediklerine bir daha bak.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Hayaletler göz atıyor</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Hayaletler göz atsın</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>%n saniye sonra gizlenecek.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Üst kat</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Alt kat</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Batı kanadı</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Doğu kanadı</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Ön</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Arka</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>En üst kat</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Orta kat</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Zemin kat</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada kedi var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada köpek var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada tavşan var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada balık var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada kuş var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada oyuncak ayı var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada oyuncak bebek var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada top var mı?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada bloklar var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada ördek var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada robot var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada tren var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada dinozor var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada balon var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada davul var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada gitar var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada televizyon var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada bilgisayar var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada telefon var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada buzdolabı var mı?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada fırın var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada çamaşır makinesi var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada süpürge var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada bisiklet var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada saat var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada ayna var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada şömine var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada lamba var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada bitki var mı?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada kitap var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada tablo var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada küre var mı?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada şemsiye var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada okul çantası var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada piyano var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada yatak var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada kanepe var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada sandalye var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada masa var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada pasta var mı?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada elma var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada muz var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada bal kabağı var mı?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, kasanın olduğu odada demlik var mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, kasa yatak odasında mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, kasa bebek odasında mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, kasa kütüphanede mi?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, kasa stüdyoda mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, kasa misafir odasında mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, kasa mutfakta mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, kasa atölyede mi?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, kasa balo salonunda mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, kasa oyun odasında mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, kasa banyoda mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, kasa bahçede mi?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, kasa laboratuvarda mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, kasa müzik odasında mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, kasa sınıfta mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, kasa müdür odasında mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, kasa tuvalette mi?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, kasa koridorda mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, kasa spor salonunda mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, kasa yemekhanede mi?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, kasa oyun parkında mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, kasa üst katta mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, kasa alt katta mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, kasa en üst katta mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, kasa orta katta mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, kasa zemin katta mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, kasa batı kanadında mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, kasa doğu kanadında mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, kasa evin ön tarafında mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, kasa evin arka tarafında mı?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, kötü ruh şapka takıyor mu?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, kötü ruh papyon takıyor mu?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, kötü ruh çiçek takıyor mu?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, kötü ruh gözlük takıyor mu?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, kasa evin “{word}” denen bölümünde mi?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, kasa “{word}” denen katta mı?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, kasanın olduğu odada “{word}” var mı?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, “{word}” tarifi kötü ruha uyuyor mu?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>{name}, {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>{name} için bir soru</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, kötü ruh sen misin?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, {other} kötü ruh mu?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, ikinizden biri kötü ruh mu, yani sen ya da {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, kötü ruh şunlardan biri mi: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, kasa şu odalardan birinde mi: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, kasa şu odada mı: {room}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, şifre {year} yılı mı?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, şifre {year} ya da daha eski bir yıl mı?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, şifre {year} ya da daha yeni bir yıl mı?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, şifre şu yıllardan biri mi: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Yatak odası</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Bebek odası</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Kütüphane</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Stüdyo</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Misafir odası</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Mutfak</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atölye</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Balo salonu</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Tavan arası</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Bodrum</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Banyo</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Yemek odası</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Antre</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Bahçe</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garaj</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Çalışma odası</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Anne baba odası</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Çocuk odası</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Oyun odası</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Oturma odası</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Çamaşırlık</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Tuvalet</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Kiler</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Balkon</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Sınıf</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Müzik odası</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Laboratuvar</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Spor salonu</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Yemekhane</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Koridor</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Oyun parkı</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Herhangi bir oda</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Müdür odası</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>Bu el bırakılsın mı?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Kimse puan almaz.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Yeniden dağıt</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Oyun gecesi bitsin mi?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Şampiyonu kutla</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Yeni oyun gecesi başlasın mı?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>“Sadece saat”teki geceye devam edilsin mi?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Bütün puanlar ve varsa yarım kalan el silinir. Adlar kalır.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Bu gecenin ve puanlarının yerini alır.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Oyunu anlat</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Oyunu biliyoruz</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Kimse bakmıyor</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Saati başlat</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Hayaletler, üç kez el çırpın.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Rolleri yine göster</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Gerçeği göster</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Geceyi bitir</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Ödüller</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Yeni gece</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Hayaletler, kıpırdamayın. Sıfırda üç kez el çırpın.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Karakterinin adını mı duydun? Doğru cevabı tıklat.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Yalan mı duydun? Paranı at; tek hakkın var.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Yanlış mı tıklattın? Tırmala.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Yalan söyleyebilir, herkesin yerine tıklatabilirsin.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Hatanı düzeltmek için tırmala. Kandırmak için de üç hakkın var.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Paran sende kalsın.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Oyuncusuz karakterlerin yerine hep sen tıklat.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>İyi hayaletler</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Avcıların ekranını göster</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Ekranları değiştir</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>Avcıların ekranı</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Bu bilgisayarı avcıların görmeyeceği yöne çevirin.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Ekranlar değişti, bu yüzden sırlar gizlendi.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>Sırlar televizyonda görünebilirdi, bu yüzden gizlendi.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Bu pencerenin bir kısmı televizyonda. Onu bilgisayara taşıyın.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Avcılar sırrı görür</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>İkisinde de görünüyorsa ekranları “Genişlet” olarak ayarlayın.</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Yalnız televizyondaysa “Ekranları değiştir” düğmesine basın.</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse sadece bir ekran buldu.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Bu yazı televizyonda mı?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Hayır, yalnız bilgisayarda</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Evet, televizyonda</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Televizyonu kullan</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Önce kulaklık</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Ekran okuyucu sırları sesli okur.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Avcılar duyamaz</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>Ekran okuyucumuz yok</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Hayaletler, bir şey daha</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>İmleç ne seçtiğinizi gösteriyor. Avcılar bakmadan onu kaydırın.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Buraya tıkla</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Düğmeye tıkla ya da önce bir ok tuşuna, sonra Enter’a bas.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>Evimiz</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Çöpe atılsın mı?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>“{house}” daha bitmedi.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Çöpe at</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Köşkümüz</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>“{house}” değişmedi. Artık kopyasında oynuyorsunuz: “{copy}”.</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Bu ev silinsin mi?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>Dışa aktarmadıysan “{house}” tamamen yok olacak.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>Ev silinmedi</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Yeni ev…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Kendi odalarınız</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Kendi yıllarınız</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Burada oyna</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Sonraki el burada</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>“{house}” kopyasından</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Oda listesinden</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Dosyadan…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Sil…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>oyunda</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>sonraki el</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n oda</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Dinle: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Bir tık</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>HAYIR</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>İki tık</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>EVET</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Atılan para</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Yalan!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Yine sor</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Gözünü yum!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>Üç alkış</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Evler ve kartlar</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Tek başına av</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Yarım kalan el sizi bekliyor.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Oynarken anlatırız.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Sadece saat</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>Hayaletleri bilgisayar oynar.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Yalnızca süre tutar.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Kart ve paralar sizden, sunum bizden.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Oynama yolları</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Birlikte oyna</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Gerçek kartla</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Dakikayı yaz, örneğin 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>“{text}” bir süre değil. 20, 1:30, 20m ya da 90s dene.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>1 saniye ile {most} dakika arasında seç.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>Av süresi</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>Saat başa alınsın mı?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>Kalan süre silinecek.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Başa al</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Bütün puanlar sıfırlanır.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Süreyi ayarla</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Kim kazandı?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Defteri kapat</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Avcılar {hunters} : {spirit} Kötü ruh</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>{player} kötü ruhtu.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Ayarla ve başa al</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>20, 1:30, 20m ya da 90s dene.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Avcılar</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Kötü ruh kimdi?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>şapka</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>papyon</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>çiçek</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>gözlük</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>iyi hayalet</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>kötü ruh</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>{name} oyuncusuzdu, onun yerine kötü ruh tıklattı.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} iyi bir hayaletti.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>{name} kötü ruhtu!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player}, {name} rolündeydi: iyi bir hayalet.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player}, {name} rolündeydi: kötü ruh!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>DOĞRU</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>YANLIŞ</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>GEÇERSİZ</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Doğru olup olmadığını sadece hayaletler bilir.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>Kötü ruh doğruyu söyledi.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Bu doğruydu.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Tırmalandı, bu yüzden sayılmadı.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>İyi bir hayalet yanlış tıklattı ve tırmaladı.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>Kötü ruh kandırmak için tırmaladı.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>Kötü ruh bir tık ekledi: HAYIR, EVET oldu.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>Kötü ruh yalan söyledi.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Para atıldı, yalan ortaya çıktı.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Bu yanlıştı. Kim tıklattı?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Yanlış cevap bulunmadı.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>Kötü ruhun uydurduğu hikâye: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Ayrıca %n kez fazladan tıklattı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n yalana para atılmadı.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Her yalana para atıldı.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n yanlış cevap</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Şu ipucunu kaçırdın: “{question}” {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Çok erken tahmin ettin. Daha çok soru sor!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Şu cevap seni kandırdı: “{question}” {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>Maskeler düşüyor</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Oynat</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Sona atla</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Maskeler düşsün!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>Gerçek</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Kim kimdi?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>Kasa açılıyor!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>BÖÖ!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Av sırası: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>%n el sonunda puanlar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>Kötü ruh {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>Yıl {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>Şampiyon {player}!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} tacı paylaşıyor!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Avcılar, artık bakabilirsiniz.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Şşş! Arkadan bir şey yaklaşıyor.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Hayaletlerden biri bir şey mi unuttu?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Avcılar, gözlerinizi yumun!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Avcılar, arkanıza dönmeyin!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>{round}. el. Toplam {round_count} el var.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, avcı sensin. Sandalyeye geç!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, av sırası sende. Sandalye seni bekliyor!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, avcılar sizsiniz. Sandalyelere geçin!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, av sırası sizde. Sandalyeler sizi bekliyor!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Beş paranın yıllarını herkesin göreceği bir yere yazın.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Hayalet, eline bir para al.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Hayaletler, paralarınızı alın.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>Kumandayı {player} tutuyor.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Herkes yerinde kalsın. Çıt yok!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>Ev uyanıyor. Çıt yok!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Gece yarısı yaklaşıyor. Çıt yok!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Avcı, arkana dönme!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Avcı, gözlerini yum!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Avcı, artık bakabilirsin.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Hayaletler hazır.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Av başlasın!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>Mum yandı!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>Hayaletler dinliyor!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Avcı, kötü ruhu, odayı ve yılı söyle.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Avcılar, önce anlaşın. Sonra kötü ruhu, odayı ve yılı söyleyin.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Tek tahmin hakkı var.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Kötü ruh, kalk ve sessizce avcının arkasına geç.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Kötü ruh, kalk ve sessizce avcıların arkasına geç.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Sonra “BÖÖ!” diye bağır.</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Şşşt!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>Mumun alevi titriyor.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>Bir döşeme tahtası gıcırdıyor.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Üçü de doğru mu? Paranı düşür. Değilse “BÖÖ!” diye bağır.</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Üç alkışa kadar gözler kapalı kalsın.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>Ev sırrını açıklıyor.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Maskeler düşsün.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>En hızlı av!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>En iyi yalanlar!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>En yararlı tıklar!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>Kasayı açma ödülü!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>Cesur av ödülü!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>Ürkütücü hayalet ödülü!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>Gece bitti. Şimdi ödül zamanı!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Aferin, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>Kasanın yeri: {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>Sürenin yarısı bitti!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Beş dakikadan az kaldı!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Bir dakikadan az kaldı!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>Süre bitmek üzere!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Süre doldu!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Kim kimdi?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Avcı ve iyi hayaletler kazandı.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>Ve şimdi, gerçek.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Avcılar ve iyi hayaletler kazandı.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Üçünü de buldun. Kazandın!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Kötü ruh tek başına kazandı.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>Bu evde beş karakter dolaşıyor. Biri kötü ruh.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Kötü ruh kim? Kasa nerede? Şifresi hangi yıl? Avcı bunları bulmalı.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Hayaletler avcının arkasında oturur ve hiç konuşmaz.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Her hayalet bir karakteri oynar. Her birine bir bozuk para gerek.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Bir karakter seç. Evet-hayır sorusu sor.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>“{character}, kasa üst katta mı?”</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>“{character}, kötü ruh sen misin?”</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Bir tık, “hayır” demek.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>İki tık, “evet” demek.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>İyi hayaletler doğruyu söyler. Avcıyla birlikte kazanırlar.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>Kötü ruh yalan söyler ve tek başına kazanır.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Sırrı unutan hayalet, göz atmak için üç kez el çırpar.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Atılan para, “bu yalandı” demek!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Tırmalama sesi, “yine sor” demek.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Üçü de doğru mu? Kötü ruh parasını düşürür.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Değilse “BÖÖ!” diye bağırır.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Kim kötü? Kasa nerede? Şifresi hangi yıl? Avcılar bunları bulmalı.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>Avcı her seferinde bir karakterin adını söyler ve evet-hayır sorusu sorar.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>Avcılar sırayla bir karakterin adını söyler ve evet-hayır sorusu sorar.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Hayalet gizlice bir karakteri oynar: kötü ruhu.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>Öbür oyuncu hayalettir. Arkada oturur, sırrı bilir ve hiç konuşmaz.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Her hayalet gizlice bir karakteri oynar. Biri kötü ruhtur. Ötekiler iyidir.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Kalan herkes hayalettir. Hayaletler arkada oturur, sırrı bilir ve hiç konuşmaz.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Perili eve hoş geldiniz! Bir odada kasa saklı, şifresi de beş yıldan biri.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>Avcı süre bitmeden üçünü de bilmeli. Tek tahmin hakkı var.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>Avcılar anlaşıp süre bitmeden üçünü de bilmeli. Tek tahmin hakları var.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>İyi hayaletler sadece kendi karakterine sorulunca tıklatır ve hep doğruyu söyler.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>Kötü ruh yalan söyleyebilir. Başka karaktere sorulunca bile tıklatabilir!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Bazı karakterlerin oyuncusu yok. Onların yerine kötü ruh tıklatır, yalan da söyleyebilir.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Atılan para, “bu yalandı” demek! Her iyi hayalet bir elde bir kez para atabilir.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Tırmalama sesi, “yanlış oldu, yine sor” demek.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>Kötü ruh her elde üç kez yalandan tırmalayabilir.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>Kötü ruh, iyi hayaletin hatasını düzeltmek için tırmalayabilir. Üç kez de yalandan tırmalayabilir.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Üçü de doğruysa kötü ruh parasını düşürür, kalan herkes birlikte kazanır!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Biri yanlışsa ya da süre biterse kötü ruh “BÖÖ!” diye bağırır ve tek başına kazanır.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Oyunun basılı kartı, farklı yıllardan beş madeni para, kâğıt ve kalem gerekiyor.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Hayaletler, bir yıl seçin ve paraları çekin. Kötü ruh kasanın yerini gösterir.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Hayaletler, bir parayı gösterin. Onun yılı kasanın şifresi olur.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Paraları karıştırın. Her karakterin üstüne, yılı altta kalacak şekilde bir tane koyun.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Her hayalet bir para alır ve onun karakterini oynar. Kasanın yılını çeken kötü ruh olur.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>O parayı kimse çekmezse son hayalet kendi parasını bırakır, o parayı ve karakterini alır.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Kötü ruh, kasanın olduğu odayı göster. Sonra masayı toplayın, paralarınız sizde kalsın.</translation>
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
            <numerusform>%n oyuncu</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Oyuncu {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} ve {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>Kötü ruh {character}, oda “{room}”, yıl da {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, kötü ruh sensin! Oda “{room}”, yıl da {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>oyuncusuz</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Bu uyarlama defteri, maskelerin düşmesini ve bilgisayarın hayaletlerini ekler.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Dene</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Yıldız: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Kostümler</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Yıldız: {stars}/{count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Bu odayı aydınlat: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>“Başka bulmacalar”dan {count} tane çöz.</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Günün kapısını {count} ayrı günde çöz.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>Avansla kazanırsan yarım yıldız alırsın.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Veranda</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Mutfak</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Aynalı salon</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Kütüphane</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Yemek odası</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Oyun odası</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Tavan arası</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Kule</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Günün kapısı</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Başka bulmacalar</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>Oyunlarından</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Zorca</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Çok zor</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>En zor</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Bulmacalar okunamıyor. Ghosthouse’u yeniden kur.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Bütün evi aydınlattın!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Bir oyun oynayalım mı?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Işıklar yandı! Bir kupa ve bir kostüm kazandın.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Yeni bir kostüm kazandın!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Avans ister misin?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Merhaba! Ben daha küçüğüm. Hadi oynayalım!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>Ooo, şeker! Hadi yarışalım.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Böö! Korkuttum mu?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Karnım gurulduyor. Şeker zamanı!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>İyi akşamlar. Ben de seni bekliyordum.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Gözünü hayaletlerden ayırma. Ben hiç ayırmam.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Kuleme hoş geldin! Buraya çıkabilen azdır.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Kazanmamı engelle, kule senin olsun.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Hey, o şekeri ben istiyordum!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Ay! Yolumda hayalet var!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Vay, çok kurnazsın.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Çok eğlendim! Bir daha oynayalım mı?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Güzel oyundu! Ben yüz yıldır antrenman yapıyorum.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Pes etme. Seninle oynamayı seviyorum!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Beni yendin! İyi oynadın.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>Eyvah, sana yetişemedim!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Ne oyundu ama! Bunu hak ettin.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Seni yenemiyorum. Kule senin!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Yeşil oku izle.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Şimdi sen seç! Ampul ipucu verir.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>İçeri gel, oyunu öğren!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Şekerine giden en kısa yolu bul.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Kestirme için kenardan çık.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Rakibinin yoluna bir hayalet koy.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Üstünde hayalet olan şeker yenmez.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Önce hangi şekeri yiyeceğini düşün.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Hangi hayaletin oynayacağı, nereye yürüdüğüne bağlı.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>Gulyabani çok güçlü. Beraberlik yeter!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Resim</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Kopya kaydet</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tüm dosyalar</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Sil</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Diğer</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Geri getir</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Duraklat ya da devam et</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>İleri</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kimler oynuyor?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>{name} geri gelsin</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yine oyna</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Cevabı göster</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>İki dakikada öğren</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Oyuncuları değiştir</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yine dene</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopya kaydet…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Perili ev</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Kostümsüz</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Cadı</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Aşçı</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Sihirbaz</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Mumya</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampir</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Soytarı</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Yarasa</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Taç</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>İskelet</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Mumlar</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>The Closest Ghost oyunu</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Aile için iki küçük hayalet oyunu</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>hayalet;kutu oyunu;parti;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost, iki kişiyle ya da bilgisayara karşı oynanan bir kutu oyunudur.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who?, tıklar ve yalanlarla dolu bir parti oyunudur; oyunu Ghosthouse yönetir.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>İkisi de resmî olmayan uyarlamalardır. Ghosthouse ağa bağlanmaz.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse senin için kurulacak ve Başlat menüsüne eklenecek.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse hâlâ açık. Kapatıp yine dene.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse kaldırılacak. Kayıtlı oyunların ve ayarların kalır.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>“{name}” zaten var.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Dosya değiştirilsin mi?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Değiştir</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>Bilgisayarın açılış tablosu bozuk, bu yüzden daha yavaş ve daha hatalı oynuyor. Ghosthouse’u yeniden kur.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Bir şeyler ters gitti ama oyunun hâlâ burada. Ayrıntılar: {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Karanlıkta bir gümbürtü</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>Listeye en çok {limit} kişi sığar.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Adları ve resimleri değiştir</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Çok fazla kişi</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Kişiler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Küçük çocuk</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Sırası gelince yazılar sesli okunur. Avans önerilir. Kötü ruhu başkaları oynar.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Misafir</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Herkes</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Ad ekle</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Ekle</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>“{value}” buraya uymuyor. Şunlardan birini kullan: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Daha yeni bir Ghosthouse ile yazılmış (biçim {found}; bu sürüm en çok {known} okur). Uygulamayı güncelle.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Satır {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>Bu bir zengin metin (RTF). Düz metin olarak kaydet. TextEdit’te: Biçim, Düz Metin Yap. Word ya da WordPad’de: Farklı Kaydet.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>“{name}” açılamıyor ve olduğu gibi bırakıldı. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Sonu eksik.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>“{name}” bozuktu, “{kept}” adıyla saklandı. {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>“{name}” artık açılabiliyor. Bu arada kaydedilenler şurada: {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>{size} MB sınırından büyük.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Düz metin dosyası değil.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>“{name}”, eski {encoding} kodlamasıyla okundu. Harfler bozuksa UTF-8 olarak kaydet.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Kodlaması bilinmiyor ya da metin değil. UTF-8 olarak kaydet.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Böyle bir dosya ya da klasör yok.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Bu bir klasör, dosya değil.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>Dosya ya da klasörü korumalı.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>Disk dolu. Biraz yer aç.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>Sistem şöyle diyor: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>İçeriği Ghosthouse’un yazdığından farklı.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse şu an kaydedemiyor ama denemeyi sürdürüyor. Yine de oynayabilirsin. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>“{name}” dosyasında bir değer bozuk ({field}). Gerisi okundu.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>İlk tur</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Önceki tur</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Sonraki tur</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Son tur</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Buradan oyna</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Oyuna dön</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Oyunu incele</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Yapıştırıldı.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Oyun kayıtları</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>“{name}” kaydedilemedi.</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Kopyaladığın şey açılamıyor.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Yapıştırılamıyor</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Başka bir yol dene. Skor değişmez.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Yeni oyun…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Oyuncuları değiştir…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Bir tur</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Berabere bitir…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Pes et…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Oyunu kopyala</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Konumu kopyala</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Resim kopyala</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Oyun ya da konum yapıştır</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Hayır, sağ ol</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>İlk kez mi oynuyorsun?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Kopyalandı. İstediğin yere yapıştır.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Pas</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Anlaştık</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} üst üste %n oyun kazandı. Daha çekişmeli bir oyun için:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Avans değişsin mi?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Deneyelim</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Eskisi gibi oyna</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} pes eder, {rival} kazanır.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Pes ediyor musun?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Pes et</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>{left} ile {right} anlaşırsa kimse kazanmaz.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Berabere bitsin mi?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Son şekeri yiyecek misin?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Yine de ye</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>Rövanş</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Bir hayalet rakibinin yolunu kesebilir mi?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Şimdi bu hayaletle yolunu kes.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Rakibinin şekerine bir hayalet koyabilir misin?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Şimdi bu hayaleti onun şekerine koy.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Şekerinin üstünden bir hayaleti çekebilir misin?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Şimdi bu hayaleti şekerinin üstünden çek.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Şekerine en kısa yol hangisi?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Hayaletleri rakibinin şekerlerinde bırakabilir misin?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Adımını geri al.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Yalnız pas geçebilirsin.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Son şekerini ara.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Yürüyünce en yakın hayalet hangisi olacak?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Hayalet nereye giderse yolunu kesmez?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Bu kareyi dene.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Şimdi bu hayaleti oynat.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Kazandıran bir hamle bulabilir misin?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Daha iyi bir hamle bulabilir misin?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Doğru kare! Hayaleti başka türlü oynat.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Orası değil. Başka bir kare dene.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>Bu ilk tahmin. Hâlâ bakıyorum…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Hayaleti {start} karesinden {end} karesine gönder.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>Hayaleti {square} karesine koy.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>{square} karesine yürü.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Boo Who? oyununu öğren</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Şekerler için yarış.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Kötü ruhun maskesini düşür.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Kareyi adıyla seç</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Ok tuşları</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Tahtada gezin</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>İşaretli kareyi seç</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Adımı geri al</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>{name} ile oyna</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>Son oyunlar…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>The Closest Ghost oyununu öğren</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>Ghosthouse hakkında</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ayarlar…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Yazıyı büyüt</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Yazıyı küçült</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Normal yazı boyutu</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Aç…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Yedekle…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Geri yükle…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Sesi aç ya da kapat</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Klavye kısayolları</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Küçült</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Oyunlar ve evler</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Oyun ya da ev aç</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Hamleler</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name}, {square} karesine bir hayalet koyuyor.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name}, {square} karesinde sıkıştı.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name}, {start} karesinden {end} karesine yürüyor.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Hiçbir hayalet oynamıyor.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Hayalet {start} karesinden {end} karesine gidiyor.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Tekrar söyle</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>Kim başlasın</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Yazı tura</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Sol alanı döndür</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Sağ alanı döndür</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Rastgele döndür</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Özel kurallar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Yarım kalan oyunu “Son oyunlar”da bulursun.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Normal oyun</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Maç uzunluğu</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Skor kalsın, {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>{name} için avans</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Avans ve kurallar</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Alanlar döndürüldü</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Bilgisayar: {name} (kolay)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Bilgisayar: {name} (orta)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Bilgisayar: {name} (zor)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Bilgisayar: {name} (en zor)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Ad: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Kim oynuyor: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>Oyun ve skor değişmez.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Sonsuz maç</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>{wins} oyun alan kazanır</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Adımları oklarla say</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Çapraz giden hayaletler</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Kare paylaşmak yok</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Avans yok</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} %n şeker eksik yiyecek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>“{text}” bir hamle değil. Hamleler a1–f3 karelerinde @c2, b2b3 ya da b2b3/a3a2 gibi yazılır.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>“{text}” bir konum değil. Konumlar şöyle yazılır: {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Üç hayalet olmalı; üçüncüsü konmadan önce iki.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Hayalet karesini paylaşamaz.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Oyuncu yenmemiş bir şekerin üstünde duramaz.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Sadece bir alan boş olabilir.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>“{word}” bir kural değil. Kurallar: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>“boards” için iki farklı değer var.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Kedi</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Cadı</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Pırıltı</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Öcü</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Hortlak</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Gulyabani</translation>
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
        <translation>Tilki</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Korsan</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Baykuş</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronot</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Ejderha</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Kraliçe</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Şövalye</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Süper kahraman</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Kurbağa</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Büyücü</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Tekboynuz</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Kâşif</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Tavşan</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Bal kabağı</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Şekerinin peşine düştün.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Kazandıran tek hamleyi buldun!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Tek güvenli hamleyi buldun!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Yolu akıllıca kestin!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Kazandıran bir hamle buldun!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>İyi bir hamle buldun!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>İyi oynadın, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Bundan iyi bir hamle herhalde yok.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Böylece galibiyet sende kalır.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Bu hamle oyunu kurtarır.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Evet, buldun!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Galibiyetler</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>{name} karşısında kazan</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Tek başına av, seviye {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Oyun gecesini kazan</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Henüz kazanılmadı</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Kazanıldı!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>{count} kez kazanıldı</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Bunları kim kazandı?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Aile</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Yıldız: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Birine ver</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Kötü ruhu yakala</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Baştan başlansın mı?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}: bütün yıldızlar ve galibiyetler silinir. Kayıtlı oyunlar kalır.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>Bilgisayar durdu. Oyun kaybolmadı.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>İpucu aranıyor…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>{number}. tura bakıyorsun</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Başlangıca bakıyorsun</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} kazandı!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>Oyun devam edemiyor</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} durdu</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>Duraklatıldı. Sırada {name} var</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} düşünüyor…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Bu konum tekrarlanıp duruyor. Berabere bitsin mi?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>En yakın hayalet sıkışmıştı, bu yüzden hiçbiri oynamadı.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, üçüncü hayaleti koy</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Parlayan bir kare seç. Sonra {rival} başlar.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, parlayan bir kareye yürü</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, sıkıştın</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>En yakın hayalet de sıkıştı. Pas geçmelisin.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, oraya hangi hayalet gitsin?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Eşitlik! Parlayan bir hayalet seç.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, sıkıştın: sadece hayalet oynat</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, en yakın hayaleti oynat</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>%n adım uzakta. Onu parlayan bir kareye gönder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Her biri %n adım uzakta. Birini parlayan bir kareye gönder.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>İkinizin de bir şekeri kaldı!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Bir şekerin kaldı!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Dikkat: {rival} kazanmaya bir şeker uzakta.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Kazanmak için alanındaki şekerleri bitir.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Şekerleri paylaşmaya karar verdiniz.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>Şampiyon {name}!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Bu oyun maçı da kazandırdı.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} pes etti.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Alanında şeker kalmadı.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Rakibinin son şekerini yersen {name} kazanır.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Bulmacalar</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Sonraki bulmaca</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Tahtada aç</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Bulmaca {number}, yıldızla çözüldü</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Bulmaca {number}, çözüldü</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Bulmaca {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Çözülen: {solved}/{count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Başka hamle dene</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Bu sefer olmadı</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>%n turda kazan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Evet! %n tur kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Çözdün!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>Bu, oyundaki hamlenden daha iyi.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>İpucu yok, hata yok: bir yıldız kazandın!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Bir şeker kazandın. Yıldız için ipucusuz ve hatasız çöz.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Halkaların içindeki bütün şekerleri ye.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Bu, senin bir oyunundan alındı.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Kazandıran bir hamle bul</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Kaybettirmeyen bir hamle bul</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Kazanmanın daha kısa bir yolu var.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Böyle olursa {rival} berabere kalabilir.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Böyle olursa {rival} kazanabilir.</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>Son oyunlar</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Ada ya da tarihe göre ara</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Silinen oyunlar</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Aç</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>Oyun silindi.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Oyun geri geldi.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n oyun</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Eski oyunların burada saklanacak.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Böyle bir oyun bulunamadı.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Farklı hamlelerle oynandı</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} ile {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kaldı</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Beraberlikler</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>İçinde hamle yok.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>Oyun {limit} hamleden uzun.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Satır {line}, hamle {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>“{key}” bir başlık değil. Başlıklar: {known}. Yorumlar # ile başlar.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>“{key}” için {line}. satırda başka bir değer verilmiş.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>Konum {letter} ile bitiyor ama {line}. satıra göre öteki oyuncu başlıyor.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>“{value}”, 2-1 gibi bir skor değil.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Burada bir yorum başlıyor ama onu bitiren “{bracket}” yok.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>“{name}” sadece bir ad değil. Başlıkları ve hamleleri ayrı satırlara yaz ya da adın tamamını çift tırnağa al.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>Ad {limit} harften uzun.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>İçinde metin yok.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>Bu başka bir metin. Önce bir oyun kopyala.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>Oyun {limit} hamle sınırına ulaştı.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Oyun zaten bitti.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>Bu oyunda oyuncular aynı karede duramaz.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Orada zaten bir hayalet var.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Hayalet bir oyuncunun üstüne gidemez.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Yürüyebiliyorsan yürümelisin.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>O kareyi bir hayalet kapatıyor.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Çok uzak. Ok yönünde bir kare yürü.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>O yönü gösteren ok yok.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>{square} karesinde hayalet yok.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>En yakın hayalet o değil.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>O hayalet sıkışmış.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Bu adım oyunu bitirir, bu yüzden hayalet oynamaz.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Hayaletler bir kare gider, kenardan hiç çıkmaz.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Hayaletler bir kare yukarı, aşağı, sola ya da sağa gider, kenardan hiç çıkmaz.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Önce üçüncü hayaleti koy, örneğin @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Üç hayalet de zaten kondu.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Sırası gelen oyuncu {start} karesinde değil, {here} karesinde.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>En yakın hayalet de oynamalı, örneğin {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Sıkıştın, yalnız pas geçebilirsin.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Oraya sadece başka bir hayalet gidebilir. Önce onu seç.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>En yakın hayalet oraya gidemez.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>Bu eski bir tur. Oyuna dön ya da buradan oyna.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Sıra bilgisayarda.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>Bu oyun paylaşmak için çok uzun. En çok {limit} tur olabilir.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Film hazırlanıyor…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Hareketli resimler</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Yine izle</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Paylaş</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>{number}. tur</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>İnceleme</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Sonraki hata</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Önceki hata</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Ben deneyeyim</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Nedenini göster</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Daha iyi bir hamleden sonra</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>Oynadığın hamle</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>{name}, senin hamlenden sonra</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Daha iyi hamle</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Turları listele</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>İnceleme durdu</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Oyun inceleniyor…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>%n tur incelenemedi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Bakalım…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Kimse hata yapmazsa berabere</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Başa baş görünüyor</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>Kimse hata yapmazsa {name} kazanır</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} önde görünüyor</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Daha iyi bir hamle buldun</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Herhalde bir hata</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>Bu tur oyunu kaybettirdi</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Bu turda galibiyet kaçtı</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Rakip artık kazanabilirdi</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Çubuk: kim kazanabilir. Çizgi: berabere. !: hata.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Kim öndeydi</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Nedeni aranıyor…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Saçılan şekerler</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Kazanmak için alanındaki şekerleri bitir. Sol alan cadının, sağ alan kedinin. İki hayalet noktalı karelerde başlar. Üçüncü hayaleti ikinci oyuncu koyar.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Üçüncü hayalet herhangi bir boş kareye konabilir. Oyundan önce alanları döndürebilirsiniz.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Önce yürü</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Ok yönünde bir kare yürü, orada şeker varsa ye. Hayaletler yolunu keser. Yürüyebiliyorsan yürümelisin.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Sarı oku takip edip kenardan çık, öbür taraftan gir.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>İki alan tek bir tahta olur.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Sonra en yakın hayaleti oynat</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Onu bir kare oynat, ama hayaletin ya da oyuncunun üstüne değil. Kendi yolunu aç ya da rakibinin yolunu kes. Hayaletin altındaki şeker yerinde kalır.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Adımları yukarı, aşağı, sola ve sağa say. Hayaletler de böyle gider; oklara bakmaz, kenardan çıkmaz. Eşitlikte sen seçersin. En yakın hayalet sıkışmışsa hiçbiri oynamaz.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Kazanmak</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Kim yemiş olursa olsun, alanında şeker kalmayınca kazanırsın. Hayaletin altındaki şeker de sayılır.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>Kazandıran turda hayalet oynamaz. Sıkışan oyuncu yine de hayalet oynatır. Bir konum üç kez gelirse berabere bitirebilirsiniz.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Bu oyun hakkında</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Başka kurallar için Yeni oyun’a bak.</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Bu oyundaki özel kurallar:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>Bu uyarlamada: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Bu bilgisayarda {language} için yazı tipi yok. Noto gibi bir tane kur ve yeniden başlat.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Bu ses için Ghosthouse’u “speech” ekiyle kur.</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Bu ses için şunları kur: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Bu bilgisayarda bu dil için ses yok.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Sistemle aynı</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ses düzeyi</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Yazı boyutu</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Sesi kıs</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Sesi artır</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Ses</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Animasyon</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Anlatıcı</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Müzik</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Efektler</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>The Closest Ghost oyununda sesli oku</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Sırdan önce kulaklık iste</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>en yakın hayalet</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>hayalet</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>şeker</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>oyunu kazandırır</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>oyunu kaybettirir</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>işaretli</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>seçilebilir</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>şuradaki hayaleti uyandırır: {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>okların gittiği kareler: {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Oynamayı öğren</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Oyuna geç</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: tamam</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>En Yakın Hayalet</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Böö! Kim O?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>İki oyuncu aynı karede durabilir.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Kenardan çık</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Bu da olur. Ama bu kez yeşil oku izle.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Bu da olur. Ama bu kez halkadaki şekeri al.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>İkisi de oraya gidebilir. Birini seç.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Şekerlerini bitir</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Bu sensin. Alanındaki son şekeri ye!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Alanında şeker kalmadı, kazandın!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Okları izle</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Oklar nereye yürüyebileceğini gösterir. Parlayan bir kare seç.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Nefis! Vardığın karedeki şekeri yersin.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Sarı oku takip edip kenardan çık, halkadaki şekere git!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Yukarıdan çıktın, aşağıdan girdin. Yanlardan da olur.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>İki kişilik yer</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>Kedi yolunu hiç kesmez. Onun karesine yürü!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>En yakın hayalet</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Her turda iki şey yaparsın. Önce yürü.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>İşte bir tur: sen yürürsün, sonra en yakın hayalet oynar.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>En yakın hayalet uyandı! Onu parlayan bir kareye gönder.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Hayaletler uçar</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Yukarı, hayaletin yanına yürü.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Hayaletler oklara bakmaz ama kenardan hiç çıkmaz.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>Karesinde aşağıyı gösteren ok yok. Yine de onu aşağı gönder!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Eşitlik</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>İki hayalet aynı uzaklıkta olabilir. Aşağı yürü!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Eşitlikte hangi hayaletin oynayacağını sen seçersin.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>İkisi de iki adım uzakta. Birini parlayan bir kareye gönder.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Kedinin yolunu kes</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Kedinin tek şekeri kaldı! Bu hayaletin yanına yürü.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Yol kesildi! Kimse hayaletin üstüne yürüyemez.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Şimdi onu kedinin şekerine koy.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Üçüncü hayalet</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Üçüncü hayaleti ikinci oyuncu koyar. Onu kedinin yoluna koy!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Hazırsın! Rakibinin son şekerini sakın yeme, yoksa o kazanır.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Oyun kaydedilmedi</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Kopya için bir klasör seç</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>Kopya kaydedilmedi</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>Kopya kaydedildi</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Oyun artık kayıtlı</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Hiçbir şey kaybolmayacak.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>USB belleğe bir kopya kaydet, yoksa son oynadıkların kaybolur.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Yine de çık</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Geri getirmek için Dosya menüsünden Geri yükle’yi seç.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Ghosthouse bir dahaki sefere onu geri getirmeyi önerecek.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Kopyadan devam edilsin mi?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>Geçen sefer oyunun yalnız şuraya kaydedilebildi:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Şimdi değil</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Boş ver</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>Kopya geri getirilmedi</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Rakibinin son şekerini yedin, bu yüzden o kazandı.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>Rakibin kendi son şekerini yer ve kazanır.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>Rakibin bu şekeri alır.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Rakibin buradan geçer.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>Rakibinin şekerinin üstünde hayalet yok.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Şekerinin üstüne bir hayalet oturur.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Hayaletler seni sıkıştırır.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Bu şekeri geride bıraktın.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Son şekerini yiyip kazanabilirdin.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Bu şekeri yiyebilirdin.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Buradan geçebilirdin.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Kendine bir çıkış bırakabilirdin.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Hayaletleri bu şekerden uzak tutabilirdin.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Bu şekere bir hayalet oturabilirdi.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Bir hayalet yolu kesebilirdi.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Bu şekeri orada bırakabilirdin.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Rakibinin şekerini yedin. Bu ona yarar!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Şimdi yolunda bir hayalet var.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Hata bulunmadı!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>Oyunun sonucu burada belli oldu</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Sonuç herhalde burada belli oldu</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Daha iyi bir hamle vardı</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Herhalde daha iyi bir hamle vardı</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Yıldızlı hamleyi buldun.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>Bilgisayar hata yaptı.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Oynanan hamle buydu</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Herhalde bu değil</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Bunu görmek zor.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>Bu dosya açılmıyor</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Sesi aç</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Sesi kapat</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>“{name}” açılamıyor.</translation>
    </message>
</context>
</TS>
