#include "service/client.h"
#include "support/puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <cmath>

namespace routes_test {

using namespace ninefold::test;

namespace {

const QString puzzle = referencePuzzle;
const QString solution = referenceSolution;

/// Reads JSON with single quotes, where $P and $S stand for the reference puzzle and solution.
QJsonObject objectOf(QString text)
{
    text.replace(u'\'', u'"').replace("$P", puzzle).replace("$S", solution);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        qFatal("Not JSON: %s", qPrintable(text));
    return document.object();
}

QString boardOf(const QString& line)
{
    QStringList rows;
    for (qsizetype start = 0; start < line.size(); start += 9)
        rows.append('[' + line.mid(start, 9).split("", Qt::SkipEmptyParts).join(u',') + ']');
    return '[' + rows.join(u',').replace(u'.', u'0') + ']';
}

} // namespace

class RoutesTest : public QObject {
    Q_OBJECT

    Server m_server;

private slots:
    void answers_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QJsonObject>("answer");
        QByteArray path;
        const auto json = [&](const QString& fields, const QString& answer) {
            QTest::newRow(path + " JSON " + fields.toUtf8())
                << postJson(path, objectOf(fields)) << objectOf(answer);
        };
        const auto both = [&](const QString& fields, const QString& answer) {
            json(fields, answer);
            QTest::newRow(path + " form " + fields.toUtf8())
                << postForm(path, objectOf(fields)) << objectOf(answer);
        };
        const auto withPuzzle = [](const QString& text) { return "{'puzzle':'" + text + "'}"; };
        const QString characters = "{'error':'Invalid characters in puzzle'}";
        const QString length = "{'error':'Expected puzzle to be 81 characters long'}";

        path = "/api/solve";
        both("{'puzzle':'$P'}", "{'solution':'$S'}");
        both("{'puzzle':'$S','other':1}", "{'solution':'$S'}");
        both("{}", "{'error':'Required field missing'}");
        both("{'puzzle':''}", "{'error':'Required field missing'}");
        json("{'puzzle':null}", "{'error':'Required field missing'}");
        both(withPuzzle('x' + puzzle.mid(1)), characters);
        both(withPuzzle('0' + puzzle.mid(1)), characters);
        both("{'puzzle':'$P '}", characters);
        both("{'puzzle':'１'}", characters);
        both("{'puzzle':['$P']}", characters);
        json("{'puzzle':123}", characters);
        both("{'puzzle':'$P.'}", length);
        both(withPuzzle(puzzle.mid(1)), length);
        both(withPuzzle('9' + puzzle.mid(1)), "{'error':'Puzzle cannot be solved'}");
        both(withPuzzle(".7" + puzzle.mid(2)), "{'error':'Puzzle cannot be solved'}");

        path = "/api/check";
        const auto placing = [](const QString& coordinate, const QString& value) {
            return "{'puzzle':'$P','coordinate':" + coordinate + ",'value':" + value + '}';
        };
        both(placing("'A1'", "7"), "{'valid':true}");
        both(placing("'c3'", "'2'"), "{'valid':true}");
        both(placing("'A1'", "6"), "{'valid':false,'conflict':['column']}");
        both(placing("'A1'", "'1'"), "{'valid':false,'conflict':['row','column']}");
        both(placing("'A1'", "5"), "{'valid':false,'conflict':['row','column','region']}");
        both(placing("'I9'", "6"), "{'valid':false,'conflict':['row','region']}");
        for (const char* fields : {"{'puzzle':'x','value':1}", "{'coordinate':'A1','value':1}",
                                   "{'puzzle':'$P','coordinate':'A1','value':''}"})
            both(fields, "{'error':'Required field(s) missing'}");
        both("{'puzzle':'x','coordinate':'Z','value':0}", characters);
        both("{'puzzle':'1','coordinate':'Z','value':0}", length);
        for (const char* coordinate : {"'XZ18'", "'J1'", "'A0'", "'A10'", "'r1c1'", "'@1'", "11"})
            both(placing(coordinate, "0"), "{'error':'Invalid coordinate'}");
        for (const char* value : {"0", "'0'", "10", "-1", "1.5", "'X'", "'07'", "true", "[7]"})
            both(placing("'A1'", value), "{'error':'Invalid value'}");

        path = "/api/validate";
        both("{'puzzle':'$S'}", "{'valid':true}");
        both("{'puzzle':'$P'}", "{'valid':false}");
        both("{'board':" + boardOf(solution) + '}', "{'valid':true}");
        both("{'board':" + boardOf(puzzle) + '}', "{'valid':false}");
        both("{'board':" + boardOf("67" + solution.mid(2)) + '}', "{'valid':false}");
    }
    void answers()
    {
        QFETCH(QByteArray, request);
        const Answer answer = Client(m_server).ask(request);
        QCOMPARE(answer.status, 200);
        QCOMPARE(answer.header("Content-Type"), "application/json");
        QTEST(answer.json(), "answer");
    }

