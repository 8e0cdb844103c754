<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ninefold::DigitButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::Referee</name>
    <message numerus="yes">
        <source>%n cell(s) to go.</source>
        <translation>
            <numerusform>%n cell to go.</numerusform>
            <numerusform>%n cells to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) wrong</source>
        <translation>
            <numerusform>%n digit is wrong</numerusform>
            <numerusform>%n digits are wrong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are marked with a red corner.</source>
        <translation>
            <numerusform>It is marked with a red corner.</numerusform>
            <numerusform>They are marked with a red corner.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::ShelfDialog</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>%n cell to go</numerusform>
            <numerusform>%n cells to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) waiting.</source>
        <translation>
            <numerusform>%n game is waiting.</numerusform>
            <numerusform>%n games are waiting.</numerusform>
        </translation>
    </message>
</context>
</TS>
