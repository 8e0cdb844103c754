<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ninefold::DraftAdvice</name>
    <message numerus="yes">
        <source>Added %n given(s)</source>
        <translation>
            <numerusform>Added %n given</numerusform>
            <numerusform>Added %n givens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n give&amp;n(s)</source>
        <translation>
            <numerusform>Add %n give&amp;n</numerusform>
            <numerusform>Add %n give&amp;ns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::DraftBoard</name>
    <message numerus="yes">
        <source>That is a list of %n puzzle(s)</source>
        <translation>
            <numerusform>That is a list of %n puzzle</numerusform>
            <numerusform>That is a list of %n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::DraftsDialog</name>
    <message numerus="yes">
        <source>%Ln draft(s)</source>
        <translation>
            <numerusform>%Ln draft</numerusform>
            <numerusform>%Ln drafts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::Exporter</name>
    <message numerus="yes">
        <source>%n puzzle(s) exported to “%1”.</source>
        <translation>
            <numerusform>%n puzzle was exported to “%1”.</numerusform>
            <numerusform>%n puzzles were exported to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) exported to the folder “%1”.</source>
        <translation>
            <numerusform>%n puzzle was exported to the folder “%1”.</numerusform>
            <numerusform>%n puzzles were exported to the folder “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) exported with solutions to the folder “%1”.</source>
        <translation>
            <numerusform>%n puzzle and its solution were exported to the folder “%1”.</numerusform>
            <numerusform>%n puzzles and their solutions were exported to the folder “%1”.</numerusform>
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
        <source>Found %n cell(s), but a puzzle needs 81, or %1 if it is %2x%2.</source>
        <translation>
            <numerusform>Found %n cell, but a puzzle needs 81, or %1 if it is %2x%2.</numerusform>
            <numerusform>Found %n cells, but a puzzle needs 81, or %1 if it is %2x%2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n row(s), but a puzzle needs %1.</source>
        <translation>
            <numerusform>Found %n row, but a puzzle needs %1.</numerusform>
            <numerusform>Found %n rows, but a puzzle needs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid’s row %1 has %n cell(s), but a row needs %2.</source>
        <translation>
            <numerusform>The grid’s row %1 has %n cell, but a row needs %2.</numerusform>
            <numerusform>The grid’s row %1 has %n cells, but a row needs %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::VerdictWords</name>
    <message numerus="yes">
        <source>They differ in the shaded cells. %n more given(s) would leave just one.</source>
        <translation>
            <numerusform>They differ in the shaded cells. %n more given would leave just one.</numerusform>
            <numerusform>They differ in the shaded cells. %n more givens would leave just one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) not in a region yet.</source>
        <translation>
            <numerusform>%n cell is not in a region yet.</numerusform>
            <numerusform>%n cells are not in a region yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Region %1 has %n cell(s), but needs %2.</source>
        <translation>
            <numerusform>Region %1 has %n cell, but needs %2.</numerusform>
            <numerusform>Region %1 has %n cells, but needs %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cage of %n cell(s) makes %1 to %2, and never %3. Type its sum again. Before the sum of a single cell, press Space.</source>
        <translation>
            <numerusform>A cage of one cell makes %1 to %2, and never %3. Type its sum again. Between two such sums, press Space.</numerusform>
            <numerusform>A cage of %n cells makes %1 to %2, and never %3. Type its sum again. Before the sum of a single cell, press Space.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solution</numerusform>
            <numerusform>%Ln solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) not in a cage yet.</source>
        <translation>
            <numerusform>%n cell is not in a cage yet.</numerusform>
            <numerusform>%n cells are not in a cage yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>%n clue</numerusform>
            <numerusform>%n clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more given(s) would leave just one.</source>
        <translation>
            <numerusform>%n more given would leave just one.</numerusform>
            <numerusform>%n more givens would leave just one.</numerusform>
        </translation>
    </message>
</context>
</TS>
