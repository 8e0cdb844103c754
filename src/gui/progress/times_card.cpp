#include "gui/progress/times_card.h"

#include "game/progress.h"
#include "gui/kit/drop_down.h"
#include "gui/kit/labels.h"
#include "gui/progress/times_chart.h"
#include "gui/session/play_clock.h"
#include "text/names.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>
#include <set>

namespace ninefold {

TimesCard::TimesCard(std::span<const Play> plays, QWidget* parent)
    : Surface(parent), m_times(makeLabel(TextStyle::Quiet, {}, this)),
      m_chart(new TimesChart(this)),
      m_noTrend(makeLabel(TextStyle::Quiet,
                          tr("Once you have solved two new or daily puzzles like this without "
                             "help, you will see here how your times change."),
                          this)),
      m_results(makeLabel(TextStyle::Quiet, {}, this))
{
    m_times->setObjectName("times");
    m_times->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_noTrend->setAlignment(Qt::AlignCenter);
    m_results->setObjectName("results");

    std::set<Deal> played;
    Deal latest;
    for (const Play& play : plays) {
        if (!play.level)
            continue;
        const Deal deal{choiceFor(play.kind), *play.level};
        played.insert(deal);
        if (play.win)
            latest = deal;
    }
    std::vector deals(played.begin(), played.end());
    std::ranges::stable_partition(deals, [](Deal deal) { return deal.kind == PuzzleKind(); });
    auto* choice = new DropDown(tr("Kind and level"), this);
    for (const Deal deal : deals) {
        m_choices.push_back(statisticsOf(plays, deal.kind, deal.level));
        //: A kind and a level, such as Killer, Hard
        choice->addItem(tr("%1, %2").arg(KindNames::of(deal.kind), Names::level(deal.level)));
    }
    choice->setCurrentIndex(-1);
    connect(choice, &DropDown::currentIndexChanged, this, [this, choice](int index) {
        showStatistics(m_choices.at(static_cast<std::size_t>(index)));
        choice->setAccessibleDescription(m_times->text() + '\n' + m_results->text());
    });

    auto* header = new QHBoxLayout;
    header->setSpacing(12);
    header->addWidget(choice);
    header->addWidget(m_times, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 12);
    column->addLayout(header);
    column->addWidget(m_chart, 1);
    column->addWidget(m_noTrend, 1);
    column->addWidget(m_results);
    m_noTrend->setMinimumHeight(m_chart->minimumSizeHint().height());
    choice->setCurrentIndex(static_cast<int>(std::ranges::find(deals, latest) - deals.begin()));
}

void TimesCard::showStatistics(const Statistics& statistics)
{
    constexpr std::size_t mostDots = 40;
    const std::span shown =
        std::span(statistics.timed).last(std::min(mostDots, statistics.timed.size()));
    m_chart->showTimes(shown);
    m_chart->setVisible(shown.size() > 1);
    m_noTrend->setVisible(shown.size() <= 1);
    m_times->setText(statistics.best ? timesText(*statistics.best, shown) : QString());

    QStringList results{tr("%L1 of %L2 solved").arg(statistics.solved).arg(statistics.played)};
    if (statistics.median && shown.size() > 1)
        results << tr("median %1").arg(clockText(*statistics.median));
    m_results->setText(results.join(" · "));
}

QString TimesCard::timesText(Duration best, std::span<const Win> shown)
{
    QStringList parts{tr("Best %1").arg(clockText(best))};
    if (const std::optional<Trend> trend = trendOf(shown)) {
        const Duration gain = trend->before.value_or(trend->lately) - trend->lately;
        parts << (gain >= std::chrono::seconds(5)
                      ? tr("lately %1, which is %2 faster")
                            .arg(clockText(trend->lately), clockText(gain))
                      : tr("lately %1").arg(clockText(trend->lately)));
    }
    return parts.join(" · ");
}

} // namespace ninefold
