<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id_ID" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Boo Who? is published through The Game Crafter.</source>
        <translatorcomment>This whole file is model-translated. No native speaker has read it.</translatorcomment>
        <translation>Boo Who? diterbitkan melalui The Game Crafter.</translation>
    </message>
    <message>
        <source>This edition is unofficial, with its own art, house and sounds.</source>
        <translation>Edisi ini tidak resmi, dengan gambar, rumah, dan suaranya sendiri.</translation>
    </message>
    <message>
        <source>Andrew Looney designed The Closest Ghost, and Looney Labs published it.</source>
        <translation>The Closest Ghost dirancang oleh Andrew Looney dan diterbitkan oleh Looney Labs.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Permainannya</translation>
    </message>
    <message>
        <source>This edition</source>
        <translation>Edisi ini</translation>
    </message>
    <message>
        <source>A language model made the translations.</source>
        <translation>Terjemahan dibuat oleh model bahasa.</translation>
    </message>
    <message>
        <source>The voice</source>
        <extracomment>The heading of the credit for the narrator.</extracomment>
        <translation>Narator</translation>
    </message>
    <message>
        <source>The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad.</source>
        <translation>Narator bahasa Inggris adalah suara sintetis: suara “Heart” dari Kokoro, buatan hexgrad.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Perangkat lunak bebas</translation>
    </message>
    <message>
        <source>Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU LGPL, version 3: they are separate files, which you may replace.</source>
        <translation>Ghosthouse memakai Python, Qt, PySide6, dan perangkat lunak bebas lain. Qt dan PySide6 berlisensi GNU LGPL versi 3: keduanya berupa file terpisah yang boleh kamu ganti.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisensi</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versi {version}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Pembuat</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Teks lisensi</translation>
    </message>
    <message>
        <source>Previous licence</source>
        <extracomment>Buttons that show another licence text.</extracomment>
        <translation>Lisensi sebelumnya</translation>
    </message>
    <message>
        <source>Next licence</source>
        <translation>Lisensi berikutnya</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>It is not a Ghosthouse backup.</source>
        <translation>Ini bukan cadangan Ghosthouse.</translation>
    </message>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Cadangannya rusak atau tidak lengkap.</translation>
    </message>
    <message>
        <source>There was no backup to repair it from.</source>
        <translation>Tak ada cadangan untuk memperbaikinya.</translation>
    </message>
    <message>
        <source>People, games and stars were brought back from “{name}”.</source>
        <translation>Orang, permainan, dan bintang dipulihkan dari “{name}”.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Cadangan</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Cadangkan</translation>
    </message>
    <message>
        <source>It holds all your people, games, stars and houses.</source>
        <translation>Isinya semua data orang, permainan, bintang, dan rumahmu.</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Cadangan sudah disimpan</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Pulihkan</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Tak ada yang diubah</translation>
    </message>
    <message>
        <source>Its people, games and houses were added. Nothing was removed.</source>
        <translation>Orang, permainan, dan rumah di dalamnya sudah ditambahkan. Tak ada yang dihapus.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Cadangan sudah dipulihkan</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>%n lagi</numerusform>
        </translation>
    </message>
    <message>
        <source>Last one!</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: one candy is left. Keep it very short.</extracomment>
        <translation>Satu lagi!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Again</source>
        <extracomment>A button: another hunt at the same level.</extracomment>
        <translation>Lagi</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Naik level</translation>
    </message>
    <message>
        <source>Give up your hunt?</source>
        <translation>Berhenti berburu?</translation>
    </message>
    <message>
        <source>It will not count.</source>
        <extracomment>&quot;It&quot; is the unfinished hunt.</extracomment>
        <translation>Perburuan ini tidak dihitung.</translation>
    </message>
    <message>
        <source>New hunt</source>
        <translation>Perburuan baru</translation>
    </message>
    <message>
        <source>Being a ghost</source>
        <extracomment>A button: on to the part of the lesson about playing a ghost.</extracomment>
        <translation>Jadi hantu</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <extracomment>The three levels of Hunt alone, from easy to hard.</extracomment>
        <translation>Malam tenang</translation>
    </message>
    <message>
        <source>A restless night</source>
        <translation>Malam gelisah</translation>
    </message>
    <message>
        <source>The witching hour</source>
        <extracomment>Midnight, when ghosts are about. The name of the hardest level.</extracomment>
        <translation>Malam keramat</translation>
    </message>
    <message>
        <source>Find a good ghost: ask one if another is evil.</source>
        <translation>Cari hantu baik: tanya satu tokoh, apa tokoh lain jahat.</translation>
    </message>
    <message>
        <source>A good ghost’s NO is true. Check each YES!</source>
        <translation>Kalau hantu baik menjawab TIDAK, itu benar. Periksa tiap YA!</translation>
    </message>
    <message>
        <source>Two characters tell the same lies.</source>
        <translation>Ada dua tokoh yang bohongnya sama.</translation>
    </message>
    <message>
        <source>Only the spirit lies.</source>
        <translation>Hanya roh yang bohong.</translation>
    </message>
    <message>
        <source>It can make NO sound like YES.</source>
        <extracomment>&quot;It&quot; is the evil spirit, here and in the next.</extracomment>
        <translation>Roh bisa mengubah TIDAK jadi YA.</translation>
    </message>
    <message>
        <source>It lies for two characters.</source>
        <extracomment>&quot;It&quot; is the spirit, who knocks for both.</extracomment>
        <translation>Roh berbohong untuk dua tokoh.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pertanyaan</numerusform>
        </translation>
    </message>
    <message>
        <source>The spirit keeps to one false story.</source>
        <translation>Roh berpegang pada satu cerita palsu.</translation>
    </message>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>Roh bisa menambah ketukan %n kali.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Roh bisa menipu dengan garukan %n kali.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once in {count} answers a good ghost knocks wrongly, and scratches.</source>
        <translation>Sekali dalam {count} jawaban, hantu baik salah ketuk, lalu menggaruk.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Belum dimainkan</translation>
    </message>
    <message>
        <source>Won: {wins} of {hunts}</source>
        <translation>Menang: {wins} dari {hunts}</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Rekor: %n pertanyaan</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunt: “{house}”</source>
        <translation>Perburuan berikutnya: “{house}”</translation>
    </message>
    <message>
        <source>The candle is out</source>
        <extracomment>The candle burns down as the questions are used up.</extracomment>
        <translation>Lilinnya padam</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>Sisa %n pertanyaan</numerusform>
        </translation>
    </message>
    <message>
        <source>No questions left.</source>
        <translation>Pertanyaan habis.</translation>
    </message>
</context>
<context>
    <name>BooAnswer</name>
    <message>
        <source>The room</source>
        <translation>Ruangannya</translation>
    </message>
    <message>
        <source>The year</source>
        <translation>Tahunnya</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>The hunters named this part of the answer correctly.</extracomment>
        <translation>Benar!</translation>
    </message>
    <message>
        <source>Not {guess}</source>
        <extracomment>The character, room or year that the hunters wrongly named.</extracomment>
        <translation>Bukan {guess}</translation>
    </message>
    <message>
        <source>The evil spirit</source>
        <translation>Roh jahat</translation>
    </message>
    <message>
        <source>For ghosts only</source>
        <extracomment>Only the people who play the ghosts may look.</extracomment>
        <translation>Khusus hantu</translation>
    </message>
</context>
<context>
    <name>BooCard</name>
    <message>
        <source>The five years, earliest first</source>
        <translation>Lima tahunnya, dari yang paling awal</translation>
    </message>
    <message>
        <source>Several hunters ask in turn, and agree on one answer.</source>
        <translation>Kalau pemburunya banyak, bertanyalah bergiliran, lalu sepakati satu jawaban.</translation>
    </message>
    <message>
        <source>The hunter names all three, just once. If time runs out first, the spirit wins.</source>
        <translation>Pemburu menebak ketiganya, sekali saja. Kalau waktu habis duluan, roh menang.</translation>
    </message>
    <message>
        <source>The secret</source>
        <extracomment>A heading: what the hunter must find out.</extracomment>
        <translation>Rahasia</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>Pemburu</translation>
    </message>
    <message>
        <source>Take five coins of different years. The hunter notes the years, and looks away.</source>
        <translation>Ambil lima koin yang berbeda tahun. Pemburu mencatat tahunnya, lalu berbalik.</translation>
    </message>
    <message>
        <source>The ghosts silently agree on a year, and lay one coin on each character, year down.</source>
        <translation>Para hantu diam-diam menyepakati satu tahun, lalu menaruh satu koin di tiap tokoh, dengan tahun menghadap ke bawah.</translation>
    </message>
    <message>
        <source>Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil spirit. If nobody does, the last to draw swaps for it.</source>
        <translation>Tiap hantu mengambil koin, menunjukkannya, dan memerankan tokoh itu. Yang mendapat tahun tadi jadi roh jahat. Kalau tak ada, pengambil terakhir menukar koinnya dengan koin itu.</translation>
    </message>
    <message>
        <source>The spirit points at the room with the safe. The hunter has 20 minutes.</source>
        <translation>Roh menunjuk ruangan tempat brankas. Pemburu punya 20 menit.</translation>
    </message>
    <message>
        <source>Without a computer</source>
        <translation>Tanpa komputer</translation>
    </message>
</context>
<context>
    <name>BooCards</name>
    <message>
        <source>crossed off</source>
        <extracomment>For screen readers, of any card. So are &quot;starred&quot; and &quot;chosen&quot;.</extracomment>
        <translation>dicoret</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>berbintang</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>dipilih</translation>
    </message>
    <message>
        <source>in the question</source>
        <extracomment>Said of a card that the question asks about.</extracomment>
        <translation>ditanyakan</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Tokoh</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Ruangan</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Tahun</translation>
    </message>
</context>
<context>
    <name>BooClock</name>
    <message>
        <source>Time left: {time}</source>
        <translation>Sisa waktu: {time}</translation>
    </message>
    <message>
        <source>Paused while the computer slept</source>
        <translation>Dijeda saat komputer tidur</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>−1 min</source>
        <extracomment>Keep it as short as the English.</extracomment>
        <translation>−1 mnt</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 mnt</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>Kurangi semenit</translation>
    </message>
    <message>
        <source>One minute more</source>
        <extracomment>A button: add a minute to the clock.</extracomment>
        <translation>Tambah semenit</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Matikan alarm</translation>
    </message>
    <message>
        <source>The clock has stopped</source>
        <translation>Waktu dihentikan</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <extracomment>The system shows this as the reason why the display stays on.</extracomment>
        <translation>Waktu sedang berjalan</translation>
    </message>
</context>
<context>
    <name>BooDeal</name>
    <message>
        <source>Cover</source>
        <extracomment>A button, and a verb: hide the secrets. Keep it short.</extracomment>
        <translation>Tutupi</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A button: &quot;it&quot; is the coin that was just taken.</extracomment>
        <translation>Taruh lagi</translation>
    </message>
    <message>
        <source>Which year opens the safe?</source>
        <translation>Tahun berapa yang membuka brankas?</translation>
    </message>
    <message>
        <source>Agree by pointing. Whoever draws it is evil.</source>
        <extracomment>The ghosts silently choose a year. To draw is to pick the coin of that year by chance.</extracomment>
        <translation>Pilih dengan menunjuk. Yang dapat koin itu jadi roh jahat.</translation>
    </message>
    <message>
        <source>{year} opens the safe.</source>
        <translation>Tahun {year} membuka brankas.</translation>
    </message>
    <message>
        <source>Pick a character’s coin.</source>
        <translation>Pilih koin salah satu tokoh.</translation>
    </message>
    <message>
        <source>{player} takes the coin on {character}.</source>
        <translation>{player} mengambil koin {character}.</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <extracomment>A button: &quot;it&quot; is a coin.</extracomment>
        <translation>Balik koinnya</translation>
    </message>
    <message>
        <source>Who plays whom?</source>
        <extracomment>Which person acts which character.</extracomment>
        <translation>Siapa jadi siapa?</translation>
    </message>
    <message>
        <source>Nobody drew it, so {player} is evil.</source>
        <extracomment>&quot;It&quot; is the coin with the agreed year. If need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>Tak ada yang dapat, jadi {player} yang jahat.</translation>
    </message>
    <message>
        <source>{player} is evil!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;is the evil spirit&quot;.</extracomment>
        <translation>{player} jadi roh jahat!</translation>
    </message>
    <message>
        <source>Pick a room for the safe.</source>
        <translation>Pilih ruangan untuk brankas.</translation>
    </message>
    <message>
        <source>The safe: {room}. The year: {year}.</source>
        <extracomment>Reads back the room in which the evil spirit has hidden the safe.</extracomment>
        <translation>Brankas: {room}. Tahun: {year}.</translation>
    </message>
    <message>
        <source>We are ready</source>
        <translation>Kami siap</translation>
    </message>
    <message>
        <source>Keep this room, or point at another.</source>
        <extracomment>Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.</extracomment>
        <translation>Pakai ruangan ini, atau tunjuk yang lain.</translation>
    </message>
    <message>
        <source>A photo of this lets you check during the hunt.</source>
        <extracomment>&quot;This&quot; is the card with the round&apos;s secrets.</extracomment>
        <translation>Ambil fotonya, supaya bisa dicek selama perburuan.</translation>
    </message>
    <message>
        <source>Hide the secrets</source>
        <translation>Sembunyikan rahasia</translation>
    </message>
    <message>
        <source>Always answer for: {names}</source>
        <extracomment>The characters who have no player. Nobody else answers for them.</extracomment>
        <translation>Selalu jawab untuk: {names}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}. The year is {year}.</source>
        <translation>Roh jahatnya {character}. Tahunnya {year}.</translation>
    </message>
</context>
<context>
    <name>BooDeclare</name>
    <message>
        <source>Your answer</source>
        <translation>Jawabanmu</translation>
    </message>
    <message>
        <source>That is it!</source>
        <extracomment>A button: this is my final answer. Keep it short.</extracomment>
        <translation>Yakin!</translation>
    </message>
    <message>
        <source>Back to the hunt</source>
        <translation>Kembali berburu</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <extracomment>&quot;It&quot; is the hunter&apos;s answer.</extracomment>
        <translation>Ucapkan keras-keras.</translation>
    </message>
    <message>
        <source>You have only one try.</source>
        <translation>Kesempatanmu cuma sekali.</translation>
    </message>
    <message>
        <source>Who is evil? Pick a character.</source>
        <translation>Siapa yang jahat? Pilih tokoh.</translation>
    </message>
    <message>
        <source>Where is the safe? Pick a room.</source>
        <translation>Di mana brankasnya? Pilih ruangan.</translation>
    </message>
    <message>
        <source>Which year opens it? Pick a coin.</source>
        <translation>Tahun berapa kuncinya? Pilih koin.</translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message>
        <source>Character name</source>
        <translation>Nama tokoh</translation>
    </message>
    <message>
        <source>What do they wear?</source>
        <extracomment>&quot;They&quot; is one character, of either gender.</extracomment>
        <translation>Dia memakai apa?</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>tanpa gambar</translation>
    </message>
    <message>
        <source>A picture shows only if it matches the ticks.</source>
        <extracomment>The ticks mark what the character wears.</extracomment>
        <translation>Gambar hanya muncul kalau cocok dengan centangnya.</translation>
    </message>
    <message>
        <source>House editor</source>
        <translation>Editor rumah</translation>
    </message>
    <message>
        <source>House name</source>
        <translation>Nama rumah</translation>
    </message>
    <message>
        <source>Floors</source>
        <extracomment>A tab: the storeys of the house. Keep it short.</extracomment>
        <translation>Lantai</translation>
    </message>
    <message>
        <source>More advice</source>
        <translation>Saran lain</translation>
    </message>
    <message>
        <source>Type something else</source>
        <translation>Ketik yang lain</translation>
    </message>
    <message>
        <source>Only {most} fit. Untick one first.</source>
        <extracomment>Of the things in a room, or of what a character wears.</extracomment>
        <translation>Cuma muat {most}. Hapus satu centang dulu.</translation>
    </message>
    <message>
        <source>Floor {number}</source>
        <translation>Lantai {number}</translation>
    </message>
    <message>
        <source>Floor name</source>
        <translation>Nama lantai</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Tambah lantai</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>A button, for a room or a floor.</extracomment>
        <translation>Naikkan</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Turunkan</translation>
    </message>
    <message>
        <source>Remove floor and rooms</source>
        <translation>Hapus lantai dan isinya</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Tanpa nama</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Tambah ruangan</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Hapus ruangan</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Geser ke kiri</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Geser ke kanan</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>Nama ruangan</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>boleh kosong</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>A part of a large house, such as the west wing.</extracomment>
        <translation>Sayap</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Of a house: the front or the back.</extracomment>
        <translation>Sisi</translation>
    </message>
    <message>
        <source>What is in it?</source>
        <translation>Apa isinya?</translation>
    </message>
    <message>
        <source>Wing and side</source>
        <extracomment>Opens two fields: the wing of the house that a room is in, and its side (front or back).</extracomment>
        <translation>Sayap dan sisi</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>What stands in a room: a cat, a clock, a fridge.</extracomment>
        <translation>Benda</translation>
    </message>
    <message>
        <source>Furnish it for me</source>
        <extracomment>A button: the app puts things into all the rooms of the house.</extracomment>
        <translation>Tolong isikan</translation>
    </message>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Ruangan mana pun ketemu dalam %n pertanyaan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put each thing in half the rooms.</source>
        <translation>Taruh tiap benda di separuh jumlah ruangan.</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Bintang: {count} dari {most}</translation>
    </message>
    <message>
        <source>List the rooms</source>
        <translation>Tulis daftar ruangan</translation>
    </message>
    <message>
        <source>Bedroom
Bathroom

Kitchen
Hall</source>
        <extracomment>An example of a list of rooms. Keep the empty line, which divides two floors.</extracomment>
        <translation>Kamar tidur
Kamar mandi

Dapur
Ruang tamu</translation>
    </message>
    <message>
        <source>One to a line, top floor first. An empty line starts a new floor.</source>
        <translation>Satu per baris, dari lantai teratas. Baris kosong memulai lantai baru.</translation>
    </message>
    <message>
        <source>Furnish the rooms</source>
        <translation>Isi ruangannya</translation>
    </message>
    <message>
        <source>Dime {number}</source>
        <extracomment>The real game comes with five US dimes. Say &quot;coin&quot; if that word is unknown.</extracomment>
        <translation>Koin {number}</translation>
    </message>
    <message>
        <source>New years every round</source>
        <extracomment>A button: the app picks different years for the coins each round.</extracomment>
        <translation>Tahun diganti tiap ronde</translation>
    </message>
    <message>
        <source>Which years are on your dimes?</source>
        <translation>Tahun berapa saja di koinmu?</translation>
    </message>
    <message>
        <source>Leave them empty for new years every round.</source>
        <translation>Kosongkan supaya tahunnya berganti tiap ronde.</translation>
    </message>
</context>
<context>
    <name>BooEmblems</name>
    <message>
        <source>sun</source>
        <translation>matahari</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>bulan</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>hati</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>mahkota</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>Of a tree.</extracomment>
        <translation>daun</translation>
    </message>
