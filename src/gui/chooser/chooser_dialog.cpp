#include "gui/chooser/chooser_dialog.h"

#include "gui/appearance.h"
#include "storage/days.h"
#include "text/names.h"
#include "ui_chooser_dialog.h"

#include <QScreen>
#include <QShortcut>
#include <QShowEvent>

#include <utility>

namespace ninefold {

ChooserDialog::ChooserDialog(Offer offer, QWidget* parent)
    : QDialog(parent), m_offer(std::move(offer)), m_wantedLevel(m_offer.last.level),
      m_ui(std::make_unique<Ui::ChooserDialog>())
{
    m_ui->setupUi(this);
    QFont heading = font();
    heading.setPixelSize(fontInfo().pixelSize() + 6);
    heading.setWeight(QFont::DemiBold);
    for (QLabel* label : {m_ui->newHeading, m_ui->dailyHeading})
        label->setFont(heading);
    for (QLabel* label : {m_ui->streak, m_ui->dailyNote})
        setInk(label, Ink::Quiet);

    connectLevels();
    connectDaily();
    m_ui->shelf->setText(tr("&Unfinished (%1)").arg(m_offer.unfinishedCount));
    m_ui->shelf->setVisible(m_offer.unfinishedCount > 0);
    for (const auto& [button, chosen] : {std::pair{m_ui->enter, &ChooserDialog::entryChosen},
                                         {m_ui->picture, &ChooserDialog::pictureChosen},
                                         {m_ui->shelf, &ChooserDialog::shelfChosen}}) {
        connect(button, &QPushButton::clicked, this, [this, signal = chosen] {
            accept();
            (this->*signal)();
        });
    }
    connect(m_ui->cancel, &QPushButton::clicked, this, &QDialog::reject);
    m_ui->levels->setFocus();
}

ChooserDialog::~ChooserDialog() = default;

void ChooserDialog::focusCalendar()
{
    m_ui->calendar->setFocus();
}

QSize ChooserDialog::sizeHint() const
{
    // A scroll area asks for little, but this one should scroll only on a small screen.
    const QSize choices = m_ui->choices->sizeHint().expandedTo({880, 0});
    const QSize buttons(0, m_ui->layout->spacing() + m_ui->buttons->sizeHint().height());
    const QSize whole = (choices + buttons).grownBy(m_ui->layout->contentsMargins());
    return whole.boundedTo(screen()->availableSize() * 0.96);
}

void ChooserDialog::showEvent(QShowEvent* event)
{
    // Only now does the calendar know its size.
    if (!event->spontaneous())
        resize(sizeHint());
    QDialog::showEvent(event);
}

void ChooserDialog::connectLevels()
{
    m_ui->kinds->setKind(m_offer.last.kind);
    showLevels();
    connect(m_ui->kinds, &KindPicker::kindChanged, this, [this] {
        showLevels();
        showDay();
    });
    connect(m_ui->levels, &QListWidget::currentRowChanged, this, [this] {
        m_wantedLevel = m_ui->levels->level();
        showDay();
    });
    // So that the four arrows choose a kind and a level without a Tab between them.
    for (const auto& [key, places] : {std::pair{Qt::Key_Left, -1}, {Qt::Key_Right, 1}}) {
        new QShortcut(
            key, m_ui->levels, [this, step = places] { m_ui->kinds->stepRules(step); },
            Qt::WidgetShortcut);
    }
    connect(m_ui->levels, &QListWidget::itemDoubleClicked, m_ui->play, &QPushButton::click);
    connect(m_ui->play, &QPushButton::clicked, this, [this] {
        accept();
        emit newPuzzleChosen({m_ui->kinds->kind(), m_ui->levels->level()});
    });
}

void ChooserDialog::connectDaily()
{
    const DailyCalendar solved(m_offer.plays);
    const int streak = solved.streak(m_offer.today).current;
    m_ui->streak->setText(streak > 0 ? tr("%n day(s) in a row", nullptr, streak) : QString());
    DailyPicker* calendar = m_ui->calendar;
    calendar->showDays(solved, m_offer.today);
    showMonth();
    showDay();

    connect(calendar, &DailyPicker::currentPageChanged, this, &ChooserDialog::showMonth);
    connect(calendar, &DailyPicker::selectionChanged, this, &ChooserDialog::showDay);
    connect(calendar, &DailyPicker::activated, m_ui->playDaily, &QPushButton::click);
    for (const auto& [button, months] : {std::pair{m_ui->earlier, -1}, {m_ui->later, 1}}) {
        connect(button, &QPushButton::clicked, this, [calendar, step = months] {
            calendar->setSelectedDate(calendar->selectedDate().addMonths(step));
        });
    }
    connect(m_ui->playDaily, &QPushButton::clicked, this, [this, calendar] {
        accept();
        emit dailyChosen(m_ui->levels->level(), toDay(calendar->selectedDate()));
    });
}

void ChooserDialog::showLevels()
{
    const PuzzleKind kind = m_ui->kinds->kind();
    std::vector<LevelList::Row> rows;
    for (const Level level : levelsOf(kind)) {
        rows.push_back({level, needsOf({kind, level}),
                        statisticsOf(m_offer.plays, kind, level, m_offer.today).best});
    }
    m_ui->levels->showLevels(rows, m_wantedLevel);
}

void ChooserDialog::showMonth()
{
    const QDate first(m_ui->calendar->yearShown(), m_ui->calendar->monthShown(), 1);
    //: A date format: the month and the year
    m_ui->month->setText(locale().toString(first, tr("MMMM yyyy")));
    m_ui->later->setEnabled(first.addMonths(1) <= toDate(m_offer.today));
}

void ChooserDialog::showDay()
{
    const QDate date = m_ui->calendar->selectedDate();
    const QString level = Names::level(m_ui->levels->level());
    //: A date format: the day and the month
    const QString day = locale().toString(date, tr("d MMM"));
    m_ui->playDaily->setText(date == toDate(m_offer.today)
                                 ? tr("Play &today's %1").arg(level)
                                 : tr("Play &the %1 of %2").arg(level, day));
    m_ui->calendar->setAccessibleDescription(
        m_ui->calendar->isSolved(date) ? tr("%1: solved").arg(day) : tr("%1: not solved").arg(day));
}

QString ChooserDialog::needsOf(Deal deal)
{
    const bool hasSums = deal.kind.has(Rule::Killer);
    switch (deal.level) {
    case Level::Easy:
        return hasSums ? tr("Work out which digits make a cage's sum.")
                       : tr("Find the one place for a digit. No notes needed.");
    case Level::Medium:
        return hasSums ? tr("Also add up whole rows, columns and boxes.")
                       : tr("Also the one digit for a cell.");
    case Level::Hard:
        return hasSums ? tr("Longer sums, pairs and triples. Notes help.")
                       : tr("Pairs and triples. Notes help.");
    case Level::Expert:
        return tr("Patterns such as X-Wings.");
    case Level::Master:
        return tr("Chains of reasoning.");
    case Level::Extreme:
        return tr("Chains that branch. Allow hours.");
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
