#include "gui/today/continue_card.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/kit/thumbnail.h"
#include "gui/session/game_words.h"
#include "gui/session/session.h"
#include "storage/days.h"

#include <QPainter>
#include <QProgressBar>

namespace ninefold {
namespace {

class FilledCellsBar : public QProgressBar {
public:
    explicit FilledCellsBar(QWidget* parent) : QProgressBar(parent) { setFixedHeight(6); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const auto draw = [&](int length, const QColor& ink) {
            drawRounded(painter, QRect(0, 0, length, height()), ink, ink, height() / 2.);
        };
        draw(width(), currentTheme().border);
        if (value() > 0)
            draw(std::max(height(), width() * value() / maximum()), currentTheme().entry);
    }
};

} // namespace

ContinueCard::ContinueCard(Session& session, QWidget* parent)
    : OfferCard(parent), m_session(session), m_bar(new FilledCellsBar(this)),
      m_others(new PageButton(PageButton::Look::Link, {}, this))
{
    button().setObjectName("continue");
    m_others->setObjectName("otherGames");
    m_bar->setAccessibleName(tr("Cells filled"));
    addDetail(m_bar);
    addFootnote(m_others);
    connect(&button(), &PageButton::clicked, this, [this] {
        if (m_session.games.resume(m_game))
            return;
        refresh();
        m_session.notices.say({Message::Tone::Advice, tr("That game is gone"),
                               tr("It was deleted in another window.")});
    });
    connect(m_others, &PageButton::clicked, this,
            [this] { m_session.navigation.show(PageName::Progress, UnfinishedGames()); });
}

void ContinueCard::refresh()
{
    GameStore& store = m_session.autosave.store();
    const Game& atBoard = m_session.document.game();
    std::vector<ShelfEntry> others = store.unfinished();
    std::erase_if(others, [&](const ShelfEntry& entry) { return entry.id == atBoard.id; });

    std::optional<Game> game;
    if (atBoard.origin != Origin::Practice && !atBoard.moves.empty() && !atBoard.isComplete())
        game = atBoard;
    while (!game && !others.empty()) {
        game = store.find(others.front().id);
        others.erase(others.begin());
    }
    setVisible(game.has_value());
    if (game)
        showGame(*game);
    m_others->setText(tr("%Ln more unfinished", nullptr, static_cast<int>(others.size())));
    m_others->setVisible(!others.empty());
}

void ContinueCard::showGame(const Game& game)
{
    m_game = game.id;
    const int left = game.position.digits().blankCells().size();
    m_bar->setMaximum(game.givens.blankCells().size());
    m_bar->setValue(m_bar->maximum() - left);
    thumbnail().setScene({game.position});

    QStringList details{clockText(game.elapsed), tr("%n cell(s) left", nullptr, left)};
    if (game.origin == Origin::Daily && game.startedOn != today())
        details.prepend(GameWords::date(game.startedOn));
    // The title of a file may be of any length.
    constexpr qsizetype longestTitle = 48;
    QString title =
        GameWords::name(game.origin, game.givens.layout().kind(), game.level, game.title);
    if (title.size() > longestTitle)
        title = title.left(longestTitle) + "…";
    showWords({tr("Unfinished"), title, details.join(" · "), tr("Continue")});
}

} // namespace ninefold
