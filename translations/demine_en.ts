<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Choose</name>
    <message numerus="yes">
        <source>You can hit %Ln mine(s) and still play on.</source>
        <translation>
            <numerusform>You can hit %Ln mine and still play on.</numerusform>
            <numerusform>You can hit %Ln mines and still play on.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message numerus="yes">
        <source>This board has room for %Ln mine(s).</source>
        <translation>
            <numerusform>This board has room for %Ln mine.</numerusform>
            <numerusform>This board has room for %Ln mines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mine</numerusform>
            <numerusform>%Ln mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s)</source>
        <translation>
            <numerusform>%Ln flag</numerusform>
            <numerusform>%Ln flags</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message numerus="yes">
        <source>The outlined {number} already touches %Ln mine(s), so its other squares are safe.</source>
        <translation>
            <numerusform>The outlined {number} already touches %Ln mine, so its other squares are safe.</numerusform>
            <numerusform>The outlined {number} already touches %Ln mines, so its other squares are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} needs %Ln more mine(s), and has only that many squares left.</source>
        <translation>
            <numerusform>The outlined {number} needs %Ln more mine, and has only one square left for it.</numerusform>
            <numerusform>The outlined {number} needs %Ln more mines, and has only that many squares left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outlined {number} touches only %Ln covered square(s), so they are all mines.</source>
        <translation>
            <numerusform>The outlined {number} touches only %Ln covered square, so that is its mine.</numerusform>
            <numerusform>The outlined {number} touches only %Ln covered squares, so they are all mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln more mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>The nearer {number} can share only %Ln more mine with the farther {other}, so its other squares are mines.</numerusform>
            <numerusform>The nearer {number} can share only %Ln more mines with the farther {other}, so its other squares are mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearer {number} can share only %Ln mine(s) with the farther {other}, so its other squares are mines.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the marked square.</extracomment>
        <translation>
            <numerusform>The nearer {number} can share only %Ln mine with the farther {other}, so its other squares are mines.</numerusform>
            <numerusform>The nearer {number} can share only %Ln mines with the farther {other}, so its other squares are mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln more mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>The farther {other} must share %Ln more mine with the nearer {number}. That leaves none for the ticked square.</numerusform>
            <numerusform>The farther {other} must share %Ln more mines with the nearer {number}. That leaves none for the ticked square.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The farther {other} must share %Ln mine(s) with the nearer {number}. That leaves none for the ticked square.</source>
        <extracomment>Two numbers are outlined. &quot;Nearer&quot; and &quot;farther&quot; are seen from the ticked square.</extracomment>
        <translation>
            <numerusform>The farther {other} must share %Ln mine with the nearer {number}. That leaves none for the ticked square.</numerusform>
            <numerusform>The farther {other} must share %Ln mines with the nearer {number}. That leaves none for the ticked square.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the history?</source>
        <translation>
            <numerusform>Delete %Ln game from the history?</numerusform>
            <numerusform>Delete %Ln games from the history?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln game deleted.</numerusform>
            <numerusform>%Ln games deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) restored.</source>
        <translation>
            <numerusform>%Ln game restored.</numerusform>
            <numerusform>%Ln games restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) of “{table}” from the history?</source>
        <translation>
            <numerusform>Delete %Ln game of “{table}” from the history?</numerusform>
            <numerusform>Delete all %Ln games of “{table}” from the history?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>You lost a life: %Ln left</source>
        <extracomment>%Ln counts the lives that remain, the one in use included.</extracomment>
        <translation>
            <numerusform>You lost a life: %Ln left</numerusform>
            <numerusform>You lost a life: %Ln left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>{width} × {height}, %Ln card(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln card</numerusform>
            <numerusform>{width} × {height}, %Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mine</numerusform>
            <numerusform>{width} × {height}, %Ln mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spare life(s)</source>
        <extracomment>Each spare life lets the player survive one mine.</extracomment>
        <translation>
            <numerusform>%Ln spare life</numerusform>
            <numerusform>%Ln spare lives</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message numerus="yes">
        <source>%Ln safe square(s) left</source>
        <extracomment>How many safe squares remain to be opened.</extracomment>
        <translation>
            <numerusform>%Ln safe square left</numerusform>
            <numerusform>%Ln safe squares left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln second</numerusform>
            <numerusform>%Ln seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) flagged</source>
        <translation>
            <numerusform>%Ln square flagged</numerusform>
            <numerusform>%Ln squares flagged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln square opened</numerusform>
            <numerusform>%Ln squares opened</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
        <extracomment>There are more flags on the board than it has mines.</extracomment>
        <translation>
            <numerusform>%Ln flag too many</numerusform>
            <numerusform>%Ln flags too many</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) left</source>
        <translation>
            <numerusform>%Ln card left</numerusform>
            <numerusform>%Ln cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left</source>
        <translation>
            <numerusform>%Ln mine left</numerusform>
            <numerusform>%Ln mines left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) left</source>
        <translation>
            <numerusform>%Ln life left</numerusform>
            <numerusform>%Ln lives left</numerusform>
        </translation>
    </message>
</context>
</TS>
