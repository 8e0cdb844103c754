#include "gui/print/booklet_row_fields.h"

#include "gui/kit/wrap_layout.h"
#include "gui/play/deal.h"
#include "text/names.h"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>

#include <algorithm>

namespace ninefold {
namespace {

PuzzleKind atSide(PuzzleKind kind, int side)
{
    kind.side = side;
    return kind;
}

/// A code may also hold rules that are dealt only on the command line, at any size that they have.
bool isOffered(PuzzleKind kind)
{
    return isDealt(atSide(kind, PuzzleKind().side)) ? isDealt(kind) : !levelsOf(kind).empty();
}

void enableItem(QComboBox& box, int index, bool enabled)
{
    qobject_cast<QStandardItemModel*>(box.model())->item(index)->setEnabled(enabled);
}

template <typename Range, typename Value>
int placeAmong(const Range& range, const Value& value)
{
    return static_cast<int>(std::ranges::find(range, value) - range.begin());
}

} // namespace

BookletRowFields::BookletRowFields(QWidget* parent)
    : QWidget(parent), m_kind(new QComboBox(this)), m_size(new QComboBox(this)),
      m_level(new QComboBox(this)), m_count(new QSpinBox(this)),
      m_remove(new QPushButton(QStringLiteral("×"), this))
{
    for (const PuzzleKind kind : dealtKinds())
        addRules(kind);
    for (const int side : generatedSides)
        m_size->addItem(KindNames::size(side));
    for (const Level level : allLevels)
        m_level->addItem(Names::level(level));
    m_kind->setMaxVisibleItems(m_kind->count() + 1);
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_count->setMaximum(mostOfOneLevel);
    m_count->setToolTip(tr("How many puzzles"));
    m_remove->setToolTip(tr("Remove this row"));
    m_kind->setObjectName("kind");
    m_size->setObjectName("size");
    m_level->setObjectName("level");
    m_count->setObjectName("count");
    m_remove->setObjectName("removeRow");
    auto* line = new WrapLayout(3);
    setLayout(line);
    for (QWidget* field : fields())
        line->addWidget(field);

    connect(m_kind, &QComboBox::currentIndexChanged, this,
            [this](int index) { chooseKind(atSide(m_rules.at(index), m_row.kind.side)); });
    connect(m_size, &QComboBox::currentIndexChanged, this,
            [this](int index) { chooseKind(atSide(m_row.kind, generatedSides.at(index))); });
    connect(m_level, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_row.level = allLevels.at(index);
        emit changed();
    });
    connect(m_count, &QSpinBox::valueChanged, this, [this](int count) {
        m_row.count = count;
        emit changed();
    });
    connect(m_remove, &QPushButton::clicked, this, &BookletRowFields::removalWanted);
}

void BookletRowFields::setRow(const BookletRow& row)
{
    m_row = row;
    const std::array blockers{QSignalBlocker(m_kind), QSignalBlocker(m_size),
                              QSignalBlocker(m_level), QSignalBlocker(m_count)};
    m_kind->setCurrentIndex(placeAmong(m_rules, atSide(row.kind, PuzzleKind().side)));
    for (int index = 0; const int side : generatedSides)
        enableItem(*m_size, index++, side == row.kind.side || isOffered(atSide(row.kind, side)));
    m_size->setCurrentIndex(placeAmong(generatedSides, row.kind.side));
    for (int index = 0; index < m_level->count(); ++index)
        enableItem(*m_level, index, index < std::ssize(levelsOf(row.kind)));
    m_level->setCurrentIndex(placeAmong(allLevels, row.level));
    m_count->setValue(row.count);
}

void BookletRowFields::setNumber(int number)
{
    m_kind->setAccessibleName(tr("Kind of row %1").arg(number));
    m_size->setAccessibleName(tr("Size of row %1").arg(number));
    m_level->setAccessibleName(tr("Level of row %1").arg(number));
    m_count->setAccessibleName(tr("Number of puzzles in row %1").arg(number));
    m_remove->setAccessibleName(tr("Remove row %1").arg(number));
}

void BookletRowFields::setRemovable(bool removable)
{
    m_remove->setEnabled(removable);
}

QList<QWidget*> BookletRowFields::fields() const
{
    return {m_kind, m_size, m_level, m_count, m_remove};
}

void BookletRowFields::addRules(PuzzleKind rules)
{
    rules.side = PuzzleKind().side;
    if (std::ranges::count(m_rules, rules) > 0)
        return;
    m_rules.push_back(rules);
    m_kind->addItem(KindNames::of(rules));
}

void BookletRowFields::chooseKind(PuzzleKind kind)
{
    if (!isOffered(kind))
        kind.side = PuzzleKind().side;
    setRow({kind, std::min(m_row.level, levelsOf(kind).back()), m_row.count});
    emit changed();
}

} // namespace ninefold
