#include "generator/guise.h"

#include "support/made_puzzles.h"
#include "support/plain_checker.h"

#include <QTest>

#include <set>

namespace guise_test {

using namespace ninefold;

class GuiseTest : public QObject {
    Q_OBJECT

private slots:
    void aSolutionStaysOneUnderEveryRule()
    {
        Random random(Seed{1});
        for (const test::MadePuzzle& made : test::madePuzzles()) {
            for (int left = 8; left > 0; --left) {
                const Grid image = disguised(made.solution, random);
                QCOMPARE(image.layout().kind(), made.solution.layout().kind());
                QVERIFY2(test::plain::isSolution(image), qPrintable(made.id));
            }
        }
    }

    void onlySomeCluesLetDigitsCountDown()
    {
        for (const auto& [id, count] : {std::pair{"thermometer-9a", 16U}, {"arrow-9a", 8U}}) {
            Random random(Seed{1});
            std::set<Grid> guises;
            for (int left = 200; left > 0; --left)
                guises.insert(
                    disguised(test::madePuzzle(id).solution, random).on(Layout::classic()));
            QCOMPARE(guises.size(), count);
        }
    }
};

QTEST_GUILESS_MAIN(GuiseTest)

} // namespace guise_test

#include "guise_test.moc"
