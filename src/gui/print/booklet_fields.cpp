#include "gui/print/booklet_fields.h"

#include "gui/print/booklet_row_fields.h"
#include "ui_booklet_fields.h"

#include <algorithm>

namespace ninefold {

BookletFields::BookletFields(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::BookletFields>())
{
    m_ui->setupUi(this);
    connect(m_ui->addRow, &QPushButton::clicked, this, &BookletFields::addRow);
    connect(m_ui->code, &QLineEdit::textEdited, this, &BookletFields::followCode);
    connect(m_ui->newPuzzles, &QPushButton::clicked, this, &BookletFields::renew);
    connect(m_ui->play, &QPushButton::clicked, this, &BookletFields::playWanted);
    connect(m_ui->exportAll, &QPushButton::clicked, this, &BookletFields::exportWanted);
}

BookletFields::~BookletFields() = default;

void BookletFields::setRecipe(const BookletRecipe& recipe)
{
    m_recipe = recipe;
    showRows();
    showCode();
}

bool BookletFields::isCodeMistyped() const
{
    return !BookletRecipe::fromCode(m_ui->code->text());
}

/// It is like the last row, and one level harder where the kind has one.
void BookletFields::addRow()
{
    const BookletRow last = m_recipe.rows.back();
    const std::span<const Level> levels = levelsOf(last.kind);
    const std::size_t next = std::min(static_cast<std::size_t>(last.level) + 1, levels.size() - 1);
    m_recipe.rows.push_back({last.kind, levels[next], std::max(1, last.count)});
    showRows();
    m_rows.back()->fields().front()->setFocus(Qt::TabFocusReason);
    showCode();
}

void BookletFields::removeRow(std::size_t index)
{
    m_recipe.rows.erase(m_recipe.rows.begin() + static_cast<std::ptrdiff_t>(index));
    m_rows[std::min(index, m_recipe.rows.size() - 1)]->fields().front()->setFocus(
        Qt::TabFocusReason);
    showRows();
    showCode();
}

void BookletFields::renew()
{
    m_recipe.seed = freshBookletSeed();
    for (BookletRow& row : m_recipe.rows)
        row.edition = editionOf(row.kind);
    showRows();
    showCode();
}

void BookletFields::followCode(const QString& code)
{
    // The start of a code that is being typed may pass for that of an empty booklet.
    if (const auto coded = BookletRecipe::fromCode(code); coded && coded->puzzleCount() > 0)
        m_recipe = *coded;
    showRows();
    announce();
}

void BookletFields::appendRowFields()
{
    const std::size_t index = m_rows.size();
    BookletRowFields* row = m_rows.emplace_back(new BookletRowFields(this));
    row->setNumber(static_cast<int>(index) + 1);
    m_ui->rows->addWidget(row);
    row->show();
    // Its fields go behind the button, which then goes behind them.
    QWidget* before = m_ui->addRow;
    for (QWidget* field : row->fields())
        setTabOrder(std::exchange(before, field), field);
    setTabOrder(before, m_ui->addRow);

    connect(row, &BookletRowFields::changed, this, [this, index, row] {
        m_recipe.rows.at(index) = row->row();
        showCode();
    });
    connect(row, &BookletRowFields::removalWanted, this, [this, index] { removeRow(index); });
}

void BookletFields::showRows()
{
    while (m_rows.size() < m_recipe.rows.size())
        appendRowFields();
    for (; m_rows.size() > m_recipe.rows.size(); m_rows.pop_back()) {
        // Its own button may be what is being pressed.
        m_rows.back()->hide();
        m_rows.back()->deleteLater();
    }
    // All rows offer the same kinds, and so their columns line up.
    for (const BookletRow& row : m_recipe.rows)
        m_rows.front()->addRules(row.kind);
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        for (const PuzzleKind rules : m_rows.front()->rules())
            m_rows[index]->addRules(rules);
        m_rows[index]->setRow(m_recipe.rows[index]);
        m_rows[index]->setRemovable(m_rows.size() > 1);
    }
    m_ui->addRow->setEnabled(std::ssize(m_rows) < mostBookletRows);
}

void BookletFields::showCode()
{
    m_ui->code->setText(m_recipe.code());
    m_ui->code->setCursorPosition(0);
    announce();
}

void BookletFields::announce()
{
    const bool hasPuzzles =
        !isCodeMistyped() && !m_recipe.rowOfOtherEdition() && m_recipe.puzzleCount() > 0;
    m_ui->play->setEnabled(hasPuzzles);
    m_ui->exportAll->setEnabled(hasPuzzles);
    emit changed();
}

} // namespace ninefold
