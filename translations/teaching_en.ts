<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ninefold::ContentsView</name>
    <message numerus="yes">
        <source>See an example, then solve %n position(s) unaided to learn a technique.</source>
        <translation>
            <numerusform>See an example, then solve %n position unaided to learn a technique.</numerusform>
            <numerusform>See an example, then solve %n positions unaided to learn a technique.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::PracticeWords</name>
    <message numerus="yes">
        <source>Your move forces the %n circled digit(s), and then %1.</source>
        <translation>
            <numerusform>Your move forces the circled digit, and then %1.</numerusform>
            <numerusform>Your move forces the %n circled digits, and then %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practiced %n time(s), %1 solved with no hint or mistake</source>
        <translation>
            <numerusform>Practiced %n time, %1 solved with no hint or mistake</numerusform>
            <numerusform>Practiced %n times, %1 solved with no hint or mistake</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was the step to find during a long pause in %n game(s).</source>
        <translation>
            <numerusform>It was the step to find during a long pause in %n game.</numerusform>
            <numerusform>It was the step to find during a long pause in %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took a hint for it in %n game(s).</source>
        <translation>
            <numerusform>You took a hint for it in %n game.</numerusform>
            <numerusform>You took a hint for it in %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still tricky in %n practice puzzle(s).</source>
        <translation>
            <numerusform>It was still tricky in %n practice puzzle.</numerusform>
            <numerusform>It was still tricky in %n practice puzzles.</numerusform>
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
