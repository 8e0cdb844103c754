#include "gui/make/clue_target.h"
#include "gui/make/maker.h"
#include "support/made_puzzles.h"

#include <QClipboard>

namespace every_rule_test {

using namespace ninefold;
using namespace ninefold::test;

/// Sets a given clue as the manual says, with the keyboard alone or the mouse alone.
class Setter : public Maker {
public:
    Setter(Hand hand, int side) : m_hand(hand)
    {
        enter();
        chooseKind(side);
    }

    void set(const Clue& clue)
    {
        if (state().tool != Tool(clue.kind))
            pick(QString::fromUtf8(idOf(clue.kind)), m_hand);
        switch (shapeOf(clue.kind)) {
        case ClueShape::Board:
            return;
        case ClueShape::Cell:
            point(clue.cells.front());
            if (clue.digits.empty() && !usesMouse())
                press(Qt::Key_Space);
            break;
        case ClueShape::Edge:
            setEdge(clue);
            break;
        case ClueShape::Corner:
            point(clue.cells.front(), {0.45, 0.45});
            break;
        case ClueShape::Area:
            trace(tourOf(clue.area()));
            if (!clue.value)
                place();
            break;
        case ClueShape::TwinAreas:
            trace(tourOf(setOf(clue.cells)));
            place();
            point(setOf(clue.partners).first());
            place();
            break;
        case ClueShape::Line:
            trace(clue.cells);
            break;
        case ClueShape::Arrow:
            setArrow(clue);
            break;
        case ClueShape::Outside:
        case ClueShape::OutsideDiagonal:
            aim(clue.cells);
            break;
        }
        for (const Digit digit : clue.digits)
            write(digit.value());
        if (clue.value != usualValueOf(clue.kind, draft().layout().side())
            && clue.kind != ClueKind::Xv)
            write(clue.value.value());
    }

    void setRegions(const std::vector<Cells>& regions)
    {
        pick("regions", m_hand);
        for (int number = 0; const Cells& region : regions) {
            trace(region);
            write(++number);
        }
    }

    void setGivens(const Grid& givens)
    {
        pick("digits", m_hand);
        for (const Cell cell : givens.filledCells()) {
            point(cell);
            write(givens.digitAt(cell).value());
        }
    }

    Puzzle shared()
    {
        QApplication::clipboard()->clear();
        awaitVerdict();
        if (usesMouse())
            push("share");
        else
            hit(Qt::Key_K, Qt::AltModifier);
        if (!QTest::qWaitFor([] { return !QApplication::clipboard()->text().isEmpty(); }))
            return {};
        return readText(QApplication::clipboard()->text())->puzzles.front();
    }

private:
    [[nodiscard]] bool usesMouse() const { return m_hand == Hand::Mouse; }

