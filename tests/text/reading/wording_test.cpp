#include "formats/outcome.h"
#include "text/language.h"
#include "text/reading/reading.h"

#include <QSet>
#include <QTest>

namespace wording_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QString messageFor(const QString& text)
{
    return Reading::error(readText(text).error());
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheCauseAndThePlace()
    {
        const Language english{QLocale(QLocale::English)};
        const QString puzzle = referencePuzzle;
        QCOMPARE(messageFor(puzzle + '\n' + puzzle + '\n' + puzzle.left(80)),
                 "Line 3: Found 80 cells, but a puzzle needs 81.");
        QCOMPARE(messageFor(QString(puzzle).replace(10, 1, "%")),
                 "Line 1: The character “%” at row 2, column 2 (cell 11) is neither a digit nor a "
                 "blank.");
        QCOMPARE(messageFor(QString("1..2..\n").repeated(5)),
                 "Line 1: Found 5 rows, but a puzzle needs 6.");
        QCOMPARE(messageFor("2x2k:p,a__a_aaaa___a_aa,9a6_7_3d7a7_5c"),
                 "Line 1: The cage at row 1, column 1 cannot add up to 9 with different digits.");
        QCOMPARE(messageFor(QString(16, '.') + " white-dot=r1c1+r2c2"),
                 "Line 1: The white dot at row 1, column 1 must join two cells that share a side.");
        QVERIFY(messageFor(QString(puzzle).replace(10, 1, "\x1b")).contains("“U+001B”"));
        QCOMPARE(Reading::error(readArgument("%2.txt").error()),
                 "There is no file named “%2.txt”.");
    }

    void aLinkIsRefusedInPlainWords()
    {
        const Language english{QLocale(QLocale::English)};
        const auto errorWith = [](const QString& keys) {
            const QString rows = QStringList(4, "[{},{},{},{}]").join(',');
            return readText(
                       QString("{'size':4,'grid':[" + rows + "]," + keys + '}').replace('\'', '"'))
                .error();
        };
        QVERIFY(errorWith("'stars':[3]").draft);
        for (const auto& [keys, words] :
             {std::pair("'stars':[3]", "did not use: “stars”"),
              {"'numberedroom':[{'cell':'R0C1'}]", ": numbered rooms (“numberedroom”)."},
              {"'odd':[{'cell':'R5C1'}]", "“R5C1”, which is not a cell of this board."},
              {"'xsum':[{'cell':'R2C2','value':'3'}]", "must stand just outside the board"},
              {"'sandwichsum':[{'cell':'R4C0'}]", "outside the board, next to row 4, column 1,"},
              {"'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[1,1]}]",
               "No digits can fill the quadruple"},
              {"'quadruple':[{'cells':['R2C2','R2C3','R3C2','R3C3'],'values':[1,1,1]}]",
               "No digits can fill the quadruple"}}) {
            const QString message = Reading::refusal(errorWith(keys));
            QVERIFY2(message.contains(words), qPrintable(message));
        }
    }

    void everyCauseHasItsOwnChineseSentence()
    {
        const Language chinese{QLocale(QLocale::Chinese, QLocale::China)};
        QSet<QString> messages;
        const int count = static_cast<int>(Code::BoardTooLarge) + 1;
        for (int code = 0; code < count; ++code) {
            const QString message = Reading::error(
                {.code = static_cast<Code>(code), .cell = Cell(), .found = 5, .detail = "x"});
            QVERIFY2(message.contains(u'。') && !message.contains('%'), qPrintable(message));
            messages.insert(message);
        }
        QCOMPARE(messages.size(), count);
    }
};

QTEST_GUILESS_MAIN(WordingTest)

} // namespace wording_test

#include "wording_test.moc"