</context>
<context>
    <name>BooFeatures</name>
    <message>
        <source>cat</source>
        <extracomment>Each thing&apos;s name must also be among its words in resources/picture-words.</extracomment>
        <translation>kucing</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>anjing</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>kelinci</translation>
    </message>
    <message>
        <source>goldfish</source>
        <translation>ikan mas</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>burung</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>boneka beruang</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>boneka</translation>
    </message>
    <message>
        <source>ball</source>
        <extracomment>A football.</extracomment>
        <translation>bola</translation>
    </message>
    <message>
        <source>building bricks</source>
        <extracomment>A child&apos;s toy blocks.</extracomment>
        <translation>balok susun</translation>
    </message>
    <message>
        <source>rubber duck</source>
        <translation>bebek karet</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>toy train</source>
        <translation>kereta mainan</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosaurus</translation>
    </message>
    <message>
        <source>balloon</source>
        <extracomment>A party balloon on a string.</extracomment>
        <translation>balon</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>drum</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitar</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>TV</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>komputer</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>telepon</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>kulkas</translation>
    </message>
    <message>
        <source>oven</source>
        <extracomment>A kitchen cooker with an oven.</extracomment>
        <translation>kompor</translation>
    </message>
    <message>
        <source>washing machine</source>
        <translation>mesin cuci</translation>
    </message>
    <message>
        <source>vacuum cleaner</source>
        <translation>penyedot debu</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>sepeda</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>jam</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>cermin</translation>
    </message>
    <message>
        <source>fireplace</source>
        <translation>perapian</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>lampu</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>A plant in a pot.</extracomment>
        <translation>tanaman</translation>
    </message>
    <message>
        <source>books</source>
        <translation>buku</translation>
    </message>
    <message>
        <source>painting</source>
        <extracomment>A picture in a frame.</extracomment>
        <translation>lukisan</translation>
    </message>
    <message>
        <source>globe</source>
        <extracomment>A globe of the world, on a stand.</extracomment>
        <translation>bola dunia</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>payung</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>tas sekolah</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>ranjang</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>sofa</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>kursi</translation>
    </message>
    <message>
        <source>table</source>
        <translation>meja</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>kue</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>apel</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>pisang</translation>
    </message>
    <message>
        <source>pumpkin</source>
        <translation>labu</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>teko</translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message>
        <source>Somebody must hunt.</source>
        <translation>Harus ada yang berburu.</translation>
    </message>
    <message>
        <source>Somebody must be a ghost.</source>
        <translation>Harus ada yang jadi hantu.</translation>
    </message>
    <message>
        <source>Five ghosts at most. The others hunt together.</source>
        <translation>Paling banyak lima hantu. Sisanya berburu bersama.</translation>
    </message>
    <message>
        <source>Is everybody here?</source>
        <translation>Semua sudah kumpul?</translation>
    </message>
    <message>
        <source>No name yet: {names}</source>
        <extracomment>{names} is a list such as &quot;Player 3 and Player 4&quot;.</extracomment>
        <translation>Belum bernama: {names}</translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>Kami %n orang</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nama pemain {number}</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>This person takes no part in the next round.</extracomment>
        <translation>Istirahat</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Pemburu</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Hantu</translation>
    </message>
    <message>
        <source>Role: {player}</source>
        <translation>Peran: {player}</translation>
    </message>
    <message>
        <source>Remove {player}</source>
        <translation>Hapus {player}</translation>
    </message>
    <message>
        <source>One point less: {player}</source>
        <translation>Kurangi satu poin: {player}</translation>
    </message>
    <message>
        <source>One point more: {player}</source>
        <translation>Tambah satu poin: {player}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Tambah pemain</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>People. Keep it short.</extracomment>
        <translation>Berapa orang?</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronde</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>How many rounds the evening has. Keep it short.</extracomment>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Deal for us</source>
        <extracomment>The app gives out the roles.</extracomment>
        <translation>Bagikan peran</translation>
    </message>
    <message>
        <source>We draw the coins ourselves</source>
        <extracomment>The ghosts pick their characters by turning over coins on the screen.</extracomment>
        <translation>Kami undi koinnya sendiri</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Pilihan</translation>
    </message>
    <message>
        <source>House: {name}</source>
        <translation>Rumah: {name}</translation>
    </message>
    <message>
        <source>More ghosts are more fun.</source>
        <translation>Makin banyak hantu, makin seru.</translation>
    </message>
    <message>
        <source>A young child will not be the spirit.</source>
        <translation>Anak kecil tak akan jadi roh.</translation>
    </message>
    <message>
        <source>Anyone may be the spirit, even a young child.</source>
        <translation>Siapa pun bisa jadi roh, anak kecil juga.</translation>
    </message>
    <message>
        <source>Agree who is which picture.</source>
        <translation>Sepakati gambar masing-masing.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poin</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHelp</name>
    <message>
        <source>How to play</source>
        <translation>Cara main</translation>
    </message>
</context>
<context>
    <name>BooHouse</name>
    <message>
        <source>The next round is in “{house}”.</source>
        <translation>Ronde berikutnya di “{house}”.</translation>
    </message>
    <message>
        <source>Open a house</source>
        <translation>Buka rumah</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Simpan kartu</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>File PDF</translation>
    </message>
    <message>
        <source>No printer is set up. Save a PDF instead?</source>
        <translation>Belum ada printer. Simpan sebagai PDF saja?</translation>
    </message>
    <message>
        <source>The printer did not take it. Save a PDF instead?</source>
        <translation>Printer tidak mau mencetak. Simpan sebagai PDF saja?</translation>
    </message>
    <message>
        <source>The card was not printed</source>
        <translation>Kartu tidak tercetak</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Simpan PDF…</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Rumah</translation>
    </message>
    <message>
        <source>That file was not saved</source>
        <translation>File itu tidak tersimpan</translation>
    </message>
    <message>
        <source>Saved as “{file}” in {folder}</source>
        <translation>Disimpan sebagai “{file}” di {folder}</translation>
    </message>
    <message>
        <source>Open a house…</source>
        <translation>Buka rumah…</translation>
    </message>
    <message>
        <source>Export the house…</source>
        <translation>Ekspor rumah…</translation>
    </message>
    <message>
        <source>Print the card…</source>
        <extracomment>The card is a sheet that shows the house, its characters and the rules.</extracomment>
        <translation>Cetak kartu…</translation>
    </message>
    <message>
        <source>This round: “{now}”. Next round: “{later}”.</source>
        <translation>Ronde ini: “{now}”. Ronde berikutnya: “{later}”.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <extracomment>The printed sheet that shows the house.</extracomment>
        <translation>Kartu yang mana?</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Ronde ini</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Ronde berikutnya</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Disimpan sebagai “{file}”.</translation>
    </message>
</context>
<context>
    <name>BooHouseAdvice</name>
    <message>
        <source>Every room has “{feature}”, so that is no clue.</source>
        <translation>Semua ruangan punya “{feature}”, jadi itu bukan petunjuk.</translation>
    </message>
    <message>
        <source>Every character has “{trait}”, so that is no clue.</source>
        <translation>Semua tokoh punya “{trait}”, jadi itu bukan petunjuk.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” wear the same. Only their names differ.</source>
        <translation>“{one}” dan “{other}” berdandan sama. Cuma namanya yang beda.</translation>
    </message>
    <message>
        <source>So few rooms make a short hunt. Try about eight.</source>
        <translation>Ruangan sedikit, perburuan cepat selesai. Coba sekitar delapan.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” are nearly the same.</source>
        <translation>“{one}” dan “{other}” hampir sama.</translation>
    </message>
</context>
<context>
    <name>BooHouseFaults</name>
    <message>
        <source>A house has at most {most} rooms.</source>
        <translation>Satu rumah paling banyak {most} ruangan.</translation>
    </message>
    <message>
        <source>Give the house a name.</source>
        <translation>Beri nama rumahnya.</translation>
    </message>
    <message>
        <source>Give this character a name.</source>
        <translation>Beri nama tokoh ini.</translation>
    </message>
    <message>
        <source>{limit} Each empty line starts a new floor.</source>
        <extracomment>{limit} is the whole sentence &quot;A house has at most 4 floors.&quot;</extracomment>
        <translation>{limit} Tiap baris kosong memulai lantai baru.</translation>
    </message>
    <message>
        <source>A house needs at least two rooms.</source>
        <translation>Rumah perlu paling sedikit dua ruangan.</translation>
    </message>
    <message>
        <source>Give this room a name.</source>
        <translation>Beri nama ruangan ini.</translation>
    </message>
    <message>
        <source>Give this floor a name.</source>
        <translation>Beri nama lantai ini.</translation>
    </message>
    <message>
        <source>Each dime needs a four-digit year, such as 1984.</source>
        <translation>Tiap koin perlu tahun empat angka, misalnya 1984.</translation>
    </message>
    <message>
        <source>Two dimes are from {year}. Change one.</source>
        <translation>Ada dua koin tahun {year}. Ganti salah satu.</translation>
    </message>
</context>
<context>
    <name>BooHouseFile</name>
    <message>
        <source>“{text}” is longer than {most} letters.</source>
        <translation>“{text}” lebih dari {most} huruf.</translation>
    </message>
    <message>
        <source>The name “{name}” is used twice.</source>
        <translation>Nama “{name}” dipakai dua kali.</translation>
    </message>
    <message>
        <source>A house has at most {most} floors.</source>
        <translation>Satu rumah paling banyak {most} lantai.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>“{key}” ditulis dua kali.</translation>
    </message>
    <message>
        <source>“{key}” is missing or empty.</source>
        <translation>“{key}” tidak ada atau kosong.</translation>
    </message>
    <message>
        <source>“{key}” lists more than {most}.</source>
        <translation>Isi “{key}” lebih dari {most}.</translation>
    </message>
    <message>
        <source>Begin each one with [[{key}]], in double brackets.</source>
        <translation>Awali masing-masing dengan [[{key}]], dalam kurung siku ganda.</translation>
    </message>
    <message>
        <source>“{key}” must be text in quotes.</source>
        <translation>“{key}” harus berupa teks dalam tanda kutip.</translation>
    </message>
    <message>
        <source>Write version = {version}.</source>
        <translation>Tulis version = {version}.</translation>
    </message>
    <message>
        <source>Give five different four-digit years.</source>
        <translation>Tulis lima tahun berbeda, masing-masing empat angka.</translation>
    </message>
    <message>
        <source>A house needs {fewest} to {most} [[room]] entries, not {count}.</source>
        <translation>Rumah perlu {fewest} sampai {most} entri [[room]], bukan {count}.</translation>
    </message>
    <message>
        <source>A house needs five [[character]] entries, not {count}.</source>
        <translation>Rumah perlu lima entri [[character]], bukan {count}.</translation>
    </message>
    <message>
        <source>No picture is called “{art}”. Remove this line, or use one of: {known}.</source>
        <translation>Tidak ada gambar bernama “{art}”. Hapus baris ini, atau pakai salah satu: {known}.</translation>
    </message>
    <message>
        <source>A house has at most {most} letters.</source>
        <translation>Satu rumah paling banyak {most} huruf.</translation>
    </message>
    <message>
        <source>A line has at most {most} letters.</source>
        <translation>Satu baris paling banyak {most} huruf.</translation>
    </message>
    <message>
        <source>“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?</source>
        <translation>“{text}” ditulis dua kali. Apa baris [[room]] atau [[character]] di atasnya terlewat?</translation>
    </message>
    <message>
        <source>A list at or before “{text}” lacks a comma or its closing bracket.</source>
        <translation>Daftar pada atau sebelum “{text}” kurang koma atau kurung tutup.</translation>
    </message>
    <message>
        <source>“{text}” cannot be read. Write name = &quot;Attic&quot;, with both quotes.</source>
        <translation>“{text}” tidak terbaca. Tulis name = &quot;Loteng&quot;, dengan kedua tanda kutipnya.</translation>
    </message>
</context>
<context>
    <name>BooHouseName</name>
    <message>
        <source>Hollow Manor</source>
        <translation>Puri Sunyi</translation>
    </message>
    <message>
        <source>Pumpkin Cottage</source>
        <translation>Pondok Labu</translation>
    </message>
    <message>
        <source>Moonlight School</source>
        <translation>Sekolah Purnama</translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>%n hantu di belakangmu</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hunter</source>
        <translation>Pemburu berikutnya</translation>
    </message>
    <message>
        <source>Peek…</source>
        <extracomment>A button: the ghosts look at the secret again. Keep it short.</extracomment>
        <translation>Intip…</translation>
    </message>
    <message>
        <source>One coin fewer</source>
        <extracomment>A button that changes the count of thrown coins.</extracomment>
        <translation>Kurangi satu koin</translation>
    </message>
    <message>
        <source>One coin more</source>
        <translation>Tambah satu koin</translation>
    </message>
    <message>
        <source>One scratch fewer</source>
        <translation>Kurangi satu garukan</translation>
    </message>
    <message>
        <source>One scratch more</source>
        <translation>Tambah satu garukan</translation>
    </message>
    <message>
        <source>Coins thrown: {count} of {most}</source>
        <translation>Koin dilempar: {count} dari {most}</translation>
    </message>
    <message>
        <source>Scratches heard: {count}</source>
        <translation>Garukan terdengar: {count}</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>Perburuan</translation>
    </message>
    <message>
        <source>Three claps? A ghost needs another look.</source>
        <translation>Tiga tepukan? Ada hantu yang perlu mengintip.</translation>
    </message>
    <message>
        <source>Pick a card to cross it off.</source>
        <translation>Pilih kartu untuk mencoretnya.</translation>
    </message>
    <message>
        <source>{player} asks</source>
        <translation>{player} bertanya</translation>
    </message>
    <message>
        <source>I know!</source>
        <extracomment>The hunter is ready to name the evil spirit, the room and the year.</extracomment>
        <translation>Aku tahu!</translation>
    </message>
</context>
<context>
    <name>BooKeys</name>
    <message>
        <source>Ask a character</source>
        <translation>Tanya tokoh</translation>
    </message>
    <message>
        <source>In a question: type a word’s first letters</source>
        <translation>Saat bertanya: ketik huruf awal sebuah kata</translation>
    </message>
    <message>
        <source>After Enter: note one knock, or two</source>
        <translation>Setelah Enter: catat satu atau dua ketukan</translation>
    </message>
    <message>
        <source>In a question to the computer: pick a year</source>
        <translation>Saat bertanya ke komputer: pilih tahun</translation>
    </message>
    <message>
        <source>Note a coin or a scratch</source>
        <translation>Catat koin atau garukan</translation>
    </message>
    <message>
        <source>Believe or doubt the answer</source>
        <translation>Percayai atau ragukan jawaban</translation>
    </message>
    <message>
        <source>A minute more or less</source>
        <translation>Tambah atau kurangi semenit</translation>
    </message>
    <message>
        <source>Say the time (screen reader)</source>
        <translation>Sebutkan waktu (pembaca layar)</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Pindah ke kartu</translation>
    </message>
    <message>
        <source>Cross it off</source>
        <extracomment>&quot;It&quot; is a card, here and in &quot;Star it&quot; (mark it with a star).</extracomment>
        <translation>Coret</translation>
    </message>
    <message>
        <source>Star it</source>
        <translation>Beri bintang</translation>
    </message>
</context>
<context>
    <name>BooLearn</name>
    <message>
        <source>You are the hunter. Three years are crossed off already.</source>
        <extracomment>The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.</extracomment>
        <translation>Kamu pemburunya. Tiga pilihan tahun sudah dicoret.</translation>
    </message>
    <message>
        <source>Ask Gwen: is the safe upstairs?</source>
        <translation>Tanya Gwen: apa brankasnya di lantai atas?</translation>
    </message>
    <message>
        <source>But is it true?</source>
        <translation>Tapi, apa itu benar?</translation>
    </message>
    <message>
        <source>Ask Elmer the same question.</source>
        <translation>Tanyakan hal yang sama kepada Elmer.</translation>
    </message>
    <message>
        <source>So one of them lies!</source>
        <translation>Berarti salah satunya bohong!</translation>
    </message>
    <message>
        <source>Ask Art: is Cora evil?</source>
        <translation>Tanya Agus: apa Kora jahat?</translation>
    </message>
    <message>
        <source>If Cora were evil, Art would be good, and say yes. Trust Cora!</source>
        <translation>Kalau Kora jahat, Agus pasti baik dan menjawab “ya”. Percayai Kora!</translation>
    </message>
    <message>
        <source>Ask Elmer: are you evil?</source>
        <translation>Tanya Elmer: apa kamu jahat?</translation>
    </message>
    <message>
        <source>So Elmer is the spirit.</source>
        <translation>Berarti Elmer roh jahatnya.</translation>
    </message>
    <message>
        <source>Believe the coin.</source>
        <translation>Percayai koinnya.</translation>
    </message>
    <message>
        <source>Only one is evil. So Gwen is good, and tells the truth.</source>
        <translation>Yang jahat cuma satu. Berarti Gwen baik, dan jujur.</translation>
    </message>
    <message>
        <source>Believe her answer.</source>
        <translation>Percayai jawabannya.</translation>
    </message>
    <message>
        <source>Now find the room.</source>
        <translation>Sekarang cari ruangannya.</translation>
    </message>
    <message>
        <source>Ask Cora about the cat, then a wing. Believe each answer.</source>
        <extracomment>A wing of the house: west or east.</extracomment>
        <translation>Tanya Kora soal kucing, lalu sayap rumah. Percayai tiap jawaban.</translation>
    </message>
    <message>
        <source>You have the room!</source>
        <translation>Ruangannya ketemu!</translation>
    </message>
    <message>
        <source>Ask Cora about a year, and believe her.</source>
        <translation>Tanya Kora soal tahun, lalu percayai dia.</translation>
    </message>
    <message>
        <source>Time to name all three. You have only one try.</source>
        <translation>Saatnya menebak ketiganya. Kesempatanmu cuma sekali.</translation>
    </message>
    <message>
        <source>Press “I know!”</source>
        <extracomment>“I know!” is the button that ends the hunt.</extracomment>
        <translation>Tekan “Aku tahu!”</translation>
    </message>
    <message>
        <source>Save that question for later.</source>
        <translation>Simpan pertanyaan itu untuk nanti.</translation>
    </message>
</context>
<context>
    <name>BooNames</name>
    <message>
        <source>Art</source>
        <extracomment>A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.</extracomment>
        <translation>Agus</translation>
    </message>
    <message>
        <source>Cora</source>
        <extracomment>A woman.</extracomment>
        <translation>Kora</translation>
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
        <translation>Pilih kartu, atau ketik</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Pertanyaanmu</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Kata</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A button that puts the question to a ghost.</extracomment>
        <translation>Tanya</translation>
    </message>
    <message>
        <source>Pick a card or a word.</source>
        <translation>Pilih kartu atau kata.</translation>
    </message>
    <message>
        <source>Ask {name}</source>
        <translation>Tanya {name}</translation>
    </message>
    <message>
        <source>{number}. {question} {answer}</source>
        <extracomment>An entry of the notebook: &quot;3. Cora, is the safe upstairs? The answer was NO.&quot;</extracomment>
        <translation>{number}. {question} {answer}</translation>
    </message>
    <message>
        <source>It does not fit with: {numbers}.</source>
        <extracomment>{numbers} lists one or more entries of the notebook: 2, 5.</extracomment>
        <translation>Tidak cocok dengan: {numbers}.</translation>
    </message>
    <message>
        <source>You believe it.</source>
        <translation>Kamu percaya ini.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>Change this answer</source>
        <translation>Ubah jawaban ini</translation>
    </message>
    <message>
        <source>Who do you ask?</source>
        <translation>Mau tanya siapa?</translation>
    </message>
    <message>
        <source>Who did you ask?</source>
        <translation>Tadi tanya siapa?</translation>
    </message>
    <message>
        <source>Afterwards, see every lie.</source>
        <translation>Nanti semua kebohongan terlihat.</translation>
    </message>
    <message>
        <source>Change answer {number}</source>
        <translation>Ubah jawaban {number}</translation>
    </message>
    <message>
        <source>The notebook is full. Remove an answer first.</source>
        <translation>Catatan penuh. Hapus satu jawaban dulu.</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <extracomment>A button: stop believing this answer. Keep it short.</extracomment>
        <translation>Ragukan</translation>
    </message>
    <message>
        <source>Cross off what this rules out</source>
        <translation>Coret yang jadi tidak mungkin</translation>
    </message>
    <message>
        <source>A coin followed</source>
        <translation>Disusul koin</translation>
    </message>
    <message>
        <source>A scratch followed</source>
        <translation>Disusul garukan</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Hapus jawaban ini</translation>
    </message>
    <message>
        <source>Believe the coin</source>
        <extracomment>A button: take this answer as a lie, since a coin followed it. Keep it short.</extracomment>
        <translation>Percayai koin</translation>
    </message>
    <message>
        <source>Believe it</source>
        <extracomment>A button: take this answer as true, and cross cards off. Keep it short.</extracomment>
        <translation>Percayai</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>Short labels for two buttons, which note that a coin or scratching followed an answer.</extracomment>
        <translation>Koin</translation>
    </message>
    <message>
        <source>Scratch</source>
        <extracomment>A noun: the sound of fingernails on the table. Keep it short.</extracomment>
        <translation>Garukan</translation>
    </message>
    <message>
        <source>{answer}, then a coin: a lie.</source>
        <extracomment>{answer} is YES or NO, here and in the next.</extracomment>
        <translation>{answer}, lalu koin: bohong.</translation>
    </message>
    <message>
        <source>{answer}, then a scratch: it does not count.</source>
        <translation>{answer}, lalu garukan: batal.</translation>
    </message>
    <message>
        <source>The answer was {answer}.</source>
        <extracomment>{answer} is YES or NO.</extracomment>
        <translation>Jawabannya {answer}.</translation>
    </message>
    <message>
        <source>≠  The coin after answer {one} shows answer {other} is false too.</source>
        <translation>≠  Koin setelah jawaban {one} berarti jawaban {other} juga bohong.</translation>
    </message>
    <message>
        <source>≠  Answers {one} and {other} cannot both be true.</source>
        <translation>≠  Jawaban {one} dan {other} tak mungkin sama-sama benar.</translation>
    </message>
    <message>
        <source>You believe answer {number}. Both cannot be true: doubt it first.</source>
        <extracomment>{number} is another entry of the notebook. &quot;Doubt&quot; is the word on the button that takes a belief back.</extracomment>
        <translation>Kamu percaya jawaban {number}. Tak mungkin keduanya benar: ragukan dulu yang itu.</translation>
    </message>
    <message>
        <source>That would leave no card. Check your crosses.</source>
        <extracomment>The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.</extracomment>
        <translation>Nanti tak ada kartu tersisa. Periksa coretanmu.</translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message>
        <source>A peek for the ghosts</source>
        <translation>Hantu mau mengintip</translation>
    </message>
    <message>
        <source>Let the ghosts peek</source>
        <translation>Biarkan hantu mengintip</translation>
    </message>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Ditutup dalam %n detik.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPlaces</name>
    <message>
        <source>Upstairs</source>
        <translation>Lantai atas</translation>
    </message>
    <message>
        <source>Downstairs</source>
        <translation>Lantai bawah</translation>
    </message>
    <message>
        <source>West wing</source>
        <translation>Sayap barat</translation>
    </message>
    <message>
        <source>East wing</source>
        <translation>Sayap timur</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>The front of the house.</extracomment>
        <translation>Depan</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The back of the house.</extracomment>
        <translation>Belakang</translation>
    </message>
    <message>
        <source>Top floor</source>
        <translation>Lantai teratas</translation>
    </message>
    <message>
        <source>Middle floor</source>
        <translation>Lantai tengah</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Lantai dasar</translation>
    </message>
