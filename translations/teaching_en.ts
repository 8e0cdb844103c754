<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ninefold::LessonStatus</name>
    <message numerus="yes">
        <source>%n position(s) solved</source>
        <translation>
            <numerusform>%n position solved</numerusform>
            <numerusform>%n positions solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::Words</name>
    <message numerus="yes">
        <source>So are %n more of your digits.</source>
        <translation>
            <numerusform>So is one more of your digits.</numerusform>
            <numerusform>So are %n more of your digits.</numerusform>
        </translation>
    </message>
</context>
</TS>
