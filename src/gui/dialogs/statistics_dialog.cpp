#include "gui/dialogs/statistics_dialog.h"

#include "gui/appearance.h"
#include "gui/play/play_clock.h"
#include "storage/days.h"
#include "text/names.h"
#include "ui_statistics_dialog.h"

namespace ninefold {
namespace {

QStringList columnsOf(Level level, const Statistics& statistics)
{
    const auto time = [](std::optional<Duration> value) { return value ? clockText(*value) : "–"; };
    return {Names::level(level),
            QString::number(statistics.played),
            QString::number(statistics.times.size()),
            QString::number(statistics.solvedWithHelp),
            time(statistics.best),
            time(statistics.median),
            QString::number(statistics.streak)};
}

} // namespace

StatisticsDialog::StatisticsDialog(const std::vector<Play>& plays, Level chosen, QWidget* parent)
    : QDialog(parent)
{
    Ui::StatisticsDialog ui;
    ui.setupUi(this);
    setInk(ui.legend, Ink::Quiet);
    ui.table->header()->setSectionResizeMode(QHeaderView::Stretch);
    ui.table->header()->setSectionsMovable(false);
    ui.table->header()->setStretchLastSection(false);
    ui.table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    ui.table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const int rowHeight = fontMetrics().height() + 10;
    std::vector<Statistics> rows;
    for (const Level level : allLevels) {
        rows.push_back(statisticsOf(plays, level, today()));
        auto* item = new QTreeWidgetItem(ui.table, columnsOf(level, rows.back()));
        item->setSizeHint(0, {0, rowHeight});
    }
    ui.table->setFixedHeight(ui.table->header()->sizeHint().height() + 2 * ui.table->frameWidth()
                             + ui.table->topLevelItemCount() * rowHeight);
    connect(ui.table->selectionModel(), &QItemSelectionModel::currentRowChanged, ui.chart,
            [chart = ui.chart, rows](const QModelIndex& row) {
                if (row.isValid())
                    chart->showTimes(rows.at(static_cast<std::size_t>(row.row())));
            });
    ui.table->setCurrentItem(ui.table->topLevelItem(static_cast<int>(chosen)));
}

} // namespace ninefold
