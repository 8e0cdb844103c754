#include "generator/practice.h"
#include "gui/appearance.h"
#include "gui/learn/frame_picture.h"
#include "gui/learn/learn_dialog.h"
#include "render/hint/frame_painter.h"
#include "text/teaching/lessons.h"
#include "text/teaching/technique_names.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

using namespace ninefold;

namespace {

QString labelText(const QWidget& dialog, const char* name)
{
    return dialog.findChild<QLabel*>(name)->text();
}

/// Ink or no ink, as one who cannot tell hues or shades apart would see it.
QImage shapesOf(const Drawing& drawing)
{
    FramePicture picture;
    picture.resize(600, 600);
    picture.setFrame({}, {.drawing = drawing});
    return picture.grab().toImage().convertToFormat(QImage::Format_Mono, Qt::ThresholdDither);
}

} // namespace

class LearnTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        installStyle();
        applyTheme(ThemeChoice::Light);
    }

    void rolesAndLinksDifferInShape()
    {
        const Candidate from{Cell::at(4, 4), Digit(5)};
        const Candidate to{Cell::at(4, 7), Digit(5)};
        std::vector<Drawing> drawings{
            {}, {.outlines = {{{from.cell}, u'A'}}}, {.outlines = {{{from.cell}, u'B'}}}};
        using enum Role;
        for (const Role role : {Premise, Contrast, SupposedRight, SupposedWrong, Eliminated, Placed,
                                Witness, Blocked})
            drawings.push_back({.marks = {{from, role}}});
        for (const Link::Kind kind : {Link::Kind::Strong, Link::Kind::Weak}) {
            drawings.push_back({.links = {{from, to, kind, false}}});
            drawings.push_back({.links = {{from, to, kind, true}}});
        }
        QList<QImage> seen;
        for (const Drawing& drawing : drawings) {
            const QImage shapes = shapesOf(drawing);
            QCOMPARE(seen.indexOf(shapes), -1);
            seen.append(shapes);
        }
    }

    void candidatesReplaceNotesOnlyWhenNeeded()
    {
        Scene scene{.position = workedExample(Technique::XWing),
                    .noteStyle = NoteStyle::CornerAndCenter};
        const CandidateBoard board(scene.position);
        const Cell cell = board.blankCells().first();
        scene.position.marks[cell].cornerNotes = DigitSet::all();
        QCOMPARE(dressedFor(scene, {}), scene);

        const CellLook look = lookOf(dressedFor(scene, {.candidates = board}), cell);
        QCOMPARE(look.placedNotes, board.candidates(cell));
        QCOMPARE(look.notes(), board.candidates(cell));
    }

    void everyTechniqueOpensWithItsExample()
    {
        LearnDialog dialog;
        for (const Technique technique : allTechniques) {
            dialog.showTechnique(technique);
            const QString name = TechniqueNames::of(technique);
            QCOMPARE(dialog.findChild<QTreeWidget*>()->currentItem()->text(0), name);
            QCOMPARE(labelText(dialog, "idea"), Lessons::of(technique).idea);
            QVERIFY(labelText(dialog, "frameTitle").startsWith(name));
        }
    }

    void worksByKeyboardOnASmallScreen()
    {
        LearnDialog dialog;
        std::optional<Technique> requested;
        connect(&dialog, &LearnDialog::practiceRequested,
                [&](Technique technique) { requested = technique; });
        dialog.resize(640, 490);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QCOMPARE(dialog.size(), QSize(640, 490));

        auto* chooser = dialog.findChild<QComboBox*>();
        QVERIFY(chooser->hasFocus());
        QTest::keyClick(chooser, Qt::Key_Down);
        QCOMPARE(labelText(dialog, "name"), "Hidden Single");
        QCOMPARE(labelText(dialog, "progress"), "2 of 3");
        QTest::keyClick(&dialog, Qt::Key_Return);
        QCOMPARE(labelText(dialog, "progress"), "3 of 3");
        QTest::keyClick(&dialog, Qt::Key_Return);
        QCOMPARE(labelText(dialog, "frameTitle"), "Where to look");

        QTest::keyClick(dialog.findChild<QPushButton*>("practice"), Qt::Key_Space);
        QCOMPARE(requested, Technique::HiddenSingle);
        QVERIFY(!dialog.isVisible());
    }
};

QTEST_MAIN(LearnTest)
#include "learn_test.moc"