</context>
<context>
    <name>BooQuestion</name>
    <message>
        <source>{name}, is there a cat in the room with the safe?</source>
        <translation>{name}, apa ada kucing di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a dog in the room with the safe?</source>
        <translation>{name}, apa ada anjing di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a rabbit in the room with the safe?</source>
        <translation>{name}, apa ada kelinci di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a goldfish in the room with the safe?</source>
        <translation>{name}, apa ada ikan mas di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a bird in the room with the safe?</source>
        <translation>{name}, apa ada burung di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a teddy bear in the room with the safe?</source>
        <translation>{name}, apa ada boneka beruang di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a doll in the room with the safe?</source>
        <translation>{name}, apa ada boneka di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a ball in the room with the safe?</source>
        <translation>{name}, apa ada bola di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, are there building bricks in the room with the safe?</source>
        <translation>{name}, apa ada balok susun di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a rubber duck in the room with the safe?</source>
        <translation>{name}, apa ada bebek karet di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a robot in the room with the safe?</source>
        <translation>{name}, apa ada robot di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a toy train in the room with the safe?</source>
        <translation>{name}, apa ada kereta mainan di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a dinosaur in the room with the safe?</source>
        <translation>{name}, apa ada dinosaurus di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a balloon in the room with the safe?</source>
        <translation>{name}, apa ada balon di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a drum in the room with the safe?</source>
        <translation>{name}, apa ada drum di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a guitar in the room with the safe?</source>
        <translation>{name}, apa ada gitar di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a TV in the room with the safe?</source>
        <translation>{name}, apa ada TV di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a computer in the room with the safe?</source>
        <translation>{name}, apa ada komputer di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a telephone in the room with the safe?</source>
        <translation>{name}, apa ada telepon di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a fridge in the room with the safe?</source>
        <translation>{name}, apa ada kulkas di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there an oven in the room with the safe?</source>
        <translation>{name}, apa ada kompor di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a washing machine in the room with the safe?</source>
        <translation>{name}, apa ada mesin cuci di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a vacuum cleaner in the room with the safe?</source>
        <translation>{name}, apa ada penyedot debu di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a bicycle in the room with the safe?</source>
        <translation>{name}, apa ada sepeda di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a clock in the room with the safe?</source>
        <translation>{name}, apa ada jam di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a mirror in the room with the safe?</source>
        <translation>{name}, apa ada cermin di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a fireplace in the room with the safe?</source>
        <translation>{name}, apa ada perapian di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a lamp in the room with the safe?</source>
        <translation>{name}, apa ada lampu di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a plant in the room with the safe?</source>
        <translation>{name}, apa ada tanaman di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, are there books in the room with the safe?</source>
        <translation>{name}, apa ada buku di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a painting in the room with the safe?</source>
        <translation>{name}, apa ada lukisan di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a globe in the room with the safe?</source>
        <translation>{name}, apa ada bola dunia di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there an umbrella in the room with the safe?</source>
        <translation>{name}, apa ada payung di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a school bag in the room with the safe?</source>
        <translation>{name}, apa ada tas sekolah di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a piano in the room with the safe?</source>
        <translation>{name}, apa ada piano di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a bed in the room with the safe?</source>
        <translation>{name}, apa ada ranjang di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a sofa in the room with the safe?</source>
        <translation>{name}, apa ada sofa di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a chair in the room with the safe?</source>
        <translation>{name}, apa ada kursi di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a table in the room with the safe?</source>
        <translation>{name}, apa ada meja di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a cake in the room with the safe?</source>
        <translation>{name}, apa ada kue di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there an apple in the room with the safe?</source>
        <translation>{name}, apa ada apel di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a banana in the room with the safe?</source>
        <translation>{name}, apa ada pisang di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a pumpkin in the room with the safe?</source>
        <translation>{name}, apa ada labu di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is there a teapot in the room with the safe?</source>
        <translation>{name}, apa ada teko di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bedroom?</source>
        <extracomment>In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.</extracomment>
        <translation>{name}, apa brankasnya ada di kamar tidur?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the nursery?</source>
        <translation>{name}, apa brankasnya ada di kamar bayi?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the library?</source>
        <translation>{name}, apa brankasnya ada di ruang baca?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the studio?</source>
        <translation>{name}, apa brankasnya ada di studio?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the parlour?</source>
        <translation>{name}, apa brankasnya ada di ruang tamu?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the kitchen?</source>
        <translation>{name}, apa brankasnya ada di dapur?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the workshop?</source>
        <translation>{name}, apa brankasnya ada di bengkel?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the ballroom?</source>
        <translation>{name}, apa brankasnya ada di aula dansa?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playroom?</source>
        <translation>{name}, apa brankasnya ada di ruang main?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the bathroom?</source>
        <translation>{name}, apa brankasnya ada di kamar mandi?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the garden?</source>
        <translation>{name}, apa brankasnya ada di kebun?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the science lab?</source>
        <translation>{name}, apa brankasnya ada di lab IPA?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the music room?</source>
        <translation>{name}, apa brankasnya ada di ruang musik?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the classroom?</source>
        <translation>{name}, apa brankasnya ada di kelas?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the office?</source>
        <translation>{name}, apa brankasnya ada di kantor?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the toilet?</source>
        <translation>{name}, apa brankasnya ada di toilet?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the corridor?</source>
        <translation>{name}, apa brankasnya ada di lorong?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the gym?</source>
        <translation>{name}, apa brankasnya ada di ruang olahraga?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the canteen?</source>
        <translation>{name}, apa brankasnya ada di kantin?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the playground?</source>
        <translation>{name}, apa brankasnya ada di lapangan?</translation>
    </message>
    <message>
        <source>{name}, is the safe upstairs?</source>
        <translation>{name}, apa brankasnya ada di lantai atas?</translation>
    </message>
    <message>
        <source>{name}, is the safe downstairs?</source>
        <translation>{name}, apa brankasnya ada di lantai bawah?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the top floor?</source>
        <translation>{name}, apa brankasnya ada di lantai teratas?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the middle floor?</source>
        <translation>{name}, apa brankasnya ada di lantai tengah?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the ground floor?</source>
        <translation>{name}, apa brankasnya ada di lantai dasar?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the west wing?</source>
        <translation>{name}, apa brankasnya ada di sayap barat?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the east wing?</source>
        <translation>{name}, apa brankasnya ada di sayap timur?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the front of the house?</source>
        <translation>{name}, apa brankasnya ada di bagian depan rumah?</translation>
    </message>
    <message>
        <source>{name}, is the safe at the back of the house?</source>
        <translation>{name}, apa brankasnya ada di bagian belakang rumah?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a hat?</source>
        <translation>{name}, apa roh jahat memakai topi?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a bow tie?</source>
        <translation>{name}, apa roh jahat memakai dasi kupu-kupu?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear a flower?</source>
        <translation>{name}, apa roh jahat memakai bunga?</translation>
    </message>
    <message>
        <source>{name}, does the evil spirit wear glasses?</source>
        <translation>{name}, apa roh jahat memakai kacamata?</translation>
    </message>
    <message>
        <source>{name}, is the safe in the part of the house called “{word}”?</source>
        <extracomment>{word} is a family&apos;s own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.</extracomment>
        <translation>{name}, apa brankasnya ada di bagian “{word}”?</translation>
    </message>
    <message>
        <source>{name}, is the safe on the floor called “{word}”?</source>
        <translation>{name}, apa brankasnya ada di lantai yang bernama “{word}”?</translation>
    </message>
    <message>
        <source>{name}, is the safe in a room marked “{word}”?</source>
        <extracomment>{word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.</extracomment>
        <translation>{name}, apa ada “{word}” di ruangan tempat brankas?</translation>
    </message>
    <message>
        <source>{name}, does “{word}” describe the evil spirit?</source>
        <extracomment>{word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.</extracomment>
        <translation>{name}, apa roh jahat punya ciri “{word}”?</translation>
    </message>
    <message>
        <source>To {name}: {question}</source>
        <extracomment>{question} is whatever the hunter typed.</extracomment>
        <translation>Untuk {name}: {question}</translation>
    </message>
    <message>
        <source>A question to {name}</source>
        <extracomment>Stands for a question that was not written down.</extracomment>
        <translation>Pertanyaan untuk {name}</translation>
    </message>
    <message>
        <source>{name}, are you evil?</source>
        <extracomment>Nothing may agree with the character&apos;s gender: if need be, say &quot;are you the evil spirit?&quot;.</extracomment>
        <translation>{name}, apa kamu jahat?</translation>
    </message>
    <message>
        <source>{name}, is {other} evil?</source>
        <extracomment>Nothing may agree with the gender of {other}: if need be, say &quot;is {other} the evil spirit?&quot;.</extracomment>
        <translation>{name}, apa {other} jahat?</translation>
    </message>
    <message>
        <source>{name}, is either of you evil, you or {other}?</source>
        <extracomment>It must ask for a yes or a no, not for which of the two.</extracomment>
        <translation>{name}, apa ada yang jahat di antara kamu dan {other}?</translation>
    </message>
    <message>
        <source>{name}, is the evil spirit one of these: {names}?</source>
        <translation>{name}, apa roh jahatnya salah satu dari: {names}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in one of these rooms: {rooms}?</source>
        <translation>{name}, apa brankasnya ada di salah satu ruangan ini: {rooms}?</translation>
    </message>
    <message>
        <source>{name}, is the safe in this room: {room}?</source>
        <extracomment>{room} is a family&apos;s own name for a room. No article may agree with it.</extracomment>
        <translation>{name}, apa brankasnya ada di {room}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year}?</source>
        <translation>{name}, apa tahunnya {year}?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or earlier?</source>
        <translation>{name}, apa tahunnya {year} atau sebelumnya?</translation>
    </message>
    <message>
        <source>{name}, is the year {year} or later?</source>
        <translation>{name}, apa tahunnya {year} atau sesudahnya?</translation>
    </message>
    <message>
        <source>{name}, is the year one of these: {years}?</source>
        <translation>{name}, apa tahunnya salah satu dari: {years}?</translation>
    </message>
</context>
<context>
    <name>BooRooms</name>
    <message>
        <source>Bedroom</source>
        <translation>Kamar tidur</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Kamar bayi</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Ruang baca</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Ruang tamu</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Dapur</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Bengkel</translation>
    </message>
    <message>
        <source>Ballroom</source>
        <translation>Aula dansa</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Loteng</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Bawah tanah</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Kamar mandi</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Ruang makan</translation>
    </message>
    <message>
        <source>Hall</source>
        <extracomment>The entrance hall of a house. It must differ from Ballroom.</extracomment>
        <translation>Ruang depan</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Kebun</translation>
    </message>
    <message>
        <source>Garage</source>
        <translation>Garasi</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A room with a desk. It must differ from Studio, where a painter works.</extracomment>
        <translation>Ruang kerja</translation>
    </message>
    <message>
        <source>Parents’ room</source>
        <extracomment>A bedroom with an ordinary double bed.</extracomment>
        <translation>Kamar orang tua</translation>
    </message>
    <message>
        <source>Child’s room</source>
        <translation>Kamar anak</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Ruang main</translation>
    </message>
    <message>
        <source>Living room</source>
        <extracomment>It must differ from Parlour, which is old-fashioned.</extracomment>
        <translation>Ruang keluarga</translation>
    </message>
    <message>
        <source>Laundry</source>
        <extracomment>The room where clothes are washed.</extracomment>
        <translation>Ruang cuci</translation>
    </message>
    <message>
        <source>Toilet</source>
        <extracomment>The room, not the seat.</extracomment>
        <translation>Toilet</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>Gudang</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Balkon</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Kelas</translation>
    </message>
    <message>
        <source>Music room</source>
        <translation>Ruang musik</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Lab IPA</translation>
    </message>
    <message>
        <source>Gym</source>
        <extracomment>A school&apos;s sports hall.</extracomment>
        <translation>Ruang olahraga</translation>
    </message>
    <message>
        <source>Canteen</source>
        <extracomment>Where a school has lunch.</extracomment>
        <translation>Kantin</translation>
    </message>
    <message>
        <source>Corridor</source>
        <extracomment>In a school, with lockers. It must differ from Hall.</extracomment>
        <translation>Lorong</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Lapangan</translation>
    </message>
    <message>
        <source>Any room</source>
        <extracomment>A picture that suits a room of any kind.</extracomment>
        <translation>Ruang apa saja</translation>
    </message>
    <message>
        <source>Office</source>
        <extracomment>The head teacher&apos;s room in a school.</extracomment>
        <translation>Kantor</translation>
    </message>
</context>
<context>
    <name>BooRound</name>
    <message>
        <source>Give up this round?</source>
        <translation>Hentikan ronde ini?</translation>
    </message>
    <message>
        <source>Nobody gets a point.</source>
        <translation>Tak ada yang dapat poin.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>Give out the roles and the secret anew.</extracomment>
        <translation>Bagi ulang</translation>
    </message>
    <message>
        <source>End the evening?</source>
        <translation>Akhiri sesi ini?</translation>
    </message>
    <message>
        <source>Crown the champion</source>
        <translation>Umumkan juara</translation>
    </message>
    <message>
        <source>New evening?</source>
        <translation>Sesi baru?</translation>
    </message>
    <message>
        <source>Continue the evening saved in “Timer only”?</source>
        <extracomment>An earlier version kept this evening&apos;s points in its timer.</extracomment>
        <translation>Lanjutkan sesi yang tersimpan di “Timer saja”?</translation>
    </message>
    <message>
        <source>All points and any unfinished round are lost. The names stay.</source>
        <translation>Semua poin dan ronde yang belum selesai akan hilang. Nama tetap ada.</translation>
    </message>
    <message>
        <source>It replaces this evening and its points.</source>
        <translation>Sesi ini dan poinnya akan diganti.</translation>
    </message>
    <message>
        <source>Explain the game</source>
        <translation>Jelaskan caranya</translation>
    </message>
    <message>
        <source>We know the game</source>
        <translation>Kami sudah tahu</translation>
    </message>
    <message>
        <source>Nobody is peeking</source>
        <extracomment>A button for the ghosts, to confirm that no hunter can see the screen.</extracomment>
        <translation>Tak ada yang mengintip</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Jalankan waktu</translation>
    </message>
    <message>
        <source>Ghosts, clap three times.</source>
        <translation>Para hantu, tepuk tangan tiga kali.</translation>
    </message>
    <message>
        <source>Show the roles again</source>
        <translation>Lihat peran lagi</translation>
    </message>
    <message>
        <source>Show the truth</source>
        <translation>Buka rahasianya</translation>
    </message>
    <message>
        <source>End the evening</source>
        <extracomment>An evening is a series of rounds, with points.</extracomment>
        <translation>Akhiri sesi</translation>
    </message>
    <message>
        <source>The prizes</source>
        <extracomment>The end of an evening, where the prizes are given out. Keep it short.</extracomment>
        <translation>Hadiah</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Sesi baru</translation>
    </message>
    <message>
        <source>Ghosts, sit still. At zero, clap three times.</source>
        <translation>Para hantu, duduk diam. Saat nol, tepuk tangan tiga kali.</translation>
    </message>
</context>
<context>
    <name>BooRules</name>
    <message>
        <source>Hear your character’s name? Knock the truth.</source>
        <extracomment>“Your name” is the name of the character whom this ghost plays.</extracomment>
        <translation>Tokohmu dipanggil? Ketuk dengan jujur.</translation>
    </message>
    <message>
        <source>Hear a lie? Throw your coin, once.</source>
        <translation>Ada yang bohong? Lempar koinmu, sekali saja.</translation>
    </message>
    <message>
        <source>Knocked wrongly? Scratch.</source>
        <translation>Salah ketuk? Garuk meja.</translation>
    </message>
    <message>
        <source>You may lie, and knock for anyone.</source>
        <extracomment>The spirit may answer whichever character was asked, and may add a knock to a good ghost&apos;s.</extracomment>
        <translation>Boleh bohong, dan mengetuk untuk siapa saja.</translation>
    </message>
    <message>
        <source>Scratch to fix mistakes. You have three trick scratches.</source>
        <translation>Garuk kalau salah. Untuk menipu, boleh tiga kali.</translation>
    </message>
    <message>
        <source>Keep your coin.</source>
        <translation>Jangan lempar koinmu.</translation>
    </message>
    <message>
        <source>Always knock for characters without a player.</source>
        <translation>Selalu ketuk untuk tokoh tanpa pemain.</translation>
    </message>
    <message>
        <source>The good ghosts</source>
        <translation>Hantu baik</translation>
    </message>
</context>
<context>
    <name>BooScreens</name>
    <message>
        <source>Show the hunters’ screen</source>
        <translation>Tampilkan layar pemburu</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Tukar layar</translation>
    </message>
    <message>
        <source>The hunters’ screen</source>
        <translation>Layar pemburu</translation>
    </message>
    <message>
        <source>Turn this laptop away from the hunters.</source>
        <translation>Putar laptop ini agar tak terlihat pemburu.</translation>
    </message>
    <message>
        <source>The screens changed, so the secrets were covered.</source>
        <translation>Layar berubah, jadi rahasianya ditutupi.</translation>
    </message>
    <message>
        <source>The TV might have shown the secrets, so they were covered.</source>
        <translation>Rahasia bisa terlihat di TV, jadi ditutupi.</translation>
    </message>
    <message>
        <source>Part of this window is on the TV. Move it onto the laptop.</source>
        <translation>Sebagian jendela ini ada di TV. Geser ke laptop.</translation>
    </message>
    <message>
        <source>The hunters would see it</source>
        <extracomment>&quot;It&quot; is the secret.</extracomment>
        <translation>Nanti terlihat pemburu</translation>
    </message>
    <message>
        <source>If both show it, set your displays to “Extend”.</source>
        <extracomment>&quot;It&quot; is this message. &quot;Extend&quot; is the system&apos;s setting for two screens.</extracomment>
        <translation>Kalau muncul di keduanya, atur layar ke “Perluas”.</translation>
    </message>
    <message>
        <source>If only the TV does, use “Swap screens”.</source>
        <extracomment>If only the TV shows this message.</extracomment>
        <translation>Kalau hanya di TV, pakai “Tukar layar”.</translation>
    </message>
    <message>
        <source>Ghosthouse finds only one screen.</source>
        <translation>Ghosthouse hanya menemukan satu layar.</translation>
    </message>
    <message>
        <source>Is this message on the TV?</source>
        <translation>Apa pesan ini muncul di TV?</translation>
    </message>
    <message>
        <source>No, only on the laptop</source>
        <translation>Tidak, hanya di laptop</translation>
    </message>
    <message>
        <source>Yes, on the TV</source>
        <translation>Ya, di TV</translation>
    </message>
    <message>
        <source>Use the TV</source>
        <extracomment>A switch: the hunters watch a TV, and the ghosts keep the laptop.</extracomment>
        <translation>Pakai TV</translation>
    </message>
</context>
<context>
    <name>BooSecrets</name>
    <message>
        <source>Headphones first</source>
        <translation>Pakai headphone dulu</translation>
    </message>
    <message>
        <source>A screen reader would read the secrets aloud.</source>
        <translation>Pembaca layar akan membacakan rahasianya.</translation>
    </message>
    <message>
        <source>The hunters cannot hear</source>
        <translation>Pemburu tak bisa dengar</translation>
    </message>
    <message>
        <source>We have no screen reader</source>
        <translation>Tak ada pembaca layar</translation>
    </message>
    <message>
        <source>Ghosts, one more thing</source>
        <translation>Para hantu, satu hal lagi</translation>
    </message>
    <message>
        <source>The pointer shows what you chose. Move it before the hunters look.</source>
        <translation>Kursor menunjukkan pilihan kalian. Geser sebelum pemburu melihat.</translation>
    </message>
    <message>
        <source>Click here</source>
        <translation>Klik di sini</translation>
    </message>
    <message>
        <source>Click the button, or press an arrow, then Enter.</source>
        <translation>Klik tombolnya, atau tekan panah, lalu Enter.</translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message>
        <source>Our house</source>
        <translation>Rumah kita</translation>
    </message>
    <message>
        <source>Throw it away?</source>
        <extracomment>&quot;It&quot; is an unfinished house.</extracomment>
        <translation>Buang saja?</translation>
    </message>
    <message>
        <source>“{house}” is not finished.</source>
        <translation>“{house}” belum selesai.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: &quot;it&quot; is an unfinished house.</extracomment>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Our manor</source>
        <translation>Puri kita</translation>
    </message>
    <message>
        <source>“{house}” is unchanged. You now play in its copy, “{copy}”.</source>
        <translation>“{house}” tidak berubah. Sekarang kamu main di salinannya, “{copy}”.</translation>
    </message>
    <message>
        <source>Remove this house?</source>
        <translation>Hapus rumah ini?</translation>
    </message>
    <message>
        <source>“{house}” will be gone for good, unless you exported it.</source>
        <translation>“{house}” akan hilang selamanya, kecuali sudah diekspor.</translation>
    </message>
    <message>
        <source>The house was not removed</source>
        <translation>Rumah tidak terhapus</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ubah</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Rumah baru…</translation>
    </message>
    <message>
        <source>Your own rooms</source>
        <translation>Pakai ruangan sendiri</translation>
    </message>
    <message>
        <source>Your own years</source>
        <translation>Isi tahun sendiri</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: play in this house.</extracomment>
        <translation>Main di sini</translation>
    </message>
    <message>
        <source>Play here next round</source>
        <translation>Pakai di ronde berikutnya</translation>
    </message>
    <message>
        <source>From a copy of “{house}”</source>
        <translation>Dari salinan “{house}”</translation>
    </message>
    <message>
        <source>From a list of rooms</source>
        <translation>Dari daftar ruangan</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Dari file…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>in play</source>
        <extracomment>Said of the house that is being played in.</extracomment>
        <translation>dipakai</translation>
    </message>
    <message>
        <source>next round</source>
        <extracomment>Said of the house that will be played in once this round is over.</extracomment>
        <translation>ronde berikutnya</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n ruangan</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooSounds</name>
    <message>
        <source>Listen: {sound}</source>
        <translation>Dengarkan: {sound}</translation>
    </message>
    <message>
        <source>One knock</source>
        <translation>Satu ketukan</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>TIDAK</translation>
    </message>
    <message>
        <source>Two knocks</source>
        <translation>Dua ketukan</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>YA</translation>
    </message>
    <message>
        <source>Thrown coin</source>
        <translation>Lempar koin</translation>
    </message>
    <message>
        <source>A lie!</source>
        <translation>Bohong!</translation>
    </message>
    <message>
        <source>Ask again</source>
        <extracomment>What a scratch tells the hunter. Keep it very short.</extracomment>
        <translation>Tanya lagi</translation>
    </message>
    <message>
        <source>Eyes shut!</source>
        <extracomment>What the ghosts&apos; three claps tell the hunters. Keep it very short.</extracomment>
        <translation>Tutup mata!</translation>
    </message>
    <message>
        <source>Three claps</source>
        <translation>Tiga tepukan</translation>
    </message>
</context>
<context>
    <name>BooStart</name>
    <message>
        <source>Houses and cards</source>
        <extracomment>The cards are printed sheets, one for each house.</extracomment>
        <translation>Rumah dan kartu</translation>
    </message>
    <message>
        <source>Hunt alone</source>
        <extracomment>A way to play: one hunter against the computer. Keep it short.</extracomment>
        <translation>Berburu sendiri</translation>
    </message>
    <message>
        <source>Your round is waiting.</source>
        <translation>Ronde kalian menunggu.</translation>
    </message>
    <message>
        <source>We explain it as you go.</source>
        <translation>Dijelaskan sambil main.</translation>
    </message>
    <message>
        <source>Timer only</source>
        <extracomment>The app is only a clock. Keep it short.</extracomment>
        <translation>Timer saja</translation>
    </message>
    <message>
        <source>The computer plays the ghosts.</source>
        <translation>Komputer jadi hantunya.</translation>
    </message>
    <message>
        <source>Just the clock.</source>
        <translation>Hanya menghitung waktu.</translation>
    </message>
    <message>
        <source>Your card and dimes. We host.</source>
        <translation>Kartu dan koin kalian. Kami pandu.</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Pilihan main</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Main bersama</translation>
    </message>
    <message>
        <source>With the real card</source>
        <extracomment>A way to play: with the published game&apos;s printed card and real coins. Keep it short.</extracomment>
        <translation>Pakai kartu asli</translation>
    </message>
</context>
<context>
    <name>BooTime</name>
    <message>
        <source>Type the minutes, such as 20.</source>
        <translation>Ketik menitnya, misalnya 20.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Try 20, 1:30, 20m or 90s.</source>
        <translation>“{text}” bukan waktu. Coba 20, 1:30, 20m, atau 90s.</translation>
    </message>
    <message>
        <source>Choose between 1 second and {most} minutes.</source>
        <translation>Pilih antara 1 detik dan {most} menit.</translation>
    </message>
    <message>
        <source>Time for the hunt</source>
        <translation>Waktu berburu</translation>
    </message>
</context>
<context>
    <name>BooTimer</name>
    <message>
        <source>Reset the clock?</source>
        <translation>Reset waktunya?</translation>
    </message>
    <message>
        <source>The time left will be lost.</source>
        <translation>Sisa waktunya akan hilang.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A button: put the clock back to its full time.</extracomment>
        <translation>Reset</translation>
    </message>
    <message>
        <source>All points go back to zero.</source>
        <translation>Semua poin kembali ke nol.</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Atur waktu</translation>
    </message>
    <message>
        <source>Who won?</source>
        <translation>Siapa yang menang?</translation>
    </message>
    <message>
        <source>Close the notebook</source>
        <translation>Tutup catatan</translation>
    </message>
    <message>
        <source>Hunters {hunters} : {spirit} Spirit</source>
        <extracomment>A score. Both placeholders are numbers.</extracomment>
        <translation>Pemburu {hunters} : {spirit} Roh</translation>
    </message>
    <message>
        <source>{player} was the evil spirit.</source>
        <extracomment>Nothing may agree with the player&apos;s gender: use the present tense if need be.</extracomment>
        <translation>{player} roh jahatnya.</translation>
    </message>
    <message>
        <source>Set and reset</source>
        <extracomment>A button: use this time, and put the clock back to it.</extracomment>
        <translation>Atur dan reset</translation>
    </message>
    <message>
        <source>Try 20, 1:30, 20m or 90s.</source>
        <translation>Coba 20, 1:30, 20m, atau 90s.</translation>
    </message>
    <message>
        <source>The hunters</source>
        <translation>Para pemburu</translation>
    </message>
    <message>
        <source>Who was the evil spirit?</source>
        <translation>Siapa roh jahatnya?</translation>
    </message>
</context>
<context>
    <name>BooTraits</name>
    <message>
        <source>hat</source>
        <translation>topi</translation>
    </message>
    <message>
        <source>bow tie</source>
        <translation>dasi kupu</translation>
    </message>
    <message>
        <source>flower</source>
        <extracomment>Worn by a character.</extracomment>
        <translation>bunga</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>kacamata</translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message>
        <source>good ghost</source>
        <translation>hantu baik</translation>
    </message>
    <message>
        <source>evil spirit</source>
        <translation>roh jahat</translation>
    </message>
    <message>
        <source>Nobody played {name}, so the spirit knocked.</source>
        <translation>Tak ada yang jadi {name}, maka roh yang mengetuk.</translation>
    </message>
    <message>
        <source>{name} was a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with its gender.</extracomment>
        <translation>{name} hantu baik.</translation>
    </message>
    <message>
        <source>{name} was the spirit!</source>
        <translation>Ternyata {name} roh jahatnya!</translation>
    </message>
    <message>
        <source>{player} played {name}, a good ghost.</source>
        <extracomment>{name} is a character. Nothing may agree with a gender: use the present tense if need be.</extracomment>
        <translation>{player} jadi {name}, hantu baik.</translation>
    </message>
    <message>
        <source>{player} played {name}, the evil spirit!</source>
        <translation>{player} jadi {name}, si roh jahat!</translation>
    </message>
    <message>
        <source>TRUE</source>
        <extracomment>Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.</extracomment>
        <translation>BENAR</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>BOHONG</translation>
    </message>
    <message>
        <source>SCRATCHED</source>
        <extracomment>The answer was scratched, and does not count.</extracomment>
        <translation>BATAL</translation>
    </message>
    <message>
        <source>Only the ghosts know if that was true.</source>
        <translation>Cuma hantu yang tahu itu benar atau tidak.</translation>
    </message>
    <message>
        <source>The spirit told the truth.</source>
        <translation>Roh menjawab jujur.</translation>
    </message>
    <message>
        <source>That was true.</source>
        <translation>Itu benar.</translation>
    </message>
    <message>
        <source>Scratched, so it did not count.</source>
        <translation>Ada garukan, jadi batal.</translation>
    </message>
    <message>
        <source>A good ghost knocked wrongly, and scratched.</source>
        <translation>Hantu baik salah ketuk, lalu menggaruk.</translation>
    </message>
    <message>
        <source>The spirit scratched as a trick.</source>
        <translation>Roh menggaruk untuk menipu.</translation>
    </message>
    <message>
        <source>The spirit added a knock: NO became YES.</source>
        <translation>Roh menambah ketukan: TIDAK jadi YA.</translation>
    </message>
    <message>
        <source>The spirit lied.</source>
        <translation>Roh berbohong.</translation>
    </message>
    <message>
        <source>A coin caught that lie.</source>
        <translation>Koin membongkar kebohongan ini.</translation>
    </message>
    <message>
        <source>That was false. Who knocked it?</source>
        <translation>Itu bohong. Siapa yang mengetuk?</translation>
    </message>
    <message>
        <source>No false answers found.</source>
        <translation>Tak ditemukan jawaban bohong.</translation>
    </message>
    <message>
        <source>The spirit’s false story: {character}, {room}, {year}.</source>
        <extracomment>The character, the room and the year that the spirit wanted the hunter to name.</extracomment>
        <translation>Cerita palsu roh: {character}, {room}, {year}.</translation>
    </message>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>Roh menambah ketukan %n kali.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n kebohongan lolos dari koin.</numerusform>
        </translation>
    </message>
    <message>
        <source>No lie got past the coins.</source>
        <translation>Tak ada kebohongan yang lolos dari koin.</translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n jawaban bohong</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed this clue: “{question}” {answer}</source>
        <extracomment>An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Petunjuk ini terlewat: “{question}” {answer}</translation>
    </message>
    <message>
        <source>You guessed too soon. Ask more questions!</source>
        <translation>Kamu terlalu cepat menebak. Tanya lebih banyak!</translation>
    </message>
    <message>
        <source>This answer fooled you: “{question}” {answer}</source>
        <extracomment>{question} is a whole question, and {answer} is YES or NO.</extracomment>
        <translation>Jawaban ini menipumu: “{question}” {answer}</translation>
    </message>
    <message>
        <source>The unmasking</source>
        <extracomment>The replay after a round, which shows who was who and which answers were lies.</extracomment>
        <translation>Buka topeng</translation>
    </message>
    <message>
        <source>Play back</source>
        <extracomment>Plays the unmasking, like a film.</extracomment>
        <translation>Putar</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Langsung ke akhir</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Buka topeng!</translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message>
        <source>The truth</source>
        <extracomment>A heading: the end of a round, when the secret is shown.</extracomment>
        <translation>Yang sebenarnya</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Siapa jadi siapa?</translation>
    </message>
    <message>
        <source>The safe opens!</source>
        <translation>Brankas terbuka!</translation>
    </message>
    <message>
        <source>BOO!</source>
        <translation>BAA!</translation>
    </message>
    <message>
        <source>Next to hunt: {names}</source>
        <translation>Pemburu berikutnya: {names}</translation>
    </message>
    <message>
        <source>{name} +{points}</source>
        <extracomment>A player, and the points just earned.</extracomment>
        <translation>{name} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Poin setelah %n ronde</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVoice</name>
    <message>
        <source>The evil spirit is {character}.</source>
        <translation>Roh jahatnya adalah {character}.</translation>
    </message>
    <message>
        <source>The year is {year}.</source>
        <translation>Tahunnya {year}.</translation>
    </message>
    <message>
        <source>{player} is the champion!</source>
        <translation>{player} juaranya!</translation>
    </message>
    <message>
        <source>{names} share the crown!</source>
        <extracomment>{names} is a list such as &quot;Maria and Alexandra&quot;.</extracomment>
        <translation>{names} juara bersama!</translation>
    </message>
    <message>
        <source>Hunters, you may look again.</source>
        <translation>Para pemburu, kalian boleh buka mata.</translation>
    </message>
    <message>
        <source>Hush! Something is creeping up behind you.</source>
        <translation>Ssst! Ada yang mengendap-endap di belakangmu.</translation>
    </message>
    <message>
        <source>Has a ghost forgotten something?</source>
        <translation>Ada hantu yang lupa sesuatu?</translation>
    </message>
    <message>
        <source>Hunters, shut your eyes!</source>
        <translation>Para pemburu, tutup mata kalian!</translation>
    </message>
    <message>
        <source>Hunters, do not turn round!</source>
        <translation>Para pemburu, jangan menoleh!</translation>
    </message>
    <message>
        <source>Round {round} of {round_count}.</source>
        <translation>Ronde {round} dari {round_count}.</translation>
    </message>
    <message>
        <source>{names}, you are the hunter. Take the chair!</source>
        <extracomment>Nothing may agree with the player&apos;s gender.</extracomment>
        <translation>{names}, kamu pemburunya. Duduklah di kursi!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chair is waiting!</source>
        <translation>{names}, giliranmu berburu. Kursinya sudah menunggu!</translation>
    </message>
    <message>
        <source>{names}, you are the hunters. Take the chairs!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, kalian pemburunya. Duduklah di kursi!</translation>
    </message>
    <message>
        <source>{names}, it is your turn to hunt. The chairs are waiting!</source>
        <extracomment>Said to two or more people.</extracomment>
        <translation>{names}, giliran kalian berburu. Kursinya sudah menunggu!</translation>
    </message>
    <message>
        <source>Write down the years of the five dimes, for everyone to see.</source>
        <extracomment>The dimes are the real game&apos;s five coins, each of a different year.</extracomment>
        <translation>Tulis tahun kelima koin, supaya semua bisa lihat.</translation>
    </message>
    <message>
        <source>Ghost, pick up a coin.</source>
        <extracomment>Said to the only ghost.</extracomment>
        <translation>Hantu, ambil satu koin.</translation>
    </message>
    <message>
        <source>Ghosts, pick up your coins.</source>
        <translation>Para hantu, ambil koin kalian.</translation>
    </message>
    <message>
        <source>{player} holds the remote.</source>
        <extracomment>The remote control, or the keyboard.</extracomment>
        <translation>{player} pegang remote.</translation>
    </message>
    <message>
        <source>Everyone stays seated. Not a word!</source>
        <extracomment>Said to the whole room.</extracomment>
        <translation>Semua tetap duduk. Jangan bicara!</translation>
    </message>
    <message>
        <source>The house is waking up. Not a word!</source>
        <translation>Rumah ini mulai bangun. Jangan bicara!</translation>
    </message>
    <message>
        <source>Midnight is near. Not a word!</source>
        <translation>Sudah hampir tengah malam. Jangan bicara!</translation>
    </message>
    <message>
        <source>Hunter, do not turn round!</source>
        <translation>Pemburu, jangan menoleh!</translation>
    </message>
    <message>
        <source>Hunter, shut your eyes!</source>
        <translation>Pemburu, tutup matamu!</translation>
    </message>
    <message>
        <source>Hunter, you may look again.</source>
        <translation>Pemburu, kamu boleh buka mata.</translation>
    </message>
    <message>
        <source>The ghosts are ready.</source>
        <translation>Para hantu sudah siap.</translation>
    </message>
    <message>
        <source>Let the hunt begin!</source>
        <translation>Perburuan dimulai!</translation>
    </message>
    <message>
        <source>The candle is lit!</source>
        <translation>Lilin sudah menyala!</translation>
    </message>
    <message>
        <source>The ghosts are listening!</source>
        <translation>Para hantu mendengarkan!</translation>
    </message>
    <message>
        <source>Hunter, name the spirit, the room and the year.</source>
        <extracomment>Said to one hunter.</extracomment>
        <translation>Pemburu, sebutkan roh, ruangan, dan tahunnya.</translation>
    </message>
    <message>
        <source>Hunters, agree first. Then name the spirit, the room and the year.</source>
        <translation>Para pemburu, sepakati dulu. Lalu sebutkan roh, ruangan, dan tahunnya.</translation>
    </message>
    <message>
        <source>There is only one guess.</source>
        <translation>Hanya boleh menebak sekali.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunter.</source>
        <translation>Roh jahat, berdiri dan mengendaplah ke belakang pemburu.</translation>
    </message>
    <message>
        <source>Evil spirit, get up and creep behind the hunters.</source>
        <translation>Roh jahat, berdiri dan mengendaplah ke belakang para pemburu.</translation>
    </message>
    <message>
        <source>Then shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Lalu teriak “BAA!”</translation>
    </message>
    <message>
        <source>Hush!</source>
        <translation>Ssst!</translation>
    </message>
    <message>
        <source>The candle flickers.</source>
        <translation>Api lilin bergoyang.</translation>
    </message>
    <message>
        <source>A floorboard creaks.</source>
        <translation>Lantai berderit.</translation>
    </message>
    <message>
        <source>All three right? Drop your coin. If not, shout “BOO!”</source>
        <extracomment>Said to the evil spirit.</extracomment>
        <translation>Ketiganya benar? Jatuhkan koinmu. Kalau tidak, teriak “BAA!”</translation>
    </message>
    <message>
        <source>They stay shut until three claps.</source>
        <extracomment>&quot;They&quot; are the eyes. Word it so that it suits one hunter or several.</extracomment>
        <translation>Tetap tutup mata sampai ada tiga tepukan.</translation>
    </message>
    <message>
        <source>The house gives up its secret.</source>
        <translation>Rumah ini membuka rahasianya.</translation>
    </message>
    <message>
        <source>Let the masks fall.</source>
        <translation>Saatnya buka topeng.</translation>
    </message>
    <message>
        <source>The quickest hunt!</source>
        <extracomment>This and the next five are the titles of prizes. Each must suit any person, or several.</extracomment>
        <translation>Perburuan tercepat!</translation>
    </message>
    <message>
        <source>The best lies!</source>
        <translation>Paling jago bohong!</translation>
    </message>
    <message>
        <source>The most helpful knocks!</source>
        <translation>Ketukan paling membantu!</translation>
    </message>
    <message>
        <source>For opening the safe!</source>
        <translation>Karena membuka brankas!</translation>
    </message>
    <message>
        <source>For a brave hunt!</source>
        <translation>Karena berani berburu!</translation>
    </message>
    <message>
        <source>For spooky haunting!</source>
        <translation>Karena jadi hantu yang seram!</translation>
    </message>
    <message>
        <source>The night is over. It is time for the prizes!</source>
        <translation>Malam sudah usai. Waktunya bagi hadiah!</translation>
    </message>
    <message>
        <source>Well done, {names}!</source>
        <extracomment>{names} is one person or several.</extracomment>
        <translation>Hebat, {names}!</translation>
    </message>
    <message>
        <source>{seconds}!</source>
        <extracomment>One number of the countdown from 10 to 1. Change only the punctuation.</extracomment>
        <translation>{seconds}!</translation>
    </message>
    <message>
        <source>The safe is in the {room}.</source>
        <extracomment>{room} is any room&apos;s name. If an article or a case would depend on it, use a colon instead.</extracomment>
        <translation>Brankasnya ada di {room}.</translation>
    </message>
    <message>
        <source>Half the time is gone!</source>
        <extracomment>Half of the hunt&apos;s time has passed.</extracomment>
        <translation>Waktunya tinggal separuh!</translation>
    </message>
    <message>
        <source>Less than five minutes left!</source>
        <translation>Sisa waktu kurang dari lima menit!</translation>
    </message>
    <message>
        <source>Less than one minute left!</source>
        <translation>Sisa waktu kurang dari semenit!</translation>
    </message>
    <message>
        <source>Time is nearly up!</source>
        <translation>Waktu hampir habis!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Waktu habis!</translation>
    </message>
    <message>
        <source>Who was who?</source>
        <translation>Siapa jadi siapa?</translation>
    </message>
    <message>
        <source>The hunter and the good ghosts win.</source>
        <translation>Pemburu dan hantu baik menang.</translation>
    </message>
    <message>
        <source>And now, the truth.</source>
        <translation>Dan inilah yang sebenarnya.</translation>
    </message>
    <message>
        <source>The hunters and the good ghosts win.</source>
        <translation>Para pemburu dan hantu baik menang.</translation>
    </message>
    <message>
        <source>You found all three. You win!</source>
        <translation>Ketiganya ketemu. Kamu menang!</translation>
    </message>
    <message>
        <source>The evil spirit wins alone.</source>
        <translation>Roh jahat menang sendirian.</translation>
    </message>
    <message>
        <source>Five characters haunt this house. One is the evil spirit.</source>
        <translation>Lima tokoh menghantui rumah ini. Salah satunya roh jahat.</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunter must find out.</source>
        <translation>Siapa yang jahat? Di mana brankasnya? Tahun berapa yang membukanya? Pemburu harus mencari tahu.</translation>
    </message>
    <message>
        <source>The ghosts sit behind the hunter, and never speak.</source>
        <translation>Para hantu duduk di belakang pemburu, dan tak boleh bicara.</translation>
    </message>
    <message>
        <source>Each ghost plays one character, and needs a coin.</source>
        <translation>Tiap hantu memerankan satu tokoh, dan perlu satu koin.</translation>
    </message>
    <message>
        <source>Pick a character. Ask a yes-or-no question.</source>
        <translation>Pilih satu tokoh. Ajukan pertanyaan ya atau tidak.</translation>
    </message>
    <message>
        <source>“{character}, is the safe upstairs?”</source>
        <translation>“{character}, apa brankasnya ada di lantai atas?”</translation>
    </message>
    <message>
        <source>“{character}, are you evil?”</source>
        <translation>“{character}, apa kamu jahat?”</translation>
    </message>
    <message>
        <source>One knock means no.</source>
        <translation>Satu ketukan artinya “tidak”.</translation>
    </message>
    <message>
        <source>Two knocks mean yes.</source>
        <translation>Dua ketukan artinya “ya”.</translation>
    </message>
    <message>
        <source>Good ghosts tell the truth. They win with the hunter.</source>
        <translation>Hantu baik selalu jujur. Mereka menang bersama pemburu.</translation>
    </message>
    <message>
        <source>The evil spirit lies, and wins alone.</source>
        <translation>Roh jahat berbohong, dan menang sendirian.</translation>
    </message>
    <message>
        <source>A ghost who forgets the secret claps three times, to get a peek.</source>
        <translation>Hantu yang lupa rahasianya bertepuk tangan tiga kali, supaya bisa mengintip.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie!</source>
        <translation>Koin dilempar artinya: tadi itu bohong!</translation>
    </message>
    <message>
        <source>A scratch means: ask again.</source>
        <translation>Bunyi garukan artinya: tanya lagi.</translation>
    </message>
    <message>
        <source>All three right? The spirit drops its coin.</source>
        <translation>Ketiganya benar? Roh menjatuhkan koinnya.</translation>
    </message>
    <message>
        <source>If not, it shouts “BOO!”</source>
        <translation>Kalau tidak, roh berteriak “BAA!”</translation>
    </message>
    <message>
        <source>Who is evil? Where is the safe? Which year opens it? The hunters must find out.</source>
        <translation>Siapa yang jahat? Di mana brankasnya? Tahun berapa yang membukanya? Para pemburu harus mencari tahu.</translation>
    </message>
    <message>
        <source>The hunter asks yes-or-no questions, each to one character by name.</source>
        <translation>Pemburu mengajukan pertanyaan ya atau tidak, tiap kali dengan menyebut nama satu tokoh.</translation>
    </message>
    <message>
        <source>The hunters take turns. They ask yes-or-no questions, each to one character by name.</source>
        <translation>Para pemburu bergiliran. Mereka mengajukan pertanyaan ya atau tidak, tiap kali dengan menyebut nama satu tokoh.</translation>
    </message>
    <message>
        <source>The ghost secretly plays one character: the evil spirit.</source>
        <translation>Hantu diam-diam memerankan satu tokoh: si roh jahat.</translation>
    </message>
    <message>
        <source>The other player is a ghost, who sits behind, knows the secret, and never speaks.</source>
        <translation>Pemain satunya jadi hantu. Ia duduk di belakang, tahu rahasianya, dan tak pernah bicara.</translation>
    </message>
    <message>
        <source>Each ghost secretly plays one character. One ghost is the spirit. The rest are good.</source>
        <translation>Tiap hantu diam-diam memerankan satu tokoh. Satu hantu adalah roh jahat. Sisanya baik.</translation>
    </message>
    <message>
        <source>Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak.</source>
        <translation>Yang lain jadi hantu. Hantu duduk di belakang, tahu rahasianya, dan tak pernah bicara.</translation>
    </message>
    <message>
        <source>Welcome to the haunted house! One room hides a safe, and one of five years opens it.</source>
        <translation>Selamat datang di rumah hantu! Ada brankas di satu ruangan, dan satu dari lima tahun bisa membukanya.</translation>
    </message>
    <message>
        <source>The hunter gets one guess at all three, before time runs out.</source>
        <translation>Pemburu hanya boleh sekali menebak ketiganya, sebelum waktu habis.</translation>
    </message>
    <message>
        <source>The hunters must agree on one guess at all three, before time runs out.</source>
        <translation>Para pemburu harus menyepakati satu tebakan untuk ketiganya, sebelum waktu habis.</translation>
    </message>
    <message>
        <source>Good ghosts knock only when their character is asked, and always tell the truth.</source>
        <translation>Hantu baik hanya mengetuk kalau tokohnya ditanya, dan selalu jujur.</translation>
    </message>
    <message>
        <source>The evil spirit may lie. It may even knock when another character is asked!</source>
        <translation>Roh jahat boleh bohong. Ia bahkan boleh mengetuk saat tokoh lain ditanya!</translation>
    </message>
    <message>
        <source>Some characters have no player. The spirit knocks for them, and may lie.</source>
        <translation>Ada tokoh yang tak punya pemain. Roh mengetuk untuk mereka, dan boleh bohong.</translation>
    </message>
    <message>
        <source>A thrown coin means: that was a lie! Each good ghost may throw one, once a round.</source>
        <translation>Lemparan koin artinya: itu bohong! Tiap hantu baik boleh melempar satu, sekali tiap ronde.</translation>
    </message>
    <message>
        <source>A scratch means: that was a mistake, ask again.</source>
        <translation>Garukan artinya: tadi salah, tanya lagi.</translation>
    </message>
    <message>
        <source>The spirit may fake a scratch, three times a round.</source>
        <translation>Roh boleh menggaruk untuk menipu, tiga kali tiap ronde.</translation>
    </message>
    <message>
        <source>The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches.</source>
        <translation>Roh boleh menggaruk untuk meralat kesalahan hantu baik. Ia juga boleh menggaruk tiga kali untuk menipu.</translation>
    </message>
    <message>
        <source>If all three are right, the spirit drops its coin, and everyone else wins together!</source>
        <translation>Kalau ketiganya benar, roh menjatuhkan koinnya, dan semua yang lain menang bersama!</translation>
    </message>
    <message>
        <source>If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.</source>
        <translation>Kalau ada yang salah, atau waktu habis, roh berteriak “BAA!” dan menang sendirian.</translation>
    </message>
    <message>
        <source>You need the game’s printed card, five coins from different years, and pen and paper.</source>
        <extracomment>The card is the real game&apos;s printed sheet, which shows the house and the characters.</extracomment>
        <translation>Siapkan kartu cetak permainan ini, lima koin dengan tahun berbeda, pena, dan kertas.</translation>
    </message>
    <message>
        <source>Ghosts, choose a year and draw the dimes. The spirit shows where the safe is.</source>
        <translation>Para hantu, pilih tahun dan undi koinnya. Roh menunjukkan letak brankas.</translation>
    </message>
    <message>
        <source>Ghosts, point at one dime. Its year opens the safe.</source>
        <translation>Para hantu, tunjuk satu koin. Tahunnya membuka brankas.</translation>
    </message>
    <message>
        <source>Mix the dimes. Lay one on each character, with its year down.</source>
        <translation>Acak koinnya. Taruh satu di tiap tokoh, dengan tahun menghadap ke bawah.</translation>
    </message>
    <message>
        <source>Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.</source>
        <translation>Tiap hantu mengambil satu koin, dan memerankan tokohnya. Yang dapat tahun brankas jadi roh jahat.</translation>
    </message>
    <message>
        <source>If nobody draws it, the last ghost swaps for that dime and its character.</source>
        <translation>Kalau tak ada yang dapat, hantu terakhir menukar koinnya dengan koin itu, lalu memerankan tokohnya.</translation>
    </message>
    <message>
        <source>Spirit, point at the room with the safe. Then clear the table, and keep your dimes.</source>
        <translation>Roh, tunjuk ruangan tempat brankas. Lalu bereskan meja, dan simpan koin kalian.</translation>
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
            <numerusform>%n pemain</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>Tells apart two players with the same name: &quot;Sam (2)&quot;.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Pemain {number}</translation>
    </message>
    <message>
        <source>{list} and {item}</source>
        <extracomment>Ends a list of people: &quot;Ann, Bo and Cy&quot;.</extracomment>
        <translation>{list} dan {item}</translation>
    </message>
    <message>
        <source>The evil spirit is {character}, the room is “{room}”, and the year is {year}.</source>
        <translation>Roh jahatnya {character}, ruangannya “{room}”, dan tahunnya {year}.</translation>
    </message>
    <message>
        <source>{character}, you are the evil spirit! The room is “{room}”, and the year is {year}.</source>
        <extracomment>Said aloud to the accused character.</extracomment>
        <translation>{character}, kamulah roh jahatnya! Ruangannya “{room}”, dan tahunnya {year}.</translation>
    </message>
    <message>
        <source>no player</source>
        <extracomment>Of a character whom nobody plays.</extracomment>
        <translation>tanpa pemain</translation>
    </message>
    <message>
        <source>This edition adds the notebook, the unmasking and the computer’s ghosts.</source>
        <translation>Edisi ini menambahkan catatan, acara buka topeng, dan hantu komputer.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Try it on</source>
        <extracomment>A button: put on the new costume.</extracomment>
        <translation>Coba pakai</translation>
    </message>
    <message>
        <source>Stars: {stars}</source>
        <translation>Bintang: {stars}</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Kostum</translation>
    </message>
    <message>
        <source>Stars: {stars} of {count}</source>
        <translation>Bintang: {stars} dari {count}</translation>
    </message>
    <message>
        <source>Light up this room: {room}</source>
        <extracomment>How to earn a costume. {room} is the name of a room, such as Kitchen.</extracomment>
        <translation>Terangi ruangan ini: {room}</translation>
    </message>
    <message>
        <source>Solve {count} in “More puzzles”.</source>
        <extracomment>How to earn a costume. {count} is 10, and &quot;More puzzles&quot; is a button.</extracomment>
        <translation>Pecahkan {count} teka-teki di “Teka-teki lain”.</translation>
    </message>
    <message>
        <source>Solve “Today’s door” on {count} different days.</source>
        <extracomment>How to earn a costume. {count} is 3.</extracomment>
        <translation>Selesaikan “Pintu hari ini” {count} kali, di hari yang berbeda.</translation>
    </message>
    <message>
        <source>A win with a head start earns half a star.</source>
        <translation>Menang dengan keringanan dapat setengah bintang.</translation>
    </message>
    <message>
        <source>Porch</source>
        <extracomment>The rooms of the haunted house, from the entrance to the top. Keep them short.</extracomment>
        <translation>Teras</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Dapur</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Ruang cermin</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Perpustakaan</translation>
    </message>
    <message>
        <source>Dining room</source>
        <translation>Ruang makan</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>Ruang main</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Loteng</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Menara</translation>
    </message>
    <message>
        <source>Today’s door</source>
        <extracomment>A door of the haunted house, behind which there is one puzzle a day.</extracomment>
        <translation>Pintu hari ini</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Teka-teki lain</translation>
    </message>
    <message>
        <source>From your games</source>
        <extracomment>Puzzles made from the player&apos;s own games.</extracomment>
        <translation>Dari permainanmu</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>The five difficulties of puzzles. Keep them short.</extracomment>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Sedang</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Sangat sulit</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Tersulit</translation>
    </message>
    <message>
        <source>The puzzles cannot be read. Install Ghosthouse again.</source>
        <translation>Teka-teki tak bisa dibaca. Pasang ulang Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>CampaignVoice</name>
    <message>
        <source>You lit the whole house!</source>
        <translation>Kamu menerangi seluruh rumah!</translation>
    </message>
    <message>
        <source>Shall we play a game?</source>
        <translation>Main, yuk?</translation>
    </message>
    <message>
        <source>The lights are on! You win a trophy and a costume.</source>
        <translation>Lampunya menyala! Kamu dapat piala dan kostum.</translation>
    </message>
    <message>
        <source>You win a new costume!</source>
        <translation>Kamu dapat kostum baru!</translation>
    </message>
    <message>
        <source>Would you like a head start?</source>
        <translation>Mau pakai keringanan?</translation>
    </message>
    <message>
        <source>Hello! I am only little. Let’s play!</source>
        <extracomment>Said by the four computer players, who are friendly ghosts. Avoid words that show the player&apos;s gender.</extracomment>
        <translation>Halo! Aku masih kecil. Ayo main!</translation>
    </message>
    <message>
        <source>Ooh, candy! I’ll race you.</source>
        <translation>Wah, permen! Ayo balapan.</translation>
    </message>
    <message>
        <source>Boo! Did I make you jump?</source>
        <translation>Baa! Kaget, ya?</translation>
    </message>
    <message>
        <source>My tummy is rumbling. Candy time!</source>
        <translation>Perutku keroncongan. Waktunya makan permen!</translation>
    </message>
    <message>
        <source>Good evening. I have been expecting you.</source>
        <translation>Selamat malam. Aku sudah menunggumu.</translation>
    </message>
    <message>
        <source>Watch the ghosts. I always do.</source>
        <translation>Awasi hantu-hantunya. Aku selalu begitu.</translation>
    </message>
    <message>
        <source>Welcome to my tower! Few climb so high.</source>
        <translation>Selamat datang di menaraku! Jarang ada yang naik setinggi ini.</translation>
    </message>
    <message>
        <source>Stop me from winning, and the tower is yours.</source>
        <translation>Jangan biarkan aku menang, dan menara ini jadi milikmu.</translation>
    </message>
    <message>
        <source>Hey, I wanted that candy!</source>
        <translation>Hei, aku mau permen itu!</translation>
    </message>
    <message>
        <source>Eek! A ghost in my way!</source>
        <translation>Hiii! Ada hantu menghalangiku!</translation>
    </message>
    <message>
        <source>Oh, that was sneaky.</source>
        <translation>Wah, cerdik juga.</translation>
    </message>
    <message>
        <source>That was fun! Shall we play again?</source>
        <translation>Seru! Main lagi, yuk?</translation>
    </message>
    <message>
        <source>Good game! I have had a hundred years to practice.</source>
        <translation>Mainmu bagus! Aku sudah berlatih seratus tahun.</translation>
    </message>
    <message>
        <source>Don’t give up. I like playing with you!</source>
        <translation>Jangan menyerah. Aku suka main denganmu!</translation>
    </message>
    <message>
        <source>You beat me! Well played.</source>
        <translation>Kamu mengalahkanku! Hebat.</translation>
    </message>
    <message>
        <source>Oh no, you were too quick for me!</source>
        <translation>Aduh, kamu terlalu cepat!</translation>
    </message>
    <message>
        <source>What a game! You earned that.</source>
        <translation>Seru sekali! Kamu pantas menang.</translation>
    </message>
    <message>
        <source>I cannot beat you. The tower is yours!</source>
        <translation>Aku tak bisa mengalahkanmu. Menara ini milikmu!</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Ikuti panah hijau.</translation>
    </message>
    <message>
        <source>Now you choose! The light bulb gives a hint.</source>
        <extracomment>The guiding arrows end. &quot;The light bulb&quot; is the picture on the Hint button.</extracomment>
        <translation>Sekarang kamu yang pilih! Bola lampu memberi petunjuk.</translation>
    </message>
    <message>
        <source>Come in, and learn the game!</source>
        <translation>Ayo masuk, dan belajar main!</translation>
    </message>
    <message>
        <source>Find the quickest way to your candy.</source>
        <translation>Cari jalan tercepat ke permenmu.</translation>
    </message>
    <message>
        <source>Walk off the edge for a short cut.</source>
        <extracomment>The edge of the board.</extracomment>
        <translation>Lewat tepi untuk ambil jalan pintas.</translation>
    </message>
    <message>
        <source>Put a ghost in the other player’s way.</source>
        <translation>Halangi jalan lawan dengan hantu.</translation>
    </message>
    <message>
        <source>A ghost on a candy keeps it from being eaten.</source>
        <translation>Permen yang diduduki hantu tak bisa dimakan.</translation>
    </message>
    <message>
        <source>Think which candy to eat first.</source>
        <translation>Pikirkan permen mana yang dimakan dulu.</translation>
    </message>
    <message>
        <source>Your walk chooses which ghost moves.</source>
        <translation>Arah jalanmu menentukan hantu mana yang pindah.</translation>
    </message>
    <message>
        <source>Banshee is very strong. A draw is enough!</source>
        <extracomment>&quot;A draw&quot; is a game that nobody wins.</extracomment>
        <translation>Ratu Hantu sangat kuat. Seri saja sudah cukup!</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Pause</source>
        <extracomment>A button, for the clock, the narrator or the computer. Keep it short.</extracomment>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts a game or the clock. Keep it short.</extracomment>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with what was paused or left unfinished. Keep it short.</extracomment>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Of a person, a character or a room.</extracomment>
        <translation>Gambar</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: I have finished here.</extracomment>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>Takes back a move, a mark or a change. Keep it short.</extracomment>
        <translation>Batalkan</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <extracomment>The title of a file dialog, for a game or a house.</extracomment>
        <translation>Simpan salinan</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Semua file</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button, for a person, a house or a saved game.</extracomment>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that opens a menu. Keep it short.</extracomment>
        <translation>Lainnya</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <extracomment>A button: restore a game, a note or a saved copy. Nothing may agree with &quot;it&quot;.</extracomment>
        <translation>Kembalikan</translation>
    </message>
    <message>
        <source>Pause or continue</source>
        <translation>Jeda atau lanjutkan</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: to the page or step before. Keep it short.</extracomment>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next page or step. Keep it short.</extracomment>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Siapa yang main?</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <extracomment>A button: restore a person who was just removed.</extracomment>
        <translation>Kembalikan {name}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>Leads back from the rules to the choice of who plays.</extracomment>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Main lagi</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>The solution of a puzzle, or the secret of a round.</extracomment>
        <translation>Lihat jawaban</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>Boo Who?</translation>
    </message>
    <message>
        <source>Learn in two minutes</source>
        <translation>Belajar dua menit</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Ganti pemain</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Coba lagi</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: play this game. Keep it short.</extracomment>
        <translation>Main</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Simpan salinan…</translation>
    </message>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>The game&apos;s name. Leave it in English.</extracomment>
        <translation>The Closest Ghost</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>A button: from the beginning of a puzzle, or with no stars and wins.</extracomment>
        <translation>Dari awal</translation>
    </message>
    <message>
        <source>Haunted house</source>
        <extracomment>The campaign of The Closest Ghost: a house whose rooms hold puzzles and opponents.</extracomment>
        <translation>Rumah hantu</translation>
    </message>
</context>
<context>
    <name>Costumes</name>
    <message>
        <source>No costume</source>
        <extracomment>Costumes for a player&apos;s piece. This one is ordinary clothes.</extracomment>
        <translation>Tanpa kostum</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Penyihir</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Koki</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Pesulap</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>The monster in bandages.</extracomment>
        <translation>Mumi</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampir</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Badut</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Kelelawar</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Mahkota</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Kerangka</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Lilin</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Game of The Closest Ghost</source>
        <extracomment>The kind of a saved file, as a file manager shows it.</extracomment>
        <translation>Permainan The Closest Ghost</translation>
    </message>
    <message>
        <source>Two small ghost games for the family</source>
        <translation>Dua permainan kecil bertema hantu untuk keluarga</translation>
    </message>
    <message>
        <source>ghost;board;party;</source>
        <extracomment>What people type to find the app. Keep the semicolons, and the one at the end.</extracomment>
        <translation>hantu;papan;pesta;</translation>
    </message>
    <message>
        <source>The Closest Ghost is a board game for two, or for one against the computer.</source>
        <translation>The Closest Ghost adalah permainan papan untuk berdua, atau sendiri melawan komputer.</translation>
    </message>
    <message>
        <source>Boo Who? is a party game of knocks and lies, and Ghosthouse is its host.</source>
        <translation>Boo Who? adalah permainan ramai-ramai penuh ketukan dan tipuan, dengan Ghosthouse sebagai pemandunya.</translation>
    </message>
    <message>
        <source>Both are unofficial editions. Ghosthouse makes no network connection.</source>
        <translation>Keduanya edisi tidak resmi. Ghosthouse tidak memakai koneksi jaringan.</translation>
    </message>
    <message>
        <source>Ghosthouse will be installed for you, and added to your Start menu.</source>
        <translation>Ghosthouse akan dipasang untukmu, dan ditambahkan ke menu Mulai.</translation>
    </message>
    <message>
        <source>Ghosthouse is still running. Close it, then try again.</source>
        <translation>Ghosthouse masih berjalan. Tutup dulu, lalu coba lagi.</translation>
    </message>
    <message>
        <source>Ghosthouse will be removed. Your saved games and settings stay.</source>
        <translation>Ghosthouse akan dihapus. Permainan tersimpan dan pengaturanmu tetap ada.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
    <message>
        <source>“{name}” is there already.</source>
        <translation>“{name}” sudah ada.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Timpa file itu?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Timpa</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.</source>
        <translation>Tabel pembukaan komputer rusak, jadi mainnya lebih lambat dan kurang jitu. Pasang ulang Ghosthouse.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Something went wrong, but your game is still here. Details are in {file}</source>
        <translation>Ada yang tidak beres, tapi permainanmu masih ada. Rinciannya di {file}</translation>
    </message>
    <message>
        <source>A bump in the night</source>
        <translation>Gedubrak!</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The list holds {limit} people at most.</source>
        <translation>Daftar ini paling banyak memuat {limit} orang.</translation>
    </message>
    <message>
        <source>Change names and pictures</source>
        <translation>Ubah nama dan gambar</translation>
    </message>
    <message>
        <source>Too many people</source>
        <translation>Terlalu banyak orang</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Orang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Young child</source>
        <translation>Anak kecil</translation>
    </message>
    <message>
        <source>Turns are read aloud. A head start is offered. Others play the spirit.</source>
        <translation>Giliran dibacakan. Keringanan ditawarkan. Orang lain yang jadi roh.</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands where a person&apos;s name would. &quot;Everyone&quot; is the whole family together.</extracomment>
        <translation>Tamu</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Semua</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Tambah nama</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>A button: add a person.</extracomment>
        <translation>Tambah</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{value}” does not fit here. Use one of: {known}.</source>
        <translation>“{value}” tidak cocok di sini. Pakai salah satu: {known}.</translation>
    </message>
    <message>
        <source>It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app.</source>
        <translation>Ini dari Ghosthouse yang lebih baru (format {found}; yang ini membaca sampai {known}). Perbarui aplikasinya.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Baris {line}: {cause}</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or WordPad: Save As.</source>
        <translation>Ini teks kaya (RTF). Simpan sebagai teks biasa. Di TextEdit: Format, Jadikan Teks Biasa. Di Word atau WordPad: Simpan Sebagai.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened, and is left unchanged. {cause}</source>
        <translation>“{name}” tidak bisa dibuka, dan tidak diubah. {cause}</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <extracomment>&quot;It&quot; is a file, in all of these.</extracomment>
        <translation>Bagian akhirnya hilang.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and is kept as “{kept}”. {cause}</source>
        <translation>“{name}” rusak, dan disimpan sebagai “{kept}”. {cause}</translation>
    </message>
    <message>
        <source>“{name}” opens again. What was saved meanwhile is kept as {kept}</source>
        <translation>“{name}” bisa dibuka lagi. Yang sempat tersimpan ada di {kept}</translation>
    </message>
    <message>
        <source>It is larger than {size} MB.</source>
        <translation>Ukurannya lebih dari {size} MB.</translation>
    </message>
    <message>
        <source>It is not a plain text file.</source>
        <translation>Ini bukan file teks biasa.</translation>
    </message>
    <message>
        <source>“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8.</source>
        <extracomment>{encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>“{name}” dibaca dengan pengodean lama {encoding}. Kalau hurufnya tampak salah, simpan sebagai UTF-8.</translation>
    </message>
    <message>
        <source>Its encoding is unknown, or it is not text. Save it as UTF-8.</source>
        <extracomment>UTF-8 is a choice in a text editor&apos;s Save dialog.</extracomment>
        <translation>Pengodeannya tak dikenal, atau isinya bukan teks. Simpan sebagai UTF-8.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>File atau folder itu tidak ada.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Ini folder, bukan file.</translation>
    </message>
    <message>
        <source>The file or its folder is protected.</source>
        <translation>File atau foldernya dilindungi.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space.</source>
        <translation>Disk penuh. Kosongkan sebagian.</translation>
    </message>
    <message>
        <source>The system says: {message}</source>
        <translation>Kata sistem: {message}</translation>
    </message>
    <message>
        <source>Its contents are not what Ghosthouse wrote.</source>
        <translation>Isinya bukan yang ditulis Ghosthouse.</translation>
    </message>
    <message>
        <source>Ghosthouse cannot save just now, but keeps trying. You can still play. {cause}</source>
        <translation>Ghosthouse belum bisa menyimpan, tapi terus mencoba. Kamu tetap bisa main. {cause}</translation>
    </message>
    <message>
        <source>One value in “{name}” is damaged ({field}). The rest was read.</source>
        <extracomment>{field} is the English name of a value in a save file.</extracomment>
        <translation>Satu nilai di “{name}” rusak ({field}). Sisanya sudah dibaca.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Hint</source>
        <extracomment>A noun, on a button. Keep it short.</extracomment>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Giliran pertama</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Giliran sebelumnya</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Giliran berikutnya</translation>
    </message>
    <message>
        <source>Last turn</source>
        <extracomment>The final turn, not the previous one.</extracomment>
        <translation>Giliran terakhir</translation>
    </message>
    <message>
        <source>Play from here</source>
        <extracomment>A button: play on from the earlier turn that is on show.</extracomment>
        <translation>Main dari sini</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Kembali main</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Ulas permainan</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>Sudah ditempel.</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Rekaman permainan</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>“{name}” tidak bisa disimpan.</translation>
    </message>
    <message>
        <source>What you copied cannot be opened.</source>
        <translation>Yang kamu salin tidak bisa dibuka.</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Tidak bisa menempel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Try another way. The score stays.</source>
        <translation>Coba cara lain. Skornya tetap.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Permainan baru…</translation>
    </message>
    <message>
        <source>Change players…</source>
        <translation>Ganti pemain…</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A button: the paused computer plays one turn.</extracomment>
        <translation>Satu giliran</translation>
    </message>
    <message>
        <source>Call it a draw…</source>
        <translation>Anggap seri…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Menyerah…</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Salin permainan</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Salin posisi</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>Salin gambar</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Tempel permainan atau posisi</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Tidak usah</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>Baru pertama kali main?</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Tersalin. Tempel di mana saja.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A button: skip a turn in which no move is possible.</extracomment>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Kami setuju</translation>
    </message>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} menang %n kali berturut-turut. Supaya lebih imbang:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the head start?</source>
        <translation>Ubah keringanan?</translation>
    </message>
    <message>
        <source>Try that</source>
        <extracomment>A button: accept the suggested head start.</extracomment>
        <translation>Ayo coba</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Seperti tadi</translation>
    </message>
    <message>
        <source>{name} gives up, and {rival} wins.</source>
        <translation>{name} menyerah, dan {rival} menang.</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Menyerah?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>If {left} and {right} agree, nobody wins.</source>
        <translation>Kalau {left} dan {right} setuju, tak ada yang menang.</translation>
    </message>
    <message>
        <source>Call it a draw?</source>
        <translation>Anggap seri?</translation>
    </message>
    <message>
        <source>Eat the last candy?</source>
        <translation>Makan permen terakhir?</translation>
    </message>
    <message>
        <source>Eat it anyway</source>
        <translation>Tetap makan</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>A button: the next game of the match. Keep it short.</extracomment>
        <translation>Tanding lagi</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Can a ghost block the other player?</source>
        <translation>Bisakah hantu menghalangi lawan?</translation>
    </message>
    <message>
        <source>Now block with this ghost.</source>
        <translation>Sekarang halangi dengan hantu ini.</translation>
    </message>
    <message>
        <source>Can you put a ghost on the other player’s candy?</source>
        <translation>Bisakah kamu menaruh hantu di permen lawan?</translation>
    </message>
    <message>
        <source>Now put this ghost on their candy.</source>
        <translation>Sekarang taruh hantu ini di permen lawan.</translation>
    </message>
    <message>
        <source>Can you get a ghost off your candy?</source>
        <translation>Bisakah kamu menyingkirkan hantu dari permenmu?</translation>
    </message>
    <message>
        <source>Now move this ghost off your candy.</source>
        <translation>Sekarang singkirkan hantu ini dari permenmu.</translation>
    </message>
    <message>
        <source>Which way to your candy is quickest?</source>
        <translation>Mana jalan tercepat ke permenmu?</translation>
    </message>
    <message>
        <source>Can you leave the ghosts on the other player’s candy?</source>
        <translation>Bisakah hantunya dibiarkan di permen lawan?</translation>
    </message>
    <message>
        <source>Take your walk back.</source>
        <translation>Batalkan langkahmu tadi.</translation>
    </message>
    <message>
        <source>You can only pass.</source>
        <translation>Kamu hanya bisa melewati giliran.</translation>
    </message>
    <message>
        <source>Look for your last candy.</source>
        <translation>Cari permen terakhirmu.</translation>
    </message>
    <message>
        <source>Which ghost will be closest after your walk?</source>
        <translation>Hantu mana yang terdekat setelah kamu jalan?</translation>
    </message>
    <message>
        <source>Where will a ghost be out of your way?</source>
        <translation>Di mana hantu tidak akan menghalangimu?</translation>
    </message>
    <message>
        <source>Try this square.</source>
        <translation>Coba kotak ini.</translation>
    </message>
    <message>
        <source>Now move this ghost.</source>
        <translation>Sekarang pindahkan hantu ini.</translation>
    </message>
    <message>
        <source>Can you find a winning move?</source>
        <translation>Bisakah kamu temukan langkah kemenangan?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Bisakah kamu temukan langkah yang lebih baik?</translation>
    </message>
    <message>
        <source>Good walk! Try another ghost move.</source>
        <translation>Jalanmu tepat! Coba langkah hantu yang lain.</translation>
    </message>
    <message>
        <source>Not there. Try another square.</source>
        <translation>Bukan di situ. Coba kotak lain.</translation>
    </message>
    <message>
        <source>A first guess. Still checking…</source>
        <translation>Baru dugaan. Masih diperiksa…</translation>
    </message>
    <message>
        <source>Send the ghost from {start} to {end}.</source>
        <translation>Pindahkan hantu dari {start} ke {end}.</translation>
    </message>
    <message>
        <source>Place the ghost on {square}.</source>
        <translation>Taruh hantu di {square}.</translation>
    </message>
    <message>
        <source>Walk to {square}.</source>
        <translation>Jalan ke {square}.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Learn</source>
        <translation>Belajar</translation>
    </message>
    <message>
        <source>Learn Boo Who?</source>
        <translation>Belajar Boo Who?</translation>
    </message>
    <message>
        <source>{left} {left_wins}–{right_wins} {right}</source>
        <extracomment>The score of a match, such as &quot;Mia 2–1 Leo&quot;.</extracomment>
        <translation>{left} {left_wins}–{right_wins} {right}</translation>
    </message>
    <message>
        <source>Race for the candy.</source>
        <translation>Berlomba makan permen.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>The games that were played earlier. One short word.</extracomment>
        <translation>Riwayat</translation>
    </message>
    <message>
        <source>Unmask the evil spirit.</source>
        <translation>Buka topeng roh jahat.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Choose a square by name</source>
        <translation>Pilih kotak lewat namanya</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Tombol panah</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Bergerak di papan</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key, as it is labelled on your keyboard.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Choose the marked square</source>
        <translation>Pilih kotak yang ditandai</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo the walk</source>
        <translation>Batalkan langkah</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Play {name}</source>
        <extracomment>A button: play against this computer player.</extracomment>
        <translation>Lawan {name}</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <extracomment>The application menu on a Mac. Use Apple&apos;s own words. %1 is the app&apos;s name.</extracomment>
        <translation>Mengenai %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <translation>Preferensi...</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Layanan</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Sembunyikan %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Sembunyikan Lainnya</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Tampilkan Semua</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Tutup %1</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recent games…</source>
        <translation>Riwayat permainan…</translation>
    </message>
    <message>
        <source>Learn The Closest Ghost</source>
        <translation>Belajar The Closest Ghost</translation>
    </message>
    <message>
        <source>About Ghosthouse</source>
        <translation>Tentang Ghosthouse</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Pengaturan…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Bigger text</source>
        <translation>Perbesar teks</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Perkecil teks</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Ukuran teks normal</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Buka…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Cadangkan…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>Bring people and games back from a backup.</extracomment>
        <translation>Pulihkan…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Permainan</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Tampilan</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Suara nyala atau mati</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Bantuan</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Pintasan keyboard</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimalkan</translation>
    </message>
    <message>
        <source>Games and houses</source>
        <translation>Permainan dan rumah</translation>
    </message>
    <message>
        <source>Open a game or a house</source>
        <translation>Buka permainan atau rumah</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Start</source>
        <comment>of the game</comment>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>A noun: the list of the moves played.</extracomment>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>{name} places a ghost on {square}.</source>
        <translation>{name} menaruh hantu di {square}.</translation>
    </message>
    <message>
        <source>{name} is trapped on {square}.</source>
        <translation>{name} terkurung di {square}.</translation>
    </message>
    <message>
        <source>{name} walks from {start} to {end}.</source>
        <translation>{name} berjalan dari {start} ke {end}.</translation>
    </message>
    <message>
        <source>No ghost moves.</source>
        <translation>Tak ada hantu yang pindah.</translation>
    </message>
    <message>
        <source>The ghost goes from {start} to {end}.</source>
        <translation>Hantu pindah dari {start} ke {end}.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Say it again</source>
        <translation>Ucapkan lagi</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Who goes first</source>
        <translation>Siapa duluan</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>Chance decides who goes first.</extracomment>
        <translation>Undi koin</translation>
    </message>
    <message>
        <source>Turn the left tile</source>
        <extracomment>Rotate it.</extracomment>
        <translation>Putar wilayah kiri</translation>
    </message>
    <message>
        <source>Turn the right tile</source>
        <translation>Putar wilayah kanan</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>Acak wilayah</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to the rules. They have nothing to do with the haunted house.</extracomment>
        <translation>Aturan khusus</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Permainan baru</translation>
    </message>
    <message>
        <source>Your unfinished game stays in Recent games.</source>
        <translation>Yang belum selesai tetap ada di Riwayat permainan.</translation>
    </message>
    <message>
        <source>Standard game</source>
        <extracomment>A button: remove the head start and the house rules, and turn the tiles back.</extracomment>
        <translation>Main biasa</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Panjang pertandingan</translation>
    </message>
    <message>
        <source>Keep the score, {left}–{right}</source>
        <translation>Teruskan skor, {left}–{right}</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Keringanan untuk {name}</translation>
    </message>
    <message>
        <source>Head start and rules</source>
        <translation>Keringanan dan aturan</translation>
    </message>
    <message>
        <source>The tiles are turned</source>
        <extracomment>Rotated.</extracomment>
        <translation>Wilayahnya diputar</translation>
    </message>
    <message>
        <source>Computer: {name} (easy)</source>
        <extracomment>The word in brackets is how hard it is to beat, as in the puzzles&apos; rooms.</extracomment>
        <translation>Komputer: {name} (mudah)</translation>
    </message>
    <message>
        <source>Computer: {name} (tricky)</source>
        <translation>Komputer: {name} (sedang)</translation>
    </message>
    <message>
        <source>Computer: {name} (hard)</source>
        <translation>Komputer: {name} (sulit)</translation>
    </message>
    <message>
        <source>Computer: {name} (hardest)</source>
        <translation>Komputer: {name} (tersulit)</translation>
    </message>
    <message>
        <source>Name: {side}</source>
        <translation>Nama: {side}</translation>
    </message>
    <message>
        <source>Who plays: {side}</source>
        <extracomment>{side} is Witch or Cat.</extracomment>
        <translation>Pemain: {side}</translation>
    </message>
    <message>
        <source>The game and the score stay.</source>
        <translation>Permainan dan skornya tetap.</translation>
    </message>
    <message>
        <source>Endless match</source>
        <extracomment>A match that never ends: the wins are only counted.</extracomment>
        <translation>Tanpa batas</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <extracomment>The match ends when a player has won so many games: 2, 3 or 5.</extracomment>
        <translation>Sampai {wins} kali menang</translation>
    </message>
    <message>
        <source>Count steps along arrows</source>
        <extracomment>A house rule: the distance to a ghost is measured along the arrows. Keep all three short.</extracomment>
        <translation>Hitung jarak menurut panah</translation>
    </message>
    <message>
        <source>Diagonal ghosts</source>
        <extracomment>A house rule: ghosts may also move diagonally.</extracomment>
        <translation>Hantu boleh serong</translation>
    </message>
    <message>
        <source>No sharing a square</source>
        <translation>Satu kotak, satu pemain</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Tanpa keringanan</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>Permen {name} dikurangi %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3.</source>
        <translation>“{text}” bukan langkah. Contoh langkah: @c2, b2b3, atau b2b3/a3a2, di kotak a1 sampai f3.</translation>
    </message>
    <message>
        <source>“{text}” is not a position. Positions look like {example}.</source>
        <translation>“{text}” bukan posisi. Contoh posisi: {example}.</translation>
    </message>
    <message>
        <source>There must be three ghosts, or two before the third is placed.</source>
        <translation>Harus ada tiga hantu, atau dua sebelum yang ketiga ditaruh.</translation>
    </message>
    <message>
        <source>A ghost cannot share its square.</source>
        <translation>Hantu tidak bisa berbagi kotak.</translation>
    </message>
    <message>
        <source>A player cannot stand on uneaten candy.</source>
        <translation>Pemain tidak bisa berdiri di permen yang belum dimakan.</translation>
    </message>
    <message>
        <source>Only one tile can be empty.</source>
        <translation>Hanya satu wilayah yang boleh kosong.</translation>
    </message>
    <message>
        <source>“{word}” is not a rule. The rules are: {known}.</source>
        <translation>“{word}” bukan aturan. Aturan yang ada: {known}.</translation>
    </message>
    <message>
        <source>“boards” has two different values.</source>
        <translation>“boards” punya dua nilai berbeda.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <extracomment>The two pieces, and the names of players who give none. Keep them short.</extracomment>
        <translation>Kucing</translation>
    </message>
    <message>
        <source>Witch</source>
        <comment>a player&apos;s name</comment>
        <translation>Penyihir</translation>
    </message>
    <message>
        <source>Wisp</source>
        <comment>computer level 1</comment>
        <extracomment>The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a sentence.</extracomment>
        <translation>Kelip</translation>
    </message>
    <message>
        <source>Spook</source>
        <comment>computer level 2</comment>
        <translation>Buto Ijo</translation>
    </message>
    <message>
        <source>Phantom</source>
        <comment>computer level 3</comment>
        <translation>Siluman</translation>
    </message>
    <message>
        <source>Banshee</source>
        <comment>computer level 4</comment>
        <translation>Ratu Hantu</translation>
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
        <translation>Rubah</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Bajak laut</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Burung hantu</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronaut</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Naga</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Ratu</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Kesatria</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Pahlawan super</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Katak</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Ahli sihir</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicorn</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Penjelajah</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kelinci</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Labu</translation>
    </message>
</context>
<context>
    <name>Praise</name>
    <message>
        <source>You went for your candy.</source>
        <translation>Kamu mengejar permenmu.</translation>
    </message>
    <message>
        <source>You found the only winning move!</source>
        <translation>Kamu menemukan satu-satunya langkah kemenangan!</translation>
    </message>
    <message>
        <source>You found the only safe move!</source>
        <translation>Kamu menemukan satu-satunya langkah aman!</translation>
    </message>
    <message>
        <source>You made a clever block!</source>
        <translation>Kamu menghalangi dengan cerdik!</translation>
    </message>
    <message>
        <source>You found a winning move!</source>
        <translation>Kamu menemukan langkah kemenangan!</translation>
    </message>
    <message>
        <source>You found a good move!</source>
        <translation>Kamu menemukan langkah bagus!</translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation>Hebat, {name}!</translation>
    </message>
    <message>
        <source>That is probably as good as any move.</source>
        <translation>Sepertinya tak ada langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>That keeps the win.</source>
        <translation>Dengan itu kamu tetap bisa menang.</translation>
    </message>
    <message>
        <source>That saves the game.</source>
        <translation>Dengan itu kamu tidak jadi kalah.</translation>
    </message>
    <message>
        <source>Yes, you found one!</source>
        <translation>Ya, ketemu!</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Wins</source>
        <translation>Kemenangan</translation>
    </message>
    <message>
        <source>Win against {name}</source>
        <extracomment>A trophy. {name} is a computer player.</extracomment>
        <translation>Kalahkan {name}</translation>
    </message>
    <message>
        <source>Hunt alone, level {level}</source>
        <extracomment>A trophy. {level} is 1, 2 or 3.</extracomment>
        <translation>Berburu sendiri, level {level}</translation>
    </message>
    <message>
        <source>Win an evening</source>
        <extracomment>A trophy. An evening is a series of rounds of Boo Who?.</extracomment>
        <translation>Menangkan satu sesi</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <extracomment>Under a trophy.</extracomment>
        <translation>Belum diraih</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>Under a trophy that the player has won.</extracomment>
        <translation>Diraih!</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <extracomment>Under a trophy. {count} is how often it was won.</extracomment>
        <translation>Diraih {count} kali</translation>
    </message>
    <message>
        <source>Who earned all this?</source>
        <translation>Siapa yang meraih semua ini?</translation>
    </message>
    <message>
        <source>Give it</source>
        <extracomment>A button: give a guest&apos;s stars and wins to the chosen person.</extracomment>
        <translation>Berikan</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>A button and a title: what each person has won and solved.</extracomment>
        <translation>Keluarga</translation>
    </message>
    <message>
        <source>Stars: {count}</source>
        <extracomment>The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.</extracomment>
        <translation>Bintang: {count}</translation>
    </message>
    <message>
        <source>Give to someone</source>
        <translation>Berikan ke seseorang</translation>
    </message>
    <message>
        <source>Hunt the spirit</source>
        <translation>Buru roh jahat</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Mulai dari awal?</translation>
    </message>
    <message>
        <source>{name}: all stars and wins go. Saved games stay.</source>
        <translation>{name}: bintang dan kemenangannya akan hilang semua. Permainan tersimpan tetap ada.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>The computer has stopped. Your game is safe.</source>
        <translation>Komputer berhenti. Permainanmu aman.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Mencari petunjuk…</translation>
    </message>
    <message>
        <source>Looking back at turn {number}</source>
        <translation>Melihat lagi giliran {number}</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Melihat lagi awal permainan</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} menang!</translation>
    </message>
    <message>
        <source>The game cannot continue</source>
        <translation>Permainan tak bisa dilanjutkan</translation>
    </message>
    <message>
        <source>{name} has stopped</source>
        <extracomment>{name} is a computer player that has failed.</extracomment>
        <translation>{name} berhenti</translation>
    </message>
    <message>
        <source>Paused. {name} is next</source>
        <translation>Dijeda. Berikutnya {name}</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} sedang berpikir…</translation>
    </message>
    <message>
        <source>This position keeps coming back. Call it a draw?</source>
        <translation>Posisi ini terus berulang. Anggap seri?</translation>
    </message>
    <message>
        <source>The closest ghost was trapped, so no ghost moved.</source>
        <translation>Hantu terdekat terkurung, jadi tak ada hantu yang pindah.</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Hasilnya seri</translation>
    </message>
    <message>
        <source>{name}, place the third ghost</source>
        <translation>{name}, taruh hantu ketiga</translation>
    </message>
    <message>
        <source>Choose a glowing square. Then {rival} starts.</source>
        <translation>Pilih kotak yang menyala. Lalu {rival} mulai.</translation>
    </message>
    <message>
        <source>{name}, walk to a glowing square</source>
        <translation>{name}, jalan ke kotak yang menyala</translation>
    </message>
    <message>
        <source>{name}, you are trapped</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;you cannot walk&quot;.</extracomment>
        <translation>{name}, kamu terkurung</translation>
    </message>
    <message>
        <source>The closest ghost is trapped too. You must pass.</source>
        <translation>Hantu terdekat juga terkurung. Lewati giliranmu.</translation>
    </message>
    <message>
        <source>{name}, which ghost goes there?</source>
        <translation>{name}, hantu mana yang ke sana?</translation>
    </message>
    <message>
        <source>A tie! Choose a glowing ghost.</source>
        <extracomment>The ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Sama dekat! Pilih hantu yang menyala.</translation>
    </message>
    <message>
        <source>{name}, you are trapped: just move a ghost</source>
        <translation>{name}, kamu terkurung: pindahkan hantu saja</translation>
    </message>
    <message>
        <source>{name}, move the closest ghost</source>
        <translation>{name}, pindahkan hantu terdekat</translation>
    </message>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>Jaraknya %n langkah. Pindahkan ke kotak yang menyala.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>Sama-sama %n langkah. Pindahkan satu ke kotak yang menyala.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both need one more candy!</source>
        <translation>Kalian sama-sama perlu satu permen lagi!</translation>
    </message>
    <message>
        <source>You need one more candy!</source>
        <translation>Kamu perlu satu permen lagi!</translation>
    </message>
    <message>
        <source>Careful: {rival} needs one more candy.</source>
        <translation>Awas: {rival} perlu satu permen lagi.</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win.</source>
        <translation>Habiskan permen di wilayahmu untuk menang.</translation>
    </message>
    <message>
        <source>You agreed to share the candy.</source>
        <translation>Kalian sepakat berbagi permen.</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <extracomment>Nothing may agree with the player&apos;s gender: if need be, say &quot;wins the match&quot;.</extracomment>
        <translation>{name} juaranya!</translation>
    </message>
    <message>
        <source>That game won the match.</source>
        <translation>Kemenangan ini menentukan juara.</translation>
    </message>
    <message>
        <source>{name} gives up.</source>
        <translation>{name} menyerah.</translation>
    </message>
    <message>
        <source>Their tile is clear.</source>
        <extracomment>Follows &quot;{name} wins!&quot;. The winner&apos;s tile has no candy left.</extracomment>
        <translation>Permen di wilayahnya sudah habis.</translation>
    </message>
    <message>
        <source>If you eat the other player’s last candy, {name} wins.</source>
        <translation>Kalau kamu makan permen terakhir lawan, {name} menang.</translation>
    </message>
