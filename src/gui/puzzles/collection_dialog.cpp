#include "gui/puzzles/collection_dialog.h"

#include "gui/appearance.h"
#include "gui/puzzles/card_delegate.h"
#include "text/reading/reading.h"
#include "ui_collection_dialog.h"

#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace ninefold {

CollectionDialog::CollectionDialog(Collection collection, const QString& name, SolvedTest isSolved,
                                   QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CollectionDialog>()),
      m_model(std::move(collection.puzzles), std::move(isSolved))
{
    m_ui->setupUi(this);
    const int count = m_model.rowCount();
    m_ui->heading->setText(name.isEmpty() ? tr("%Ln puzzle(s)", nullptr, count)
                                          : tr("%Ln puzzle(s) in %1", nullptr, count).arg(name));
    showSkipped(collection.skipped);

    QListView* list = m_ui->list;
    list->setModel(&m_model);
    const auto cardAt = [this](const QModelIndex& index) {
        return PuzzleCard{m_model.puzzles()[index.row()].position(),
                          index.data().toString(),
                          {index.data(CollectionModel::LevelRole).toString()},
                          index.data(CollectionModel::SolvedRole).toBool() ? tr("✓ Solved") : ""};
    };
    list->setItemDelegate(new CardDelegate(cardAt, 1, list));
    list->setCurrentIndex(m_model.index(0));
    list->setFocus();
    // The default is a whole row, three of which would pass at each notch of the wheel.
    list->verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
    m_ui->number->setMaximum(count);

    connect(m_ui->number, &QSpinBox::valueChanged, this,
            [this](int number) { m_ui->list->setCurrentIndex(m_model.index(number - 1)); });
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (current.row() + 1 != m_ui->number->value())
                    m_ui->number->setValue(current.row() + 1);
            });
    connect(list, &QListView::doubleClicked, this, &QDialog::accept);
    connect(m_ui->play, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->print, &QPushButton::clicked, this, &CollectionDialog::printRequested);
}

CollectionDialog::~CollectionDialog() = default;

int CollectionDialog::chosenIndex() const
{
    return m_ui->number->value() - 1;
}

void CollectionDialog::showSkipped(const std::vector<ReadError>& skipped)
{
    constexpr int mostShown = 3;
    const auto count = static_cast<int>(skipped.size());
    QStringList lines = {tr("%Ln unreadable entries were left out.", nullptr, count)};
    for (int index = 0; index < std::min(count, mostShown); ++index)
        lines.append(Reading::error(skipped[index]));
    m_ui->skipped->setText(lines.join(u'\n'));
    m_ui->skipped->setVisible(count > 0);
    setInk(m_ui->skipped, Ink::Error);
}

} // namespace ninefold