    /// A walk from neighbor to neighbor through all the cells, which must touch.
    static Cells tourOf(CellSet cells)
    {
        Cells tour;
        const std::function<void(Cell)> visit = [&](Cell cell) {
            cells.erase(cell);
            tour.push_back(cell);
            for (const Offset way : {Offset{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                if (const auto next = cell.moved(way, largestSide); next && cells.contains(*next)) {
                    visit(*next);
                    tour.push_back(cell);
                }
            }
        };
        visit(cells.first());
        return tour;
    }

    void point(Cell cell, QPointF lean = {})
    {
        if (!usesMouse())
            return walkTo(cell);
        const QRectF rect = board().boardGeometry().cellRect(cell);
        QTest::mouseClick(board().viewport(), Qt::LeftButton, {},
                          (rect.center() + lean * rect.width()).toPoint());
    }

    void step(Offset way)
    {
        constexpr std::array keys{Qt::Key_Home, Qt::Key_Up,    Qt::Key_PageUp,
                                  Qt::Key_Left, Qt::Key_Clear, Qt::Key_Right,
                                  Qt::Key_End,  Qt::Key_Down,  Qt::Key_PageDown};
        press(keys.at(3 * way.rows + way.columns + 4), Qt::ShiftModifier);
    }

    void trace(const Cells& path)
    {
        if (usesMouse())
            return drag({path.begin(), path.end()});
        walkTo(path.front());
        for (std::size_t index = 1; index < path.size(); ++index)
            step(path[index - 1].offsetTo(path[index]));
    }

    void place()
    {
        if (usesMouse())
            push("place");
        else
            press(Qt::Key_Space);
    }

    void write(int number)
    {
        for (const QChar figure : QString::number(number)) {
            if (usesMouse())
                pressKey(figure == u'0' ? QString("zero") : QString("digit") + figure);
            else
                QTest::keyClick(QApplication::focusWidget(), figure.toLatin1());
        }
    }

    void pressKey(const QString& name) const { QTest::mouseClick(button(name), Qt::LeftButton); }

    void setEdge(const Clue& clue)
    {
        const bool isV = clue.kind == ClueKind::Xv && clue.value == 5;
        if (!usesMouse()) {
            trace(clue.cells);
            return press(Qt::Key_V, {}, isV ? 1 : 0);
        }
        const Offset way = clue.cells.front().offsetTo(clue.cells.back());
        for (int clicks = isV ? 2 : 1; clicks > 0; --clicks)
            point(clue.cells.front(), QPointF(way.columns, way.rows) * 0.45);
    }

    void setArrow(const Clue& clue)
    {
        Cells path = listOf(setOf(clue.partners).without(clue.cells.front()));
        path.insert(path.end(), clue.cells.begin(), clue.cells.end());
        trace(path);
        if (clue.partners.size() > 1)
            write(int(clue.partners.size()));
    }

    void aim(const Cells& ray)
    {
        const Offset way = ray[0].offsetTo(ray[1]);
        point(ray.front());
        if (!usesMouse())
            return step(way);
        for (int turns = 0; turns < 3 && aimOf(state()) != way; ++turns)
            place();
    }

    Hand m_hand;
};

Cells path(std::initializer_list<int> places)
{
    Cells cells;
    for (const int place : places)
        cells.push_back(Cell::at(place / 10 - 1, place % 10 - 1));
    return cells;
}

/// One or two of the kind, with slants, a loop, an oval and unusual values among them.
std::vector<Clue> samplesOf(ClueKind kind)
{
    const std::optional<int> usual = usualValueOf(kind, 9);
    const std::optional<int> other = takesValue(kind) ? std::optional(3) : std::nullopt;
    const std::vector<Digit> digits{Digit(2), Digit(7)};
    switch (shapeOf(kind)) {
    case ClueShape::Board:
        return {{kind}};
    case ClueShape::Cell:
        return {{kind, path({35}), {}, {}, takesDigits(kind) ? digits : std::vector<Digit>()}};
    case ClueShape::Edge:
        return {{kind, path({23, 24}), usual.value_or(10)}, {kind, path({55, 65}), usual ? 3 : 5}};
    case ClueShape::Corner:
        return {{kind, path({33, 34, 43, 44}), {}, {}, {Digit(2), Digit(2), Digit(7)}}};
    case ClueShape::Area:
        return {{kind, path({33, 34, 43, 44}), other ? std::optional(20) : std::nullopt},
                {kind, path({66, 67, 76})}};
    case ClueShape::TwinAreas:
        return {{kind, path({22, 23, 32}), {}, path({55, 56, 65})}};
    case ClueShape::Line:
        if (kind == ClueKind::Whispers)
            return {{kind, path({22, 23, 33, 32, 22}), usual}, {kind, path({77, 66, 57}), other}};
        return {{kind, path({22, 33, 34, 45, 46}), usual}, {kind, path({75, 76, 66}), other}};
    case ClueShape::Arrow:
        return {{kind, path({22, 33, 34}), {}, path({22})},
                {kind, path({72, 63, 64}), {}, path({71, 72})}};
    case ClueShape::Outside:
        return {{kind, rayFrom(Cell::at(0, 3), {1, 0}, 9), kind == ClueKind::Skyscraper ? 3 : 12},
                {kind, rayFrom(Cell::at(8, 8), {0, -1}, 9), kind == ClueKind::Sandwich ? 0 : 1}};
    case ClueShape::OutsideDiagonal:
        return {{kind, rayFrom(Cell::at(0, 5), {1, 1}, 9), 20},
                {kind, rayFrom(Cell::at(8, 2), {-1, -1}, 9), 7}};
    }
    return {};
}

class EveryRuleTest : public QObject {
    Q_OBJECT

private slots:
    void itsLinkReadsBackTheSame_data()
    {
        QTest::addColumn<Maker::Hand>("hand");
        QTest::newRow("keyboard") << Maker::Hand::Keyboard;
        QTest::newRow("mouse") << Maker::Hand::Mouse;
    }
    void itsLinkReadsBackTheSame()
    {
        QFETCH(const Maker::Hand, hand);
        Setter setter(hand, 9);
        for (const ClueKind kind : allClueKinds) {
            const std::string id(idOf(kind));
            Grid wanted(*Layout::make({.clues = samplesOf(kind)}));
            wanted.set(Cell::at(8, 4), Digit(6));
            setter.pick("newDraft", hand);
            for (const Clue& clue : samplesOf(kind))
                setter.set(clue);
            setter.setGivens(wanted);
            QVERIFY2(setter.draft().givens == wanted, id.c_str());
            QVERIFY2(setter.shared().bare().givens() == wanted, id.c_str());
        }
        QCOMPARE(setter.kept().size(), allClueKinds.size());
    }

    void soDoesAJigsaws_data() { itsLinkReadsBackTheSame_data(); }
    void soDoesAJigsaws()
    {
        QFETCH(const Maker::Hand, hand);
        const std::vector<Cells> regions{path({21, 11, 12, 13}), path({14, 24, 23, 22}),
                                         path({31, 41, 42, 32}), path({33, 34, 44, 43})};
        Setter setter(hand, 4);
        setter.setRegions(regions);
        LayoutPlan plan{.side = 4};
        std::ranges::transform(regions, std::back_inserter(plan.regions), setOf);
        Grid wanted(*Layout::make(plan));
        wanted.set(Cell(), Digit(2));
        setter.setGivens(wanted);
        QCOMPARE(setter.shared().bare().givens(), wanted);
    }

    void aWholePuzzleComesWithItsSolution_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"mixed-6k", "trap-arrow-two-shafts-6a", "kropki-negative-6a",
                               "trap-thermometer-branches-6a"})
            QTest::newRow(id) << id;
    }
    void aWholePuzzleComesWithItsSolution()
    {
        QFETCH(const QString, id);
        const MadePuzzle& made = madePuzzle(id);
        Setter setter(Maker::Hand::Keyboard, 6);
        for (const Clue& clue : made.givens.layout().clues())
            setter.set(clue);
        setter.setGivens(made.givens);
        QCOMPARE(setter.shared().bare().givens(), Puzzle(made.givens).bare().givens());
        QCOMPARE(setter.verdict(), "One solution");
        QCOMPARE(setter.notice(), "Link copied");
    }
};

QTEST_MAIN(EveryRuleTest)

} // namespace every_rule_test

#include "every_rule_test.moc"
