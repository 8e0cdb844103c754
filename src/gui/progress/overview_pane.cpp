#include "gui/progress/overview_pane.h"

#include "game/course/course.h"
#include "game/progress.h"
#include "gui/activities/review_activity.h"
#include "gui/course/exercises.h"
#include "gui/kit/labels.h"
#include "gui/kit/thumbnail.h"
#include "gui/kit/wrap_layout.h"
#include "gui/progress/milestones_card.h"
#include "gui/progress/times_card.h"
#include "gui/progress/year_chart.h"
#include "gui/session/game_words.h"
#include "gui/session/session.h"
#include "storage/days.h"
#include "text/names.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>
#include <ranges>

namespace ninefold {
namespace {

constexpr int sectionGap = 14;

bool isWon(const Play& play)
{
    return play.win.has_value();
}

bool isWonAtALevel(const Play& play)
{
    return play.win && play.level;
}

bool hasBegun(const Course& course)
{
    return std::ranges::any_of(allTechniques, [&course](Technique technique) {
        const LessonProgress progress = course.progressOf(technique);
        return progress.isLearned() || progress.solved > 0;
    });
}

/// The course may have said that the player is ready for more than their wins show.
Level levelOf(std::span<const Play> plays, const Course& course)
{
    Level level = levelNow(plays);
    for (const Chapter& chapter : allChapters()) {
        if (chapter.track() == Track::Classic && chapter.leadsTo && course.isPassed(chapter)
            && !course.missingFor(chapter))
            level = std::max(level, *chapter.leadsTo);
    }
    return level;
}

QWidget* makeFigureRow(QWidget* parent)
{
    auto* figures = new QWidget(parent);
    auto* row = new QHBoxLayout(figures);
    row->setContentsMargins({});
    row->setSpacing(sectionGap);
    return figures;
}

/// A large figure above its caption. A press leads to where it comes from, or where it can grow.
Tile* addFigure(QWidget& row, const char* name, const QString& figure, const QString& caption)
{
    auto* tile = new Tile(&row);
    tile->setObjectName(name);
    tile->setAccessibleName(figure + ' ' + caption);
    tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(tile);
    column->setContentsMargins(16, 10, 8, 12);
    column->setSpacing(0);
    QLabel* large = makeLabel(TextStyle::Title, figure, tile);
    large->setWordWrap(false);
    column->addWidget(large);
    column->addWidget(makeLabel(TextStyle::Quiet, caption, tile));
    column->addStretch();
    row.layout()->addWidget(tile);
    return tile;
}

} // namespace

OverviewPane::OverviewPane(Session& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    const std::vector<Play> plays = session.autosave.store().plays();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(sectionGap);
    const Course course(session.autosave.store().encounters(), plays, today());
    const bool hasWon = std::ranges::any_of(plays, isWon);
    const bool hasOnlyStudied = !hasWon && hasBegun(course);
    if (hasOnlyStudied)
        column->addWidget(makeCourseFigures(course));
    if (!hasWon) {
        column->addWidget(makeInvitation(hasOnlyStudied));
    } else {
        column->addLayout(makeFigures(plays, course));
        column->addWidget(makeYear(plays));
        m_pair = new QHBoxLayout;
        if (std::ranges::any_of(plays, isWonAtALevel))
            m_pair->addWidget(new TimesCard(plays, this), 5);
        m_pair->addWidget(makeLately(plays), 3);
        column->addLayout(m_pair);
    }
    // "Your first puzzle: Not yet" would deny those of the course.
    if (!hasOnlyStudied)
        column->addWidget(new MilestonesCard(milestonesOf(plays), this));
    column->addStretch(1);
}

void OverviewPane::resizeEvent(QResizeEvent* /*event*/)
{
    if (!m_pair)
        return;
    const bool isWide = width() >= 54 * textUnit();
    m_pair->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_pair->setStretch(0, isWide ? 5 : 0);
    m_pair->setStretch(1, isWide ? 3 : 0);
}

void OverviewPane::leadTo(const Tile* tile, PageName page)
{
    connect(tile, &Tile::clicked, this, [this, page] { m_session.navigation.show(page); });
}

void OverviewPane::addLearnedFigure(QWidget& row, const Course& course)
{
    std::vector<Technique> lessons = allLessons();
    std::erase_if(lessons, [&course](Technique lesson) {
        return !course.isFollowing(chapterOf(lesson).track());
    });
    const auto learned = std::ranges::count_if(
        lessons, [&course](Technique lesson) { return course.progressOf(lesson).isLearned(); });
    leadTo(addFigure(row, "learnedFigure", tr("%1 of %2").arg(learned).arg(lessons.size()),
                     tr("techniques learned")),
           PageName::Learn);
}

QWidget* OverviewPane::makeCourseFigures(const Course& course)
{
    int drills = 0;
    for (const Technique technique : allTechniques)
        drills += course.progressOf(technique).solved;
    const auto passed = std::ranges::count_if(
        allChapters(), [&course](const Chapter& chapter) { return course.isPassed(chapter); });
    const auto followed = std::ranges::count_if(allChapters(), [&course](const Chapter& chapter) {
        return course.isFollowing(chapter.track());
    });
    QWidget* row = makeFigureRow(this);
    addLearnedFigure(*row, course);
    leadTo(addFigure(*row, "chaptersFigure", tr("%1 of %2").arg(passed).arg(followed),
                     tr("chapters passed")),
           PageName::Learn);
    if (drills > 0) {
        leadTo(addFigure(*row, "drillsFigure", QLocale().toString(drills),
                         drills == 1 ? tr("drill solved") : tr("drills solved")),
               PageName::Learn);
    }
    return row;
}

QWidget* OverviewPane::makeInvitation(bool hasStudied)
{
    auto* card = new Surface(this);
    auto* buttons = new WrapLayout(8);
    const auto add = [&](PageButton::Look look, const QString& label, const auto& act) {
        auto* button = new PageButton(look, label, card);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    // Solving an exercise would not fill this page.
    const bool isInCourse = m_session.document.game().practiced.has_value();
    setFocusProxy(add(PageButton::Look::Primary, tr("Go to your puzzle"), [this, isInCourse] {
        if (isInCourse)
            ownGameChoice(m_session).act();
        else
            m_session.navigation.show(PageName::Play);
    }));
    add(PageButton::Look::Plain, tr("Today’s puzzles"),
        [this] { m_session.navigation.show(PageName::Today); });

    QLabel* title = makeLabel(
        TextStyle::Heading,
        hasStudied ? tr("Now for a game of your own") : tr("It all begins with one puzzle"), card);
    title->setObjectName("invitation");
    auto* words = new QVBoxLayout;
    words->setSpacing(10);
    words->addStretch();
    words->addWidget(title);
    words->addWidget(makeLabel(TextStyle::Body,
                               tr("Solve one, and this page starts to fill: a square for each day "
                                  "that you play, your best times, and your streak. Take as many "
                                  "hints as you like."),
                               card));
    words->addSpacing(4);
    words->addLayout(buttons);
    words->addStretch();

    auto* board = new Thumbnail(card);
    board->setScene({.position = {m_session.document.game().givens}});
    board->setFixedSize(170, 170);
    board->setHidden(isInCourse);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(20, 20, 20, 20);
    row->setSpacing(22);
    row->addWidget(board);
    row->addLayout(words, 1);
    return card;
}

QLayout* OverviewPane::makeFigures(std::span<const Play> plays, const Course& course)
{
    // In pairs, so that a narrow window has two rows of two.
    auto* pairs = new WrapLayout(sectionGap, 24 * textUnit());
    const auto addPair = [&] {
        QWidget* pair = makeFigureRow(this);
        pairs->addWidget(pair);
        return pair;
    };

    QWidget* first = addPair();
    const auto solved = static_cast<int>(std::ranges::count_if(plays, isWon));
    connect(addFigure(*first, "solvedFigure", QLocale().toString(solved),
                      solved == 1 ? tr("puzzle solved") : tr("puzzles solved")),
            &Tile::clicked, this, &OverviewPane::solvedGamesWanted);
    const Streak streak = m_session.autosave.store().dailyCalendar().streak(today());
    QString caption = tr("in a row; your best is %1").arg(streak.best);
    if (streak.best == 0)
        caption = tr("in a row; a daily puzzle starts it");
    else if (streak.best == streak.current)
        caption = tr("in a row, your best yet");
    leadTo(addFigure(*first, "streakFigure", tr("%n day(s)", nullptr, streak.current), caption),
           PageName::Today);

    QWidget* second = addPair();
    addLearnedFigure(*second, course);
    Tile* level = addFigure(*second, "levelFigure", Names::level(levelOf(plays, course)),
                            tr("is your level now"));
    level->setToolTip(tr("The hardest level that you solved on your own in your last %1 wins, or "
                         "that the course says you are ready for")
                          .arg(winsThatSetTheLevel));
    level->setAccessibleDescription(level->toolTip());
    leadTo(level, PageName::New);
    return pairs;
}

QWidget* OverviewPane::makeYear(std::span<const Play> plays)
{
    auto* card = new Surface(this);
    auto* chart = new YearChart(winsByDay(plays), today(), card);
    QLabel* summary = makeLabel(TextStyle::Quiet, chart->summary(), card);
    summary->setObjectName("year");
    summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* header = new QHBoxLayout;
    header->addWidget(makeLabel(TextStyle::Strong, tr("Your year"), card), 1);
    header->addWidget(summary, 2);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(16, 14, 16, 10);
    column->setSpacing(10);
    column->addLayout(header);
    column->addWidget(chart);
    return card;
}

QWidget* OverviewPane::makeLately(std::span<const Play> plays)
{
    constexpr int mostRows = 5;
    auto* card = new Surface(this);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(16, 14, 12, 12);
    grid->setSpacing(10);
    grid->setColumnStretch(0, 1);
    grid->addWidget(makeLabel(TextStyle::Strong, tr("Lately"), card), 0, 0);
    int row = 0;
    for (const Play& play : plays | std::views::reverse) {
        if (!play.win || row == mostRows)
            continue;
        // A puzzle without a level has only its title to go by.
        const QString name = GameWords::name(play.origin, play.kind, play.level,
                                             play.level ? std::string() : play.title);
        const QString time = clockText(play.win->time);
        auto* review = new PageButton(PageButton::Look::Link, tr("Review"), card);
        //: A kind and level, and a time
        review->setAccessibleName(tr("Review %1, solved in %2").arg(name, time));
        connect(review, &QPushButton::clicked, this,
                [this, id = play.id] { ReviewActivity::open(m_session, id); });
        const QString shown = fontMetrics().elidedText(name, Qt::ElideRight, 30 * textUnit());
        grid->addWidget(makeLabel(TextStyle::Body, shown, card), ++row, 0);
        grid->addWidget(makeLabel(TextStyle::Quiet, time, card), row, 1, Qt::AlignRight);
        grid->addWidget(review, row, 2);
    }
    grid->setRowStretch(row + 1, 1);
    return card;
}

} // namespace ninefold
