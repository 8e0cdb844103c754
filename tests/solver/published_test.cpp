#include "core/line.h"
#include "formats/reader.h"
#include "solver/solver.h"
#include "support/paths.h"

#include <QFile>
#include <QTest>

namespace published_test {

using namespace ninefold;

class PublishedTest : public QObject {
    Q_OBJECT

private slots:
    void eachHasItsSolution()
    {
        QFile file(test::sharedPath("variants/rules/real.tsv"));
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            QSKIP("The published puzzles are not here");
        const QByteArrayList columns = file.readLine().trimmed().split('\t');
        int solved = 0;
        while (!file.atEnd()) {
            const QByteArrayList fields = file.readLine().trimmed().split('\t');
            const auto field = [&](const char* name) { return fields[columns.indexOf(name)]; };
            const QByteArray keys = field("keys");
            if (field("needs_words") != "no" || keys.contains("boxindexer")
                || keys.contains("numberedroom"))
                continue;
            const ReadResult read = readText(QString::fromUtf8(field("puzzle")));
            QVERIFY2(read, fields.first());
            const Grid& givens = read->puzzles.front().givens();
            const std::optional<Outcome> outcome = solveWithin(givens, guessesToSolve(givens));
            QVERIFY2(outcome && outcome->verdict == Verdict::Unique, fields.first());
            QCOMPARE(toLine(outcome->solution), field("solution").toStdString());
            ++solved;
        }
        QVERIFY(solved > 100);
    }
};

QTEST_GUILESS_MAIN(PublishedTest)

} // namespace published_test

#include "published_test.moc"