</context>
<context>
    <name>PuzzleMenu</name>
    <message>
        <source>Puzzles</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Teka-teki berikutnya</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <extracomment>The solved puzzle becomes a game on the playing board, to try other moves in.</extracomment>
        <translation>Buka di papan</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with a star</source>
        <translation>Teka-teki {number}, terpecahkan dengan bintang</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Teka-teki {number}, terpecahkan</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Teka-teki {number}</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Terpecahkan: {solved} dari {count}</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Coba langkah lain</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Not quite</source>
        <translation>Belum tepat</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Menang dalam %n giliran</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Ya! %n giliran lagi</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Berhasil!</translation>
    </message>
    <message>
        <source>That is better than the move in your game.</source>
        <translation>Itu lebih baik dari langkah di permainanmu.</translation>
    </message>
    <message>
        <source>No hints, no mistakes: you get a star!</source>
        <translation>Tanpa petunjuk, tanpa salah: kamu dapat bintang!</translation>
    </message>
    <message>
        <source>You get a candy. For a star: no hints, no mistakes.</source>
        <translation>Kamu dapat permen. Untuk bintang: tanpa petunjuk, tanpa salah.</translation>
    </message>
    <message>
        <source>Eat all the candy in the rings.</source>
        <extracomment>The player&apos;s own candies have rings drawn around them.</extracomment>
        <translation>Makan semua permen yang dilingkari.</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Ini dari salah satu permainanmu.</translation>
    </message>
    <message>
        <source>Find a move that wins</source>
        <translation>Cari langkah untuk menang</translation>
    </message>
    <message>
        <source>Find a move that does not lose</source>
        <translation>Cari langkah agar tidak kalah</translation>
    </message>
    <message>
        <source>There is a quicker way to win.</source>
        <translation>Ada cara menang yang lebih cepat.</translation>
    </message>
    <message>
        <source>That lets {rival} get a draw.</source>
        <translation>Dengan itu {rival} bisa seri.</translation>
    </message>
    <message>
        <source>That lets {rival} win.</source>
        <translation>Dengan itu {rival} bisa menang.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Cari di:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nama file:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Jenis file:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Folder:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Buka</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Pilih</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Maju</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Folder Induk</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Buat Folder Baru</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Folder Baru</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 sudah ada.