    void refusals_data()
    {
        QTest::addColumn<QByteArray>("path");
        QTest::addColumn<QJsonObject>("fields");
        const auto row = [](const QByteArray& path, const QString& fields) {
            QTest::newRow(path + fields.toUtf8()) << "/api/" + path << objectOf(fields);
        };
        for (const char* fields : {"{}", "{'puzzle':'123'}", "{'puzzle':[1]}"}) {
            row("validate", fields);
            row("hint", fields);
        }
        row("hint", "{'puzzle':'$P\\n$P'}");
        row("validate", "{'board':7}");
        for (const QString& line :
             {solution.chopped(9), solution.chopped(1), solution + "123456789"})
            row("validate", "{'board':" + boardOf(line) + '}');
        for (const char* value : {"10", "-1", "1.5", "null", "'7'"})
            row("validate", "{'board':[[" + (value + boardOf(solution).mid(3)) + '}');
        for (const char* fields :
             {"{'level':'tough'}", "{'level':3}", "{'clues':16}", "{'clues':82}", "{'clues':25.5}",
              "{'clues':'x'}", "{'clues':80,'level':'hard'}", "{'seed':-1}", "{'seed':[]}"})
            row("generate", fields);
        for (const char* fields :
             {"{'size':7}", "{'size':99}", "{'size':'big'}", "{'size':6.5}", "{'size':true}",
              "{'rules':'stars'}", "{'rules':'nabner'}", "{'rules':5}", "{'rules':true}",
              "{'rules':{'killer':1}}", "{'rules':['killer',{}]}", "{'rules':'killer,'}",
              "{'size':6,'rules':'windoku'}", "{'size':4,'level':'hard'}", "{'size':6,'clues':37}",
              "{'symmetry':'mirror'}", "{'technique':'x-wing'}", "{'count':2}"})
            row("generate", fields);
        for (const char* path : {"solve", "check", "validate"})
            row(path, "{'puzzle':'$S','coordinate':'A1','value':7,'rules':'diagonal'}");
        for (const char* field : {"'size':6", "'rules':'killer'", "'technique':'x-wing'"})
            row("hint", QString("{'puzzle':'$P',") + field + '}');
    }
    void refusals()
    {
        QFETCH(QByteArray, path);
        QFETCH(QJsonObject, fields);
        for (const auto encode : {postJson, postForm}) {
            const Answer answer = Client(m_server).ask(encode(path, fields));
            QCOMPARE(answer.status, 400);
            QVERIFY(!answer.json()[u"error"].toString().isEmpty());
        }
    }

    void generatesAsTheCommandLineDoes()
    {
        const QByteArray givens =
            runCli({"generate", "--level", "hard", "--clues", "30", "--seed", "5"}).out.trimmed();
        const QJsonObject expected{
            {"puzzle", QString(givens)},
            {"solution", QString(runCli({"solve", givens}).out.trimmed())},
            {"level", "hard"},
            {"rating", runCli({"rate", givens}).out.split('\t').value(1).toDouble()}};
        Client client(m_server);
        for (const auto encode : {postJson, postForm}) {
            const QJsonObject fields = objectOf("{'level':'hard','clues':30,'seed':5}");
            QCOMPARE(client.ask(encode("/api/generate", fields)).json(), expected);
        }
        const auto unseeded = [&] { return client.ask(post("/api/generate", {}, {})).json(); };
        QCOMPARE(unseeded()[u"puzzle"].toString().size(), 81);
        QVERIFY(unseeded() != unseeded());
    }

    void generatesAnyKind()
    {
        const QByteArray link = runCli({"generate", "--size", "6", "--rules", "killer,diagonal",
                                        "--level", "medium", "--seed", "5"})
                                    .out.trimmed();
        const QJsonObject expected{{"puzzle", QString(link)},
                                   {"solution", QString(runCli({"solve", link}).out.trimmed())},
                                   {"level", "medium"},
                                   {"rating", QJsonValue()}};
        const QString json = "{'level':'medium','seed':5,'size':6,'rules':%1}";
        const auto form = [](const char* rules) {
            return post("/api/generate", QByteArray("level=medium&seed=5&size=6&") + rules, {});
        };
        Client client(m_server);
        for (const QByteArray& request :
             {postJson("/api/generate", objectOf(json.arg("'killer,diagonal'"))),
              postJson("/api/generate", objectOf(json.arg("['Diagonal','killer']"))),
              form("rules=killer%2Cdiagonal"), form("rules=killer&rules=diagonal"),
              form("rules%5B%5D=killer&rules%5B%5D=diagonal")})
            QCOMPARE(client.ask(request).json(), expected);

        const QJsonObject large = objectOf("{'size':16,'clues':200,'rules':[]}");
        const QJsonObject answer = client.ask(postJson("/api/generate", large)).json();
        QCOMPARE(answer[u"puzzle"].toString().count(u'.'), 56);
    }

