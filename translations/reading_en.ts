<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ninefold::CollectionDialog</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) in %1</source>
        <translation>
            <numerusform>%Ln puzzle in %1</numerusform>
            <numerusform>%Ln puzzles in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable entries were left out.</source>
        <translation>
            <numerusform>%Ln unreadable entry was left out.</numerusform>
            <numerusform>%Ln unreadable entries were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::EntryDialog</name>
    <message numerus="yes">
        <source>This is the first of %n puzzle(s) that were pasted.</source>
        <translation>
            <numerusform>This is the first of %n puzzle that were pasted.</numerusform>
            <numerusform>This is the first of %n puzzles that were pasted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %n Clue(s)</source>
        <translation>
            <numerusform>&amp;Add %n Clue</numerusform>
            <numerusform>&amp;Add %n Clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n given(s). The puzzle is ready to play.</source>
        <translation>
            <numerusform>%n given. The puzzle is ready to play.</numerusform>
            <numerusform>%n givens. The puzzle is ready to play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n given(s) so far.</source>
        <translation>
            <numerusform>%n given so far.</numerusform>
            <numerusform>%n givens so far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They differ in the shaded cells. %n more clue(s) would leave just one.</source>
        <translation>
            <numerusform>They differ in the shaded cells. %n more clue would leave just one.</numerusform>
            <numerusform>They differ in the shaded cells. %n more clues would leave just one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::Reading</name>
    <message numerus="yes">
        <source>Found %n cell(s), but a puzzle needs 81.</source>
        <translation>
            <numerusform>Found %n cell, but a puzzle needs 81.</numerusform>
            <numerusform>Found %n cells, but a puzzle needs 81.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n row(s), but a puzzle needs 9.</source>
        <translation>
            <numerusform>Found %n row, but a puzzle needs 9.</numerusform>
            <numerusform>Found %n rows, but a puzzle needs 9.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid’s row %1 has %n cell(s), but a row needs 9.</source>
        <translation>
            <numerusform>The grid’s row %1 has %n cell, but a row needs 9.</numerusform>
            <numerusform>The grid’s row %1 has %n cells, but a row needs 9.</numerusform>
        </translation>
    </message>
</context>
</TS>
