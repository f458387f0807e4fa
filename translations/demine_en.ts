<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Custom</name>
    <message numerus="yes">
        <source>This size takes up to %Ln mine(s).</source>
        <translation>
            <numerusform>This size takes up to %Ln mine.</numerusform>
            <numerusform>This size takes up to %Ln mines.</numerusform>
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
        <source>Nothing else fits the %Ln outlined number(s).</source>
        <translation>
            <numerusform>Nothing else fits the %Ln outlined number.</numerusform>
            <numerusform>Nothing else fits the %Ln outlined numbers.</numerusform>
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
        <source>%Ln game(s) brought back.</source>
        <translation>
            <numerusform>%Ln game brought back.</numerusform>
            <numerusform>%Ln games brought back.</numerusform>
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
        <source>%Ln square(s) opened</source>
        <translation>
            <numerusform>%Ln square opened</numerusform>
            <numerusform>%Ln squares opened</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many</source>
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