    void wordsAMistakeOnAnyBoard_data()
    {
        QTest::addColumn<QStringList>("kind");
        for (const char* kind : {"--size 4 --rules killer", "--rules killer", "--size 16",
                                 "--rules windoku,diagonal", "--size 6 --rules jigsaw"})
            QTest::newRow(kind) << QString(kind).split(u' ');
    }
    void wordsAMistakeOnAnyBoard()
    {
        QFETCH(QStringList, kind);
        const QByteArray line =
            runCli(QStringList{"generate", "--seed", "1", "--level", "easy"} + kind).out.trimmed();
        const int side = qRound(std::sqrt(runCli({"solve", line}).out.trimmed().size()));
        // In the last row, each digit is tried both as an entry and as a struck candidate.
        QByteArrayList positions;
        for (int number = 0; number < 2 * side * side; ++number) {
            const int digit = number / 2 % side + 1;
            QJsonObject mark{{"row", side}, {"column", number / 2 / side + 1}};
            mark.insert(number % 2 ? "entry" : "excluded",
                        number % 2 ? QJsonValue(digit) : QJsonArray{digit});
            positions << QJsonDocument({{"puzzle", QString(line)}, {"marks", QJsonArray{mark}}})
                             .toJson(QJsonDocument::Compact);
        }
        const QByteArrayList expected = runCli({"hint", "--json"}, {linesOf(positions)}).lines();
        QCOMPARE(expected.size(), positions.size());
        QVERIFY(expected.join().contains("A wrong digit") && expected.join().contains("A missing"));
        Client client(m_server);
        for (qsizetype index = 0; index < positions.size(); ++index) {
            const Answer answer =
                client.ask(postJson("/api/hint", {{"puzzle", QString(positions[index])}}));
            QCOMPARE(answer.status == 400 ? "error" : answer.body, expected[index]);
        }
    }

    void hintsUnderTheRulesThatItIsGiven()
    {
        const Answer answer = Client(m_server).ask(
            postForm("/api/hint", {{"puzzle", puzzle}, {"rules", "diagonal"}, {"size", 9}}));
        QVERIFY(answer.body.contains("No solution"));
    }

    void hintsAtThePuzzleWithCluesThatItDealt()
    {
        const Answer dealt = Client(m_server).ask(
            postForm("/api/generate", {{"rules", "thermo"}, {"size", 6}, {"seed", 1}}));
        const QString link = QJsonDocument::fromJson(dealt.body)["puzzle"].toString();
        QVERIFY(link.startsWith("https://sudokupad.app/fpuz"));
        const Answer hint = Client(m_server).ask(postJson("/api/hint", {{"puzzle", link}}));
        QVERIFY(QJsonDocument::fromJson(hint.body)["steps"][0]["technique"].isString());
    }

    void hintsAsTheCommandLineDoes()
    {
        for (const QString& position :
             {puzzle, solution, QString(clashPuzzle), QString::fromStdString(hexadecimalPuzzle()),
              ":0000:x:+7" + puzzle.mid(1) + ":314 714:::"}) {
            for (const auto encode : {postJson, postForm}) {
                const Answer answer =
                    Client(m_server).ask(encode("/api/hint", {{"puzzle", position}}));
                QCOMPARE(answer.status, 200);
                QCOMPARE(answer.body + '\n', runCli({"hint", "--json", position}).out);
            }
        }
    }

    void forgivesWhatClientsCommonlySend()
    {
        const QByteArray body = "{\"puzzle\":\"" + puzzle.toUtf8() + "\"}";
        Client client(m_server);
        for (const QByteArray& request :
             {post("/api/solve/", body), post("/api/solve?t=1", body), post("/api/solve", body, {}),
              post("/api/solve", body, "content-type: Application/JSON; charset=utf-8\r\n")})
            QCOMPARE(client.ask(request).json()[u"solution"].toString(), solution);
    }
};

QTEST_GUILESS_MAIN(RoutesTest)

} // namespace routes_test

#include "routes_test.moc"