Mau ditimpa?</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>All other platforms</comment>
        <translation>Jenis</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Tanggal Diubah</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>U&amp;langi</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Potong</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Salin</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Tempel</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Pilih Semua</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ya</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Tidak</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Cetak</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>&amp;Cetak</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>&amp;Opsi &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>&amp;Opsi &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>Cetak ke File (PDF)</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>Printer</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nama:</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>P&amp;roperti</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>Lokasi:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Jenis:</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>&amp;File hasil:</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Salin</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Pilih Semua</translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message>
        <source>Recent games</source>
        <translation>Riwayat permainan</translation>
    </message>
    <message>
        <source>Search by name or date</source>
        <translation>Cari nama atau tanggal</translation>
    </message>
    <message>
        <source>Removed games</source>
        <translation>Yang dihapus</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Buka</translation>
    </message>
    <message>
        <source>The game was removed.</source>
        <translation>Permainan dihapus.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Permainan sudah kembali.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n permainan</numerusform>
        </translation>
    </message>
    <message>
        <source>Your earlier games will be kept here.</source>
        <translation>Permainanmu yang lalu akan disimpan di sini.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <extracomment>The search found nothing.</extracomment>
        <translation>Tak ada yang cocok.</translation>
    </message>
    <message>
        <source>Played another way</source>
        <extracomment>Marks a game that was played on from an earlier turn of a finished game.</extracomment>
        <translation>Dimainkan dengan cara lain</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n giliran</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} against {right}</source>
        <translation>{left} lawan {right}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Games that nobody won.</extracomment>
        <translation>Seri</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>It holds no moves.</source>
        <translation>Tidak ada langkah di dalamnya.</translation>
    </message>
    <message>
        <source>The game is longer than {limit} moves.</source>
        <translation>Permainannya lebih dari {limit} langkah.</translation>
    </message>
    <message>
        <source>Line {line}, move {number} ({move}): {cause}</source>
        <translation>Baris {line}, langkah {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>“{key}” is not a header. The headers are: {known}. A comment starts with #.</source>
        <translation>“{key}” bukan header. Header yang ada: {known}. Komentar diawali #.</translation>
    </message>
    <message>
        <source>“{key}” was given another value on line {line}.</source>
        <translation>“{key}” sudah diberi nilai lain di baris {line}.</translation>
    </message>
    <message>
        <source>The position ends in {letter}, but line {line} puts the other player first.</source>
        <translation>Posisinya berakhiran {letter}, tapi baris {line} mendahulukan pemain lain.</translation>
    </message>
    <message>
        <source>“{value}” is not a score such as 2-1.</source>
        <translation>“{value}” bukan skor seperti 2-1.</translation>
    </message>
    <message>
        <source>A comment starts here, but no “{bracket}” ends it.</source>
        <translation>Komentar dimulai di sini, tapi tidak ditutup “{bracket}”.</translation>
    </message>
    <message>
        <source>“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double quotes.</source>
        <translation>“{name}” bukan cuma nama. Tulis header dan langkah di baris terpisah, atau apit seluruh nama dengan kutip ganda.</translation>
    </message>
    <message>
        <source>The name is longer than {limit} letters.</source>
        <translation>Namanya lebih dari {limit} huruf.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>Tidak ada teks di dalamnya.</translation>
    </message>
    <message>
        <source>It is some other text. Copy a game first.</source>
        <translation>Itu teks lain. Salin permainan dulu.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game has reached the limit of {limit} moves.</source>
        <translation>Permainan sudah mencapai batas {limit} langkah.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Permainan sudah selesai.</translation>
    </message>
    <message>
        <source>In this game, players cannot share a square.</source>
        <translation>Di permainan ini, dua pemain tak boleh di kotak yang sama.</translation>
    </message>
    <message>
        <source>A ghost is already there.</source>
        <translation>Di situ sudah ada hantu.</translation>
    </message>
    <message>
        <source>A ghost cannot go onto a player.</source>
        <translation>Hantu tak boleh ke kotak pemain.</translation>
    </message>
    <message>
        <source>You must walk if you can.</source>
        <translation>Kalau bisa jalan, kamu harus jalan.</translation>
    </message>
    <message>
        <source>A ghost blocks that square.</source>
        <translation>Kotak itu dihalangi hantu.</translation>
    </message>
    <message>
        <source>Too far. Walk one square, along an arrow.</source>
        <translation>Terlalu jauh. Jalan satu kotak, ikuti panah.</translation>
    </message>
    <message>
        <source>No arrow points that way.</source>
        <translation>Tak ada panah ke arah itu.</translation>
    </message>
    <message>
        <source>There is no ghost on {square}.</source>
        <translation>Tak ada hantu di {square}.</translation>
    </message>
    <message>
        <source>That ghost is not the closest.</source>
        <translation>Itu bukan hantu terdekat.</translation>
    </message>
    <message>
        <source>That ghost is trapped.</source>
        <translation>Hantu itu terkurung.</translation>
    </message>
    <message>
        <source>That walk ends the game, so no ghost moves.</source>
        <translation>Kalau jalan ke situ, permainan selesai, jadi hantu tidak pindah.</translation>
    </message>
    <message>
        <source>Ghosts move one square, never off the edge.</source>
        <translation>Hantu pindah satu kotak, tak pernah lewat tepi.</translation>
    </message>
    <message>
        <source>Ghosts move one square up, down, left or right, never off the edge.</source>
        <translation>Hantu pindah satu kotak ke atas, bawah, kiri, atau kanan, tak pernah lewat tepi.</translation>
    </message>
    <message>
        <source>Place the third ghost first, as in @c2.</source>
        <translation>Taruh hantu ketiga dulu, misalnya @c2.</translation>
    </message>
    <message>
        <source>All three ghosts are already placed.</source>
        <translation>Ketiga hantu sudah ditaruh.</translation>
    </message>
    <message>
        <source>The player to move is on {here}, not {start}.</source>
        <translation>Pemain yang mendapat giliran ada di {here}, bukan {start}.</translation>
    </message>
    <message>
        <source>The closest ghost must move too, as in {example}.</source>
        <translation>Hantu terdekat juga harus pindah, misalnya {example}.</translation>
    </message>
    <message>
        <source>You are trapped, and can only pass.</source>
        <translation>Kamu terkurung, dan hanya bisa melewati giliran.</translation>
    </message>
    <message>
        <source>Only another ghost can go there. Choose it first.</source>
        <translation>Hanya hantu lain yang bisa ke sana. Pilih dia dulu.</translation>
    </message>
    <message>
        <source>The closest ghost cannot go there.</source>
        <translation>Hantu terdekat tak bisa ke sana.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back, or play from here.</source>
        <translation>Ini giliran yang lalu. Kembali, atau main dari sini.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Sekarang giliran komputer.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>This game is too long to share. The limit is {limit} turns.</source>
        <extracomment>The game is too long to be saved as an animated picture.</extracomment>
        <translation>Permainan ini terlalu panjang untuk dibagikan. Batasnya {limit} giliran.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <extracomment>Shown while a game is saved as an animated picture.</extracomment>
        <translation>Membuat film…</translation>
    </message>
    <message>
        <source>Animated pictures</source>
        <extracomment>A file type.</extracomment>
        <translation>Gambar bergerak</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: play back the stored game from its start.</extracomment>
        <translation>Tonton lagi</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button, and a verb: play back a stored game.</extracomment>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>A button, and a verb: save a game as an animated picture to send to somebody.</extracomment>
        <translation>Bagikan</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Turn {number}</source>
        <extracomment>Above a small picture of one turn of a board game, such as the third turn. &quot;Turn&quot; is a noun.</extracomment>
        <translation>Giliran {number}</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back through a finished game.</extracomment>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Kesalahan berikutnya</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Kesalahan sebelumnya</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Aku coba</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Kenapa?</translation>
    </message>
    <message>
        <source>After a better move</source>
        <extracomment>Heads a replay. &quot;Move&quot; is a noun.</extracomment>
        <translation>Setelah langkah yang lebih baik</translation>
    </message>
    <message>
        <source>What you played</source>
        <extracomment>A button that shows the move that the player made.</extracomment>
        <translation>Langkahmu tadi</translation>
    </message>
    <message>
        <source>After your move, {name}</source>
        <extracomment>Heads a replay of the move that the player made.</extracomment>
        <translation>Setelah langkahmu, {name}</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Langkah lebih baik</translation>
    </message>
    <message>
        <source>List the turns</source>
        <translation>Daftar giliran</translation>
    </message>
    <message>
        <source>The review has stopped</source>
        <translation>Ulasan terhenti</translation>
    </message>
    <message>
        <source>Looking through your game…</source>
        <translation>Memeriksa permainanmu…</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>%n giliran tak bisa diperiksa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let’s see…</source>
        <translation>Coba kita lihat…</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Seri kalau main sempurna</translation>
    </message>
    <message>
        <source>It seems even</source>
        <translation>Tampaknya imbang</translation>
    </message>
    <message>
        <source>{name} wins with best play</source>
        <translation>{name} menang kalau main sempurna</translation>
    </message>
    <message>
        <source>{name} seems ahead</source>
        <translation>{name} tampaknya unggul</translation>
    </message>
    <message>
        <source>You found a better move</source>
        <translation>Langkahmu lebih baik</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Sepertinya keliru</translation>
    </message>
    <message>
        <source>This turn lost the game</source>
        <translation>Giliran ini membuat kalah</translation>
    </message>
    <message>
        <source>This turn gave away a win</source>
        <translation>Di giliran ini kemenangan lepas</translation>
    </message>
    <message>
        <source>The other player could now win</source>
        <translation>Sekarang lawan bisa menang</translation>
    </message>
    <message>
        <source>Bar: who can win. Dash: a draw. !: a mistake.</source>
        <extracomment>The key to a chart. Keep it short.</extracomment>
        <translation>Batang: yang bisa menang. Garis: seri. !: salah.</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Siapa yang unggul</translation>
    </message>
    <message>
        <source>Working out why…</source>
        <translation>Mencari sebabnya…</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Spilled candy</source>
        <translation>Permen tumpah</translation>
    </message>
    <message>
        <source>Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start on the dots. Whoever goes second places a third.</source>
        <translation>Habiskan permen di wilayahmu untuk menang. Wilayah kiri milik penyihir, wilayah kanan milik kucing. Dua hantu mulai di titik. Pemain kedua menaruh hantu ketiga.</translation>
    </message>
    <message>
        <source>The third ghost may go on any free square. You may turn the tiles before playing.</source>
        <extracomment>To turn is to rotate.</extracomment>
        <translation>Hantu ketiga boleh ditaruh di kotak bebas mana saja. Wilayah boleh diputar sebelum main.</translation>
    </message>
    <message>
        <source>First, walk</source>
        <translation>Pertama, jalan</translation>
    </message>
    <message>
        <source>Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if you can.</source>
        <translation>Jalan satu kotak mengikuti panah, dan makan permen di situ. Hantu menghalangi jalanmu. Kalau bisa jalan, kamu harus jalan.</translation>
    </message>
    <message>
        <source>Follow a gold arrow off the edge, and come in on the other side.</source>
        <translation>Ikuti panah emas lewat tepi, lalu masuk dari seberang.</translation>
    </message>
    <message>
        <source>The two tiles make one board.</source>
        <translation>Dua wilayah membentuk satu papan.</translation>
    </message>
    <message>
        <source>Then, move the closest ghost</source>
        <translation>Lalu, pindahkan hantu terdekat</translation>
    </message>
    <message>
        <source>Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays under it.</source>
        <extracomment>&quot;It&quot; is the closest ghost. &quot;Theirs&quot; is the other player&apos;s way.</extracomment>
        <translation>Pindahkan satu kotak, tapi jangan ke kotak hantu atau pemain. Buka jalanmu, atau halangi lawan. Permen tetap ada di bawahnya.</translation>
    </message>
    <message>
        <source>Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the edge. In a tie, you choose. If the closest ghost is trapped, none moves.</source>
        <translation>Hitung langkah ke atas, bawah, kiri, dan kanan. Hantu juga pindah begitu, tanpa peduli panah, dan tak pernah lewat tepi. Kalau sama dekat, kamu yang pilih. Kalau hantu terdekat terkurung, tak ada yang pindah.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Cara menang</translation>
    </message>
    <message>
        <source>You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.</source>
        <translation>Kamu menang kalau permen di wilayahmu habis, siapa pun yang makan. Permen di bawah hantu tetap dihitung.</translation>
    </message>
    <message>
        <source>No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up three times, you may call it a draw.</source>
        <translation>Hantu tidak pindah pada giliran kemenangan. Pemain yang terkurung tetap memindahkan hantu. Kalau posisi yang sama muncul tiga kali, boleh dianggap seri.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Tentang permainan ini</translation>
    </message>
    <message>
        <source>For other rules, see New game.</source>
        <translation>Untuk aturan lain, lihat Permainan baru.</translation>
    </message>
    <message>
        <source>House rules in this game:</source>
        <translation>Aturan khusus di permainan ini:</translation>
    </message>
    <message>
        <source>In this edition: {text}</source>
        <extracomment>{text} is whole sentences, which settle what the published rules leave open.</extracomment>
        <translation>Di edisi ini: {text}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Bahasa</translation>
    </message>
    <message>
        <source>This computer has no font for {language}. Install one, such as Noto, and start again.</source>
        <extracomment>{language} is a name in English, such as Hindi. Noto is the name of a family of fonts.</extracomment>
        <translation>Komputer ini tak punya font untuk {language}. Pasang dulu, misalnya Noto, lalu mulai lagi.</translation>
    </message>
    <message>
        <source>For this voice, install Ghosthouse with its “speech” extra.</source>
        <extracomment>&quot;speech&quot; is the name of an optional part, typed in a command: leave it in English.</extracomment>
        <translation>Untuk narator ini, pasang Ghosthouse dengan tambahan “speech”.</translation>
    </message>
    <message>
        <source>For this voice, install: {packages}</source>
        <translation>Untuk narator ini, pasang: {packages}</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Komputer ini tak punya narator untuk bahasa ini.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Ikuti sistem</translation>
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
        <translation>Ukuran teks</translation>
    </message>
    <message>
        <source>Quieter</source>
        <extracomment>A button that lowers the volume.</extracomment>
        <translation>Pelankan</translation>
    </message>
    <message>
        <source>Louder</source>
        <extracomment>A button that raises the volume.</extracomment>
        <translation>Keraskan</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Gelap</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Terang</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A switch for all sound. A noun.</extracomment>
        <translation>Suara</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>A switch: pieces and pictures move. One short word.</extracomment>
        <translation>Animasi</translation>
    </message>
    <message>
        <source>Voice</source>
        <extracomment>A switch for the narrator, who speaks to the players.</extracomment>
        <translation>Narator</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>A switch for sound effects, such as knocks.</extracomment>
        <translation>Efek</translation>
    </message>
    <message>
        <source>Read aloud in The Closest Ghost</source>
        <extracomment>A switch: the narrator also says that game&apos;s prompts and hints, for a child who cannot read.</extracomment>
        <translation>Bacakan di The Closest Ghost</translation>
    </message>
    <message>
        <source>Ask for headphones before a secret</source>
        <translation>Minta headphone sebelum rahasia</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>closest ghost</source>
        <translation>hantu terdekat</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>hantu</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>permen</translation>
    </message>
    <message>
        <source>wins the game</source>
        <extracomment>For screen readers, of a last candy: eating it wins.</extracomment>
        <translation>membuat menang</translation>
    </message>
    <message>
        <source>loses the game</source>
        <extracomment>For screen readers, of a last candy: eating it loses.</extracomment>
        <translation>membuat kalah</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Of a square that the coach&apos;s sentence is about.</extracomment>
        <translation>ditandai</translation>
    </message>
    <message>
        <source>can be chosen</source>
        <translation>bisa dipilih</translation>
    </message>
    <message>
        <source>wakes the ghost on {squares}</source>
        <translation>membangunkan hantu di {squares}</translation>
    </message>
    <message>
        <source>arrows to {squares}</source>
        <translation>panah ke {squares}</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Learn to play</source>
        <translation>Belajar main</translation>
    </message>
    <message>
        <source>Skip to the game</source>
        <translation>Langsung main</translation>
    </message>
    <message>
        <source>{step}: done</source>
        <extracomment>For screen readers, of a step of the tutorial that has a tick.</extracomment>
        <translation>{step}: selesai</translation>
    </message>
</context>
<context>
    <name>Subtitles</name>
    <message>
        <source>The Closest Ghost</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it: say what the name means, as a title.</extracomment>
        <translation>Hantu Terdekat</translation>
    </message>
    <message>
        <source>Boo Who?</source>
        <extracomment>Shown under the game&apos;s English title. DO translate it, as a title: a ghost&apos;s &quot;Boo!&quot; and &quot;Who is it?&quot;.</extracomment>
        <translation>Baa! Siapa Itu?</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two players can share a square.</source>
        <translation>Dua pemain boleh berada di kotak yang sama.</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>Lewat tepi</translation>
    </message>
    <message>
        <source>That is allowed. But this time, follow the green arrow.</source>
        <translation>Itu boleh. Tapi kali ini, ikuti panah hijau.</translation>
    </message>
    <message>
        <source>That is allowed. But this time, get the candy in the ring.</source>
        <translation>Itu boleh. Tapi kali ini, ambil permen yang dilingkari.</translation>
    </message>
    <message>
        <source>Both can go there. Choose one.</source>
        <translation>Keduanya bisa ke sana. Pilih satu.</translation>
    </message>
    <message>
        <source>Clear your tile</source>
        <translation>Habiskan permenmu</translation>
    </message>
    <message>
        <source>This is you. Eat the last candy on your tile!</source>
        <translation>Ini kamu. Makan permen terakhir di wilayahmu!</translation>
    </message>
    <message>
        <source>Your tile is clear, so you win!</source>
        <translation>Permenmu habis, jadi kamu menang!</translation>
    </message>
    <message>
        <source>Follow the arrows</source>
        <translation>Ikuti panah</translation>
    </message>
    <message>
        <source>Arrows show where you can walk. Choose a glowing square.</source>
        <translation>Panah menunjukkan arah jalanmu. Pilih kotak yang menyala.</translation>
    </message>
    <message>
        <source>Yum! You eat candy wherever you land.</source>
        <translation>Nyam! Permen di kotak yang kamu injak langsung dimakan.</translation>
    </message>
    <message>
        <source>Follow the gold arrow off the edge, to the candy in the ring!</source>
        <translation>Ikuti panah emas lewat tepi, ke permen yang dilingkari!</translation>
    </message>
    <message>
        <source>Out at the top, in at the bottom. It works sideways too.</source>
        <translation>Keluar di atas, masuk di bawah. Ke samping juga bisa.</translation>
    </message>
    <message>
        <source>Room for two</source>
        <extracomment>Enough space for two.</extracomment>
        <translation>Muat berdua</translation>
    </message>
    <message>
        <source>The cat never blocks you. Walk onto its square!</source>
        <translation>Kucing tak pernah menghalangimu. Jalan ke kotaknya!</translation>
    </message>
    <message>
        <source>The closest ghost</source>
        <translation>Hantu terdekat</translation>
    </message>
    <message>
        <source>A turn has two parts. First, walk.</source>
        <translation>Satu giliran ada dua bagian. Pertama, jalan.</translation>
    </message>
    <message>
        <source>That is a turn: you walk, then the closest ghost moves.</source>
        <translation>Itulah satu giliran: kamu jalan, lalu hantu terdekat pindah.</translation>
    </message>
    <message>
        <source>The closest ghost wakes up! Send it to a glowing square.</source>
        <translation>Hantu terdekat bangun! Pindahkan ke kotak yang menyala.</translation>
    </message>
    <message>
        <source>Ghosts float</source>
        <translation>Hantu melayang</translation>
    </message>
    <message>
        <source>Walk up next to the ghost.</source>
        <translation>Jalan ke atas, ke sebelah hantu.</translation>
    </message>
    <message>
        <source>Ghosts ignore arrows, but never go off the edge.</source>
        <translation>Hantu tak peduli panah, tapi tak pernah lewat tepi.</translation>
    </message>
    <message>
        <source>Its square has no arrow down. Send it down anyway!</source>
        <translation>Kotaknya tak punya panah ke bawah. Pindahkan saja ke bawah!</translation>
    </message>
    <message>
        <source>A tie</source>
        <extracomment>Two ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>Sama dekat</translation>
    </message>
    <message>
        <source>Two ghosts can be equally close. Walk down!</source>
        <translation>Dua hantu bisa sama dekat. Jalan ke bawah!</translation>
    </message>
    <message>
        <source>In a tie, you choose which ghost moves.</source>
        <translation>Kalau sama dekat, kamu pilih hantu yang pindah.</translation>
    </message>
    <message>
        <source>Both are two steps away. Send one to a glowing square.</source>
        <translation>Keduanya berjarak dua langkah. Pindahkan satu ke kotak yang menyala.</translation>
    </message>
    <message>
        <source>Block the cat</source>
        <translation>Halangi kucing</translation>
    </message>
    <message>
        <source>The cat needs just one more candy! Walk next to this ghost.</source>
        <translation>Kucing cuma perlu satu permen lagi! Jalan ke sebelah hantu ini.</translation>
    </message>
    <message>
        <source>Blocked! Nobody can walk into a ghost.</source>
        <translation>Terhalang! Tak ada yang bisa menembus hantu.</translation>
    </message>
    <message>
        <source>Now put it on the cat’s candy.</source>
        <extracomment>&quot;It&quot; is the ghost.</extracomment>
        <translation>Sekarang taruh hantunya di permen kucing.</translation>
    </message>
    <message>
        <source>The third ghost</source>
        <translation>Hantu ketiga</translation>
    </message>
    <message>
        <source>Whoever goes second places a third ghost. Put it in the cat’s way!</source>
        <translation>Pemain kedua menaruh hantu ketiga. Taruh di jalan si kucing!</translation>
    </message>
    <message>
        <source>You are ready! Never eat the other player’s last candy, or they win.</source>
        <translation>Kamu siap! Jangan makan permen terakhir lawan, nanti dia menang.</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>Your game is not saved</source>
        <translation>Permainanmu belum tersimpan</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Pilih folder untuk salinan</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>Salinan tidak tersimpan</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>Salinan tersimpan</translation>
    </message>
    <message>
        <source>Your game is saved now</source>
        <translation>Permainanmu sudah tersimpan</translation>
    </message>
    <message>
        <source>Nothing will be lost.</source>
        <translation>Tak ada yang akan hilang.</translation>
    </message>
    <message>
        <source>Save a copy on a USB stick, or your latest play is lost.</source>
        <translation>Simpan salinan di flashdisk, supaya permainan terakhirmu tidak hilang.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Tetap keluar</translation>
    </message>
    <message>
        <source>To get it back, choose Restore in the File menu.</source>
        <translation>Untuk mengembalikannya, pilih Pulihkan di menu File.</translation>
    </message>
    <message>
        <source>Ghosthouse will offer it back next time.</source>
        <translation>Ghosthouse akan menawarkannya lagi nanti.</translation>
    </message>
    <message>
        <source>Continue from your copy?</source>
        <translation>Lanjutkan dari salinanmu?</translation>
    </message>
    <message>
        <source>Last time, your game could only be saved here:</source>
        <translation>Terakhir kali, permainanmu hanya bisa disimpan di sini:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nanti saja</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button: do not bring the rescue copy back, and do not ask again.</extracomment>
        <translation>Lupakan</translation>
    </message>
    <message>
        <source>The copy was not brought back</source>
        <translation>Salinan gagal dikembalikan</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>You ate the other player’s last candy, so they won.</source>
        <translation>Kamu makan permen terakhir lawan, jadi dia menang.</translation>
    </message>
    <message>
        <source>The other player eats their last candy, and wins.</source>
        <translation>Lawan makan permen terakhirnya, dan menang.</translation>
    </message>
    <message>
        <source>The other player gets this candy.</source>
        <translation>Lawan dapat permen ini.</translation>
    </message>
    <message>
        <source>The other player gets through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Lawan bisa lewat sini.</translation>
    </message>
    <message>
        <source>The other player’s candy has no ghost on it.</source>
        <translation>Permen lawan tidak diduduki hantu.</translation>
    </message>
    <message>
        <source>A ghost sits on your candy.</source>
        <translation>Ada hantu duduk di permenmu.</translation>
    </message>
    <message>
        <source>The ghosts trap you.</source>
        <translation>Hantu-hantu mengurungmu.</translation>
    </message>
    <message>
        <source>You left this candy behind.</source>
        <translation>Permen ini ketinggalan.</translation>
    </message>
    <message>
        <source>You could have eaten your last candy, and won.</source>
        <translation>Tadi kamu bisa makan permen terakhirmu, dan menang.</translation>
    </message>
    <message>
        <source>You could have eaten this candy.</source>
        <translation>Tadi kamu bisa makan permen ini.</translation>
    </message>
    <message>
        <source>You could have got through here.</source>
        <extracomment>&quot;Here&quot; is a square that is lit on the board.</extracomment>
        <translation>Tadi kamu bisa lewat sini.</translation>
    </message>
    <message>
        <source>You could have kept a way out.</source>
        <extracomment>The ghosts would not have trapped the player.</extracomment>
        <translation>Tadi kamu bisa menyisakan jalan keluar.</translation>
    </message>
    <message>
        <source>You could have kept ghosts off this candy.</source>
        <translation>Tadi kamu bisa menjauhkan hantu dari permen ini.</translation>
    </message>
    <message>
        <source>A ghost could have sat on this candy.</source>
        <translation>Tadi hantu bisa duduk di permen ini.</translation>
    </message>
    <message>
        <source>A ghost could have blocked the way.</source>
        <translation>Tadi hantu bisa menghalangi jalan.</translation>
    </message>
    <message>
        <source>You could have left this candy there.</source>
        <extracomment>&quot;There&quot; is the square on which the other player&apos;s candy lies.</extracomment>
        <translation>Tadi permen ini bisa kamu biarkan di situ.</translation>
    </message>
    <message>
        <source>You ate the other player’s candy. That helps them!</source>
        <translation>Kamu makan permen lawan. Itu membantunya!</translation>
    </message>
    <message>
        <source>Now a ghost is in your way.</source>
        <translation>Sekarang ada hantu menghalangimu.</translation>
    </message>
    <message>
        <source>No mistakes found!</source>
        <translation>Tak ditemukan kesalahan!</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <extracomment>This move decided the game.</extracomment>
        <translation>Di sinilah penentunya</translation>
    </message>
    <message>
        <source>The game probably turned here</source>
        <translation>Mungkin di sinilah penentunya</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>Ada langkah yang lebih baik</translation>
    </message>
    <message>
        <source>There was probably a better move</source>
        <translation>Mungkin ada langkah yang lebih baik</translation>
    </message>
    <message>
        <source>You found the starred move.</source>
        <translation>Kamu menemukan langkah berbintang.</translation>
    </message>
    <message>
        <source>The computer made a mistake.</source>
        <translation>Komputer salah langkah.</translation>
    </message>
    <message>
        <source>That move was played</source>
        <translation>Itu langkah yang tadi</translation>
    </message>
    <message>
        <source>Probably not that one</source>
        <translation>Sepertinya bukan itu</translation>
    </message>
    <message>
        <source>This one is hard to see.</source>
        <extracomment>Of a mistake whose effect comes only many turns later.</extracomment>
        <translation>Kesalahan ini sulit dilihat.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>That file will not open</source>
        <translation>File itu tak bisa dibuka</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The app&apos;s first screen, not a house.</extracomment>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Layar penuh</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>Nyalakan suara</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>Matikan suara</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>“{name}” tidak bisa dibuka.</translation>
    </message>
</context>
</TS>
