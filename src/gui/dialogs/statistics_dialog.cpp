#include "gui/dialogs/statistics_dialog.h"

#include "game/statistics.h"
#include "generator/kinds.h"
#include "gui/appearance.h"
#include "gui/session/game_words.h"
#include "gui/session/play_clock.h"
#include "storage/days.h"
#include "text/names.h"
#include "ui_statistics_dialog.h"

#include <QScreen>

#include <algorithm>
#include <ranges>
#include <set>

namespace ninefold {
namespace {

constexpr int rowPadding = 10;

QString numberText(int number)
{
    return QLocale().toString(number);
}

QStringList columnsOf(Level level, const Statistics& statistics)
{
    const auto time = [](std::optional<Duration> value) { return value ? clockText(*value) : "–"; };
    const auto rate = statistics.winPercent();
    return {Names::level(level),           numberText(statistics.played),
            numberText(statistics.solved), rate ? numberText(*rate) + '%' : "–",
            time(statistics.best),         time(statistics.median)};
}

QTreeWidgetItem* addRow(QTreeWidget& table, const QStringList& columns)
{
    auto* item = new QTreeWidgetItem(&table, columns);
    const int last = table.columnCount() - 1;
    item->setSizeHint(last, {0, table.fontMetrics().height() + rowPadding});
    return item;
}

} // namespace

StatisticsDialog::StatisticsDialog(std::vector<Play> plays, PuzzleKind kind, Level chosen,
                                   QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StatisticsDialog>()), m_plays(std::move(plays))
{
    m_ui->setupUi(this);
    for (QLabel* label : {m_ui->legend, m_ui->withHelpName, m_ui->hintsName, m_ui->mistakesName,
                          m_ui->streakName, m_ui->bestStreakName})
        setInk(label, Ink::Quiet);
    const Streak streak = DailyCalendar(m_plays).streak(today());
    m_ui->daily->setText(
        tr("Daily streak: %Ln day(s). Best: %L1.", nullptr, streak.current).arg(streak.best));
    m_ui->daily->setVisible(streak.best > 0);

    m_ui->table->header()->setSectionResizeMode(QHeaderView::Stretch);
    QHeaderView* history = m_ui->history->header();
    history->setResizeContentsPrecision(100);
    history->setSectionResizeMode(QHeaderView::ResizeToContents);
    history->setSectionResizeMode(1, QHeaderView::Interactive);
    history->resizeSection(1, 14 * fontMetrics().height());
    history->setStretchLastSection(true);
    for (QHeaderView* header : {m_ui->table->header(), history})
        header->setSectionsMovable(false);

    connect(m_ui->table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                if (row.isValid())
                    showDetails(allLevels.at(static_cast<std::size_t>(row.row())));
            });
    std::set kinds{kind};
    for (const Play& play : m_plays)
        kinds.insert(play.kind);
    m_ui->kind->setKinds(kinds, kind);
    connect(m_ui->kind, &KindBox::currentIndexChanged, this,
            [this] { showLevels(static_cast<Level>(m_ui->table->currentIndex().row())); });
    showLevels(chosen);
    showHistory();
    showReviewButton();
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &StatisticsDialog::showReviewButton);
    connect(m_ui->review, &QPushButton::clicked, this, &StatisticsDialog::review);
    connect(m_ui->history, &QTreeWidget::doubleClicked, this, &StatisticsDialog::review);
    m_ui->table->setFocus();
    resize((QSize(40, 39) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
}

StatisticsDialog::~StatisticsDialog() = default;

Statistics StatisticsDialog::statisticsAt(Level level) const
{
    return statisticsOf(m_plays, m_ui->kind->kind().value(), level, today());
}

void StatisticsDialog::showLevels(Level chosen)
{
    QTreeWidget& table = *m_ui->table;
    table.clear();
    // The levels that this kind is dealt at, and any harder one that the player has brought.
    const auto dealt = std::ssize(levelsOf(m_ui->kind->kind().value()));
    int rows = std::max(1, static_cast<int>(dealt));
    for (const Level level : allLevels) {
        if (statisticsAt(level).played > 0)
            rows = std::max(rows, static_cast<int>(level) + 1);
    }
    for (const Level level : std::span(allLevels).first(static_cast<std::size_t>(rows)))
        addRow(table, columnsOf(level, statisticsAt(level)));
    table.setFixedHeight(table.header()->sizeHint().height() + 2 * table.frameWidth()
                         + rows * table.sizeHintForRow(0));
    table.setCurrentItem(table.topLevelItem(std::clamp(static_cast<int>(chosen), 0, rows - 1)));
}

void StatisticsDialog::showDetails(Level level)
{
    const Statistics statistics = statisticsAt(level);
    const auto show = [](QLabel* figure, const QLabel* name, int number) {
        figure->setText(numberText(number));
        figure->setAccessibleDescription(name->text());
    };
    show(m_ui->withHelp, m_ui->withHelpName, statistics.solvedWithHelp);
    show(m_ui->hints, m_ui->hintsName, statistics.hints);
    show(m_ui->mistakes, m_ui->mistakesName, statistics.mistakes);
    show(m_ui->streak, m_ui->streakName, statistics.streak.current);
    show(m_ui->bestStreak, m_ui->bestStreakName, statistics.streak.best);
    m_ui->details->setTitle(Names::level(level));
    m_ui->chart->showTimes(statistics);
}

void StatisticsDialog::showHistory()
{
    for (const Play& play : m_plays | std::views::reverse) {
        if (!play.win)
            continue;
        const QString time = clockText(play.win->time);
        QTreeWidgetItem* row =
            addRow(*m_ui->history, {GameWords::date(play.win->day),
                                    GameWords::name(play.origin, play.kind, play.level, play.title),
                                    play.win->assisted ? tr("%1, with help").arg(time) : time,
                                    numberText(play.hints), numberText(play.mistakes)});
        row->setData(0, Qt::UserRole, static_cast<qlonglong>(play.id));
    }
    m_ui->history->setCurrentItem(m_ui->history->topLevelItem(0));
    const bool isEmpty = m_ui->history->topLevelItemCount() == 0;
    m_ui->history->setVisible(!isEmpty);
    m_ui->noHistory->setVisible(isEmpty);
}

void StatisticsDialog::showReviewButton()
{
    const bool applies =
        m_ui->tabs->currentWidget() == m_ui->historyPage && m_ui->history->currentItem();
    m_ui->review->setVisible(applies);
    (applies ? m_ui->review : m_ui->buttons->button(QDialogButtonBox::Close))->setDefault(true);
}

void StatisticsDialog::review()
{
    const GameId id{m_ui->history->currentItem()->data(0, Qt::UserRole).toLongLong()};
    accept();
    emit reviewWanted(id);
}

} // namespace ninefold
