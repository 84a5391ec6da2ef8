<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n to go</source>
        <comment>candy left on a tile</comment>
        <extracomment>On a name plate: so many candies are left. Keep it very short.</extracomment>
        <translation>
            <numerusform>%n to go</numerusform>
            <numerusform>%n to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooAlone</name>
    <message numerus="yes">
        <source>It can add a knock %n time(s).</source>
        <extracomment>&quot;It&quot; is the spirit, whose second knock turns a good ghost&apos;s NO into YES.</extracomment>
        <translation>
            <numerusform>It can add a knock %n time.</numerusform>
            <numerusform>It can add a knock %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can scratch %n time(s) as a trick.</source>
        <extracomment>&quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>It can scratch %n time as a trick.</numerusform>
            <numerusform>It can scratch %n times as a trick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) left</source>
        <translation>
            <numerusform>%n question left</numerusform>
            <numerusform>%n questions left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best: %n question(s)</source>
        <extracomment>The fewest questions with which this level was won.</extracomment>
        <translation>
            <numerusform>Best: %n question</numerusform>
            <numerusform>Best: %n questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooEditor</name>
    <message numerus="yes">
        <source>Any room is found in %n question(s).</source>
        <extracomment>Praise for a house: so few yes-or-no questions about its things are enough to find the safe.</extracomment>
        <translation>
            <numerusform>Any room is found in %n question.</numerusform>
            <numerusform>Any room is found in %n questions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooGather</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We are %n</source>
        <extracomment>A button: there are so many of us.</extracomment>
        <translation>
            <numerusform>We are %n</numerusform>
            <numerusform>We are %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooHunt</name>
    <message numerus="yes">
        <source>%n ghost(s) behind you</source>
        <translation>
            <numerusform>%n ghost behind you</numerusform>
            <numerusform>%n ghosts behind you</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooPeek</name>
    <message numerus="yes">
        <source>Hidden in %n second(s).</source>
        <extracomment>The secrets leave the screen by themselves.</extracomment>
        <translation>
            <numerusform>Hidden in %n second.</numerusform>
            <numerusform>Hidden in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooShelf</name>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n room</numerusform>
            <numerusform>%n rooms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooUnmask</name>
    <message numerus="yes">
        <source>It added a knock %n time(s).</source>
        <extracomment>Follows the spirit&apos;s false story. &quot;It&quot; is the spirit.</extracomment>
        <translation>
            <numerusform>It added a knock %n time.</numerusform>
            <numerusform>It added a knock %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s) got past the coins.</source>
        <extracomment>Follows &quot;3 false answers&quot;: no ghost threw a coin at these.</extracomment>
        <translation>
            <numerusform>%n lie got past the coins.</numerusform>
            <numerusform>%n lies got past the coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n false answer(s)</source>
        <translation>
            <numerusform>%n false answer</numerusform>
            <numerusform>%n false answers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooVerdict</name>
    <message numerus="yes">
        <source>Points after %n round(s)</source>
        <translation>
            <numerusform>Points after %n round</numerusform>
            <numerusform>Points after %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BooWho</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>{name} has won %n game(s) in a row. For a closer game:</source>
        <translation>
            <numerusform>{name} has won %n game in a row. For a closer game:</numerusform>
            <numerusform>{name} has won %n games in a row. For a closer game:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message numerus="yes">
        <source>{name} has %n candy(s) fewer to eat</source>
        <extracomment>A head start. &quot;Candy(s)&quot; is one or more pieces of candy.</extracomment>
        <translation>
            <numerusform>{name} has %n candy fewer to eat</numerusform>
            <numerusform>{name} has %n candies fewer to eat</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message numerus="yes">
        <source>It is %n step(s) away. Send it to a glowing square.</source>
        <extracomment>&quot;It&quot; is the closest ghost.</extracomment>
        <translation>
            <numerusform>It is %n step away. Send it to a glowing square.</numerusform>
            <numerusform>It is %n steps away. Send it to a glowing square.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie at %n step(s). Send one to a glowing square.</source>
        <extracomment>Two or three ghosts are equally close. It is not a drawn game.</extracomment>
        <translation>
            <numerusform>A tie at %n step. Send one to a glowing square.</numerusform>
            <numerusform>A tie at %n steps. Send one to a glowing square.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message numerus="yes">
        <source>Win in %n turn(s)</source>
        <translation>
            <numerusform>Win in %n turn</numerusform>
            <numerusform>Win in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! %n turn(s) to go</source>
        <translation>
            <numerusform>Yes! %n turn to go</numerusform>
            <numerusform>Yes! %n turns to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Recent</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>%n turn(s) could not be checked.</source>
        <extracomment>The computer could not work out whether these turns of the game were mistakes.</extracomment>
        <translation>
            <numerusform>%n turn could not be checked.</numerusform>
            <numerusform>%n turns could not be checked.</numerusform>
        </translation>
    </message>
</context>
</TS>
