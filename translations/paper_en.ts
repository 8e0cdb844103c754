<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ninefold::PrintForm</name>
    <message numerus="yes">
        <source>%n opened puzzle(s)</source>
        <translation>
            <numerusform>%n opened puzzle</numerusform>
            <numerusform>%n opened puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) from %1</source>
        <translation>
            <numerusform>%n puzzle from %1</numerusform>
            <numerusform>%n puzzles from %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::PrintSession</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s), with fewer puzzles where clues would be too small to read</source>
        <translation>
            <numerusform>%n page, with fewer puzzles where clues would be too small to read</numerusform>
            <numerusform>%n pages, with fewer puzzles where clues would be too small to read</numerusform>
        </translation>
    </message>
</context>
</TS>
