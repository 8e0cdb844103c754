#include "gui/learn/technique_index.h"

#include "gui/keys.h"
#include "gui/kit/labels.h"
#include "gui/kit/tile.h"
#include "gui/kit/wrap_layout.h"
#include "gui/learn/lesson_bar.h"
#include "text/names.h"
#include "text/teaching/chapters.h"
#include "text/teaching/lesson_status.h"
#include "text/teaching/lessons.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

#include <set>

namespace ninefold {
namespace {

/// People write "xwing", "X wing" and "X-Wing".
QString searchKeyOf(QString text)
{
    return text.removeIf([](QChar character) { return !character.isLetterOrNumber(); }).toLower();
}

/// The id finds a technique by its English name in any language, and a rule finds its lessons.
QStringList searchKeysOf(Technique technique)
{
    QStringList keys{searchKeyOf(TechniqueNames::of(technique)),
                     searchKeyOf(QString::fromUtf8(idOf(technique)))};
    if (const PuzzleKind kind = chapterOf(technique).kind; kind.hasRules() && hasLesson(technique))
        keys << searchKeyOf(KindNames::of(kind));
    return keys;
}

} // namespace

TechniqueIndex::TechniqueIndex(const Course& course, QWidget* parent)
    : QWidget(parent), m_field(new QLineEdit(this)),
      m_noMatch(makeLabel(TextStyle::Quiet, tr("No technique has that name."), this))
{
    m_field->setObjectName("techniqueSearch");
    m_field->setPlaceholderText(tr("Find a technique"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setMaximumWidth(26 * textUnit());
    m_noMatch->setObjectName("noMatch");
    m_noMatch->hide();
    setFocusProxy(m_field);
    connect(m_field, &QLineEdit::textChanged, this, &TechniqueIndex::showMatches);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addWidget(m_field);
    column->addWidget(m_noMatch);
    const TechniqueSet classic = techniquesFor(PuzzleKind());
    TechniqueSet listed;
    for (const Level level : allLevels) {
        addGroup(Names::level(level), (classic & TechniqueSet::upTo(level)) - listed, course);
        listed = TechniqueSet::upTo(level);
    }
    const TechniqueSet killer = techniquesFor(PuzzleKind().with(Rule::Killer)) - classic;
    addGroup(Chapters::titleOf(Track::Killer), killer, course);
    addGroup(Chapters::titleOf(Track::OtherRules), TechniqueSet::all() - classic - killer, course);
}

void TechniqueIndex::addGroup(const QString& title, TechniqueSet techniques, const Course& course)
{
    auto* group = new QWidget(this);
    auto* rows = new QVBoxLayout(group);
    rows->setContentsMargins({});
    rows->addWidget(makeLabel(TextStyle::Heading, title, group));
    auto* tiles = new WrapLayout(8, 16 * textUnit());
    rows->addLayout(tiles);
    for (const Technique technique : allTechniques) {
        if (techniques.contains(technique))
            tiles->addWidget(makeTile(technique, course.progressOf(technique), group));
    }
    layout()->addWidget(group);
}

void TechniqueIndex::searchFor(const QString& text)
{
    m_field->setFocus();
    m_field->setText(text);
}

void TechniqueIndex::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    Tile* best = m_field->hasFocus() ? bestMatch() : nullptr;
    if (key == Qt::Key_Escape && !m_field->text().isEmpty())
        searchFor({});
    else if (best && isEnter(*event))
        best->click();
    else if (best && key == Qt::Key_Down)
        best->setFocus();
    else
        event->ignore();
}

Tile* TechniqueIndex::makeTile(Technique technique, const LessonProgress& progress, QWidget* group)
{
    auto* tile = m_tiles[technique] = new Tile(group);
    const QString name = TechniqueNames::of(technique);
    tile->setObjectName(QString::fromUtf8(idOf(technique)));
    tile->setToolTip(Lessons::summaryOf(technique));
    auto* rows = new QVBoxLayout(tile);
    rows->setContentsMargins(14, 9, 14, 7);
    rows->setSpacing(2);
    QLabel* label = makeLabel(TextStyle::Body, name, tile);
    label->setWordWrap(false);
    rows->addWidget(label);
    QWidget* status = nullptr;
    if (hasLesson(technique)) {
        status = new LessonBar(progress, tile);
    } else {
        const QString words = progress.solved > 0 ? LessonStatus::practiceOf(progress)
                                                  : LessonStatus::withoutLesson(technique);
        status = makeLabel(TextStyle::Quiet, words, tile);
        status->setAccessibleName(words);
    }
    rows->addWidget(status);
    tile->setAccessibleName(name + ", " + status->accessibleName());
    connect(tile, &Tile::clicked, this, [this, technique] { emit chosen(technique); });
    return tile;
}

void TechniqueIndex::showMatches()
{
    const QString wanted = searchKeyOf(m_field->text());
    std::set<QWidget*> withMatches;
    for (const auto& [technique, tile] : m_tiles) {
        tile->setHidden(searchKeysOf(technique).filter(wanted).isEmpty());
        if (!tile->isHidden())
            withMatches.insert(tile->parentWidget());
    }
    for (const auto& [technique, tile] : m_tiles)
        tile->parentWidget()->setVisible(withMatches.contains(tile->parentWidget()));
    m_noMatch->setVisible(!bestMatch());
}

/// The one with exactly that name, or else the easiest.
Tile* TechniqueIndex::bestMatch() const
{
    const QString wanted = searchKeyOf(m_field->text());
    Tile* easiest = nullptr;
    for (const auto& [technique, tile] : m_tiles) {
        if (searchKeysOf(technique).contains(wanted))
            return tile;
        if (!easiest && !tile->isHidden())
            easiest = tile;
    }
    return easiest;
}

} // namespace ninefold
