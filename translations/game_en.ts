<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ninefold::Autosave</name>
    <message numerus="yes">
        <source>The file of saved games was damaged. %Ln game(s) could be copied to a new one, and the old one is kept as %1.</source>
        <translation>
            <numerusform>The file of saved games was damaged. %Ln game could be copied to a new one, and the old one is kept as %1.</numerusform>
            <numerusform>The file of saved games was damaged. %Ln games could be copied to a new one, and the old one is kept as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved game(s) could not be read and had to be skipped. Your other games are not affected.</source>
        <translation>
            <numerusform>One saved game could not be read and was skipped. Your other games are not affected.</numerusform>
            <numerusform>%Ln saved games could not be read and were skipped. Your other games are not affected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Part of the history of %Ln game(s) could not be read, and is left as it is. Replays and reviews may skip steps.</source>
        <translation>
            <numerusform>Part of the history of one game could not be read, and is left as it is. Its replay and review may skip steps.</numerusform>
            <numerusform>Part of the history of %Ln games could not be read, and is left as it is. Replays and reviews may skip steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::BreachWords</name>
    <message numerus="yes">
        <source>%n lower digit(s) must come before this one.</source>
        <translation>
            <numerusform>A lower digit must come before this one.</numerusform>
            <numerusform>%n lower digits must come before this one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n higher digit(s) must follow this one.</source>
        <translation>
            <numerusform>A higher digit must follow this one.</numerusform>
            <numerusform>%n higher digits must follow this one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::CellFilter</name>
    <message numerus="yes">
        <source>%1 can go in %n cell(s)</source>
        <translation>
            <numerusform>%1 can go in %n cell</numerusform>
            <numerusform>%1 can go in %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) with two candidates</source>
        <translation>
            <numerusform>%n cell with two candidates</numerusform>
            <numerusform>%n cells with two candidates</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::ChangeWords</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::Checker</name>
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
    <message numerus="yes">
        <source>Erase them</source>
        <translation>
            <numerusform>Erase it</numerusform>
            <numerusform>Erase them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The setter’s solution has %n more digit(s), outside the grid.</source>
        <translation>
            <numerusform>The setter&apos;s solution has %n more digit, outside the grid.</numerusform>
            <numerusform>The setter&apos;s solution has %n more digits, outside the grid.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moves were undone</source>
        <translation>
            <numerusform>%n move was undone</numerusform>
            <numerusform>%n moves were undone</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::ChooserPane</name>
    <message numerus="yes">
        <source>Your list of %Ln puzzle(s)</source>
        <translation>
            <numerusform>Your list of %Ln puzzle</numerusform>
            <numerusform>Your list of %Ln puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::ClueSpeech</name>
    <message numerus="yes">
        <source>cage of %1 in %n cell(s) from %2</source>
        <translation>
            <numerusform>cage of %1 in %n cell from %2</numerusform>
            <numerusform>cage of %1 in %n cells from %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cage of %n cell(s) from %1</source>
        <translation>
            <numerusform>cage of %n cell from %1</numerusform>
            <numerusform>cage of %n cells from %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionPane</name>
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
    <name>ninefold::ContinueCard</name>
    <message numerus="yes">
        <source>%Ln more unfinished</source>
        <translation>
            <numerusform>%Ln more unfinished</numerusform>
            <numerusform>%Ln more unfinished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left</source>
        <translation>
            <numerusform>%n cell left</numerusform>
            <numerusform>%n cells left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::DailyStatus</name>
    <message numerus="yes">
        <source>%n cell(s) left</source>
        <translation>
            <numerusform>%n cell left</numerusform>
            <numerusform>%n cells left</numerusform>
        </translation>
    </message>
</context>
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
    <name>ninefold::GameLists</name>
    <message numerus="yes">
        <source>With %n hint(s)</source>
        <translation>
            <numerusform>With %n hint</numerusform>
            <numerusform>With %n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left</source>
        <translation>
            <numerusform>%n cell left</numerusform>
            <numerusform>%n cells left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::GameWords</name>
    <message numerus="yes">
        <source>With %n hint(s)</source>
        <translation>
            <numerusform>With %n hint</numerusform>
            <numerusform>With %n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::KnownRulesCard</name>
    <message numerus="yes">
        <source>%n digit(s) repeated</source>
        <translation>
            <numerusform>%n digit is repeated</numerusform>
            <numerusform>%n digits are repeated</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::LikeCells</name>
    <message numerus="yes">
        <source>%n cell(s) selected</source>
        <translation>
            <numerusform>%n cell selected</numerusform>
            <numerusform>%n cells selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::MilestonesCard</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::OverviewPane</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::PictureCorrection</name>
    <message numerus="yes">
        <source>Check %n cell(s)</source>
        <translation>
            <numerusform>Check %n cell</numerusform>
            <numerusform>Check %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::PracticeActivity</name>
    <message numerus="yes">
        <source>That took some help, so the next refresher of this technique is in %n day(s).</source>
        <translation>
            <numerusform>That took some help, so the next refresher of this technique is in %n day.</numerusform>
            <numerusform>That took some help, so the next refresher of this technique is in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next refresher of this technique is in %n day(s).</source>
        <translation>
            <numerusform>The next refresher of this technique is in %n day.</numerusform>
            <numerusform>The next refresher of this technique is in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::ReviewWords</name>
    <message numerus="yes">
        <source>It went into %1, and stood for %n move(s).</source>
        <translation>
            <numerusform>It went into %1, and stood for %n move.</numerusform>
            <numerusform>It went into %1, and stood for %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::StepListing</name>
    <message numerus="yes">
        <source>%n singles</source>
        <translation>
            <numerusform>%n single</numerusform>
            <numerusform>%n singles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cage combinations</source>
        <translation>
            <numerusform>%n cage combination</numerusform>
            <numerusform>%n cage combinations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n steps</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>
            <numerusform>%1: %n step</numerusform>
            <numerusform>%1: %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps; the hardest is step %1</source>
        <translation>
            <numerusform>%n step; the hardest is step %1</numerusform>
            <numerusform>%n steps; the hardest is step %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps are available now</source>
        <translation>
            <numerusform>%n step is available now</numerusform>
            <numerusform>%n steps are available now</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::SumCard</name>
    <message numerus="yes">
        <source>%1 in %n cell(s)</source>
        <translation>
            <numerusform>%1 in %n cell</numerusform>
            <numerusform>%1 in %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sum: %1 + %n empty cell(s)</source>
        <translation>
            <numerusform>Sum: %1 + %n empty cell</numerusform>
            <numerusform>Sum: %1 + %n empty cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) still fit.</source>
        <translation>
            <numerusform>%n set still fits.</numerusform>
            <numerusform>%n sets still fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) fit. They are listed once digits or notes have narrowed them down.</source>
        <translation>
            <numerusform>%n set fits. It is listed once digits or notes have narrowed the sets down.</numerusform>
            <numerusform>%n sets fit. They are listed once digits or notes have narrowed them down.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::TodayPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln day in a row</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::WinActivity</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::YearChart</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
</TS>
