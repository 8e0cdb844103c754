#include "outcome.h"
#include "support/paths.h"

#include <QTest>

namespace limits_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

const QByteArray puzzle = referencePuzzle;

QByteArray coachCode(const QByteArray& json)
{
    QByteArray code = "SCv7_32_";
    unsigned bits = 0;
    int count = 0;
    for (const char byte : qCompress(json).mid(4) + '\0') {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 5; count -= 5)
            code += "0123456789abcdefghijklmnopqrstuv"[bits >> (count - 5) & 31U];
    }
    return code;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void lineLength()
    {
        const QByteArray longest = puzzle.leftJustified(limits::lineBytes);
        QCOMPARE(outcomeOf(readBytes(longest + '\n')), puzzle);
        QCOMPARE(outcomeOf(readBytes(longest + " \n")), refusal(Code::LineTooLong, 1));
        QCOMPARE(outcomeOf(readBytes('[' + QByteArray(2 * limits::lineBytes, '1'))),
                 refusal(Code::LineTooLong, 1));
    }

    void aDocumentMayBeOneLongLine()
    {
        const QByteArray game = "<game data=\"" + puzzle + "\"/>";
        QCOMPARE(readBytes("<opensudoku>" + game.repeated(2000) + "</opensudoku>")->puzzles.size(),
                 2000U);
        QCOMPARE(readBytes("{\n\"all\": [" + ('"' + puzzle + "\",").repeated(2000) + "]}")
                     ->puzzles.size(),
                 2000U);
    }

    void nesting()
    {
        const auto json = [](int depth) {
            return QByteArray(depth, '[') + '"' + puzzle + '"' + QByteArray(depth, ']');
        };
        const auto xml = [](int depth) {
            return "<?xml version=\"1.0\"?>" + QByteArray("<a>").repeated(depth) + puzzle
                   + QByteArray("</a>").repeated(depth);
        };
        QCOMPARE(outcomeOf(readBytes(json(limits::nesting))), puzzle);
        QCOMPARE(outcomeOf(readBytes(xml(limits::nesting))), puzzle);
        for (const QByteArray& text :
             {json(limits::nesting + 1), json(1'000'000), xml(limits::nesting + 1),
              QByteArray("<table>").repeated(100)})
            QCOMPARE(outcomeOf(readBytes(text)), refusal(Code::TooDeep, 1));
    }

    void documentSize()
    {
        const QByteArray padding(limits::documentBytes, ' ');
        QCOMPARE(outcomeOf(readBytes('[' + padding + ']')), refusal(Code::TooLarge, 1));
        const QByteArray lines = (QByteArray(1 << 20, ' ') + '\n').repeated(65);
        QCOMPARE(readBytes("[\n" + lines + ']').error().code, Code::TooMuchText);
        QCOMPARE(readBytes("[\"" + puzzle + "\",\n" + lines + ']').error().code, Code::TooLarge);
        QCOMPARE(readBytes("<opensudoku>\n" + lines + "</opensudoku>").error().code,
                 Code::TooLarge);
    }

    void textWithoutAPuzzle()
    {
        const QByteArray comment = '#' + QByteArray(1023, ' ') + '\n';
        const QByteArray half = comment.repeated(limits::searchBytes / 2048) + puzzle + '\n';
        QCOMPARE(readBytes(half.repeated(3))->puzzles.size(), 3U);
        QCOMPARE(outcomeOf(readBytes(comment.repeated(limits::searchBytes / 1000) + puzzle)),
                 refusal(Code::TooMuchText));
    }

    void inflatedSize()
    {
        const QByteArray state = "{\"gridSize\":9,\"givenDigits\":\"" + puzzle + '"';
        QCOMPARE(outcomeOf(readBytes(coachCode(state + '}'))), puzzle);
        QCOMPARE(readBytes(coachCode(state + ",\"givenConstraints\":[{\"type\":\"thermo\"}]}"))
                     .error()
                     .detail,
                 "thermo");
        QByteArray bomb = coachCode(state + QByteArray(limits::documentBytes, ' ') + '}');
        QCOMPARE(outcomeOf(readBytes(bomb)), refusal(Code::LineTooLong, 1));
        QCOMPARE(outcomeOf(readBytes(bomb.insert(60'000, '\n'))), refusal(Code::TooLarge, 1));
    }

    void inflatedLzString()
    {
        // One letter, and then each code names the piece before it with one letter more.
        QByteArray bits = "0010000110";
        for (unsigned code = 4; code < 13'000; ++code) {
            for (unsigned rest = code; rest > 0; rest >>= 1U)
                bits += static_cast<char>('0' + (rest & 1U));
        }
        QByteArray link = "https://f-puzzles.com/?load=";
        for (qsizetype at = 0; at + 6 <= bits.size(); at += 6)
            link += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
                [bits.mid(at, 6).toInt(nullptr, 2)];
        QCOMPARE(outcomeOf(readBytes(link)), refusal(Code::PuzzleTooLarge, 1));
    }

    void guesses()
    {
        QByteArray killer = contentOf(fixturePath("paper/killer-16x16-endless.json"));
        QCOMPARE(outcomeOf(readBytes(killer.insert(1, "\"zork\":1,"))),
                 refusal(Code::Undecided, 1));
    }

    void entitiesAreNeverExpanded()
    {
        QCOMPARE(
            outcomeOf(readBytes("<?xml version=\"1.0\"?>\n<!DOCTYPE opensudoku [<!ENTITY a \""
                                + puzzle + "\">]>\n<opensudoku><game data=\"&a;\"/></opensudoku>")),
            refusal(Code::XmlEntities, 2));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)

} // namespace limits_test

#include "limits_test.moc"
