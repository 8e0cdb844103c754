#include "gui/today/continue_card.h"

#include "game/finished.h"
#include "gui/kit/labels.h"
#include "gui/kit/thumbnail.h"
#include "gui/session/game_words.h"
#include "gui/session/session.h"
#include "storage/days.h"

#include <QProgressBar>

namespace ninefold {

ContinueCard::ContinueCard(Session& session, QWidget* parent)
    : OfferCard(parent), m_session(session), m_bar(new QProgressBar(this)),
      m_others(new PageButton(PageButton::Look::Link, {}, this))
{
    button().setObjectName("continue");
    m_others->setObjectName("otherGames");
    m_bar->setAccessibleName(tr("Cells filled"));
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(6);
    addDetail(m_bar);
    addFootnote(m_others);
    connect(&button(), &PageButton::clicked, this, [this] {
        if (!m_session.games.resumeChosen(m_game))
            refresh();
    });
    connect(m_others, &PageButton::clicked, this,
            [this] { m_session.navigation.show(PageName::Progress, UnfinishedGames()); });
}

void ContinueCard::refresh()
{
    GameStore& store = m_session.autosave.store();
    const Game& atBoard = m_session.document.game();
    const std::vector<ShelfEntry> others = store.shelf(atBoard.id);

    std::optional<Game> game;
    if (atBoard.origin != Origin::Practice && !atBoard.moves.empty() && !atBoard.isComplete())
        game = atBoard;
    for (auto entry = others.begin(); !game && entry != others.end(); ++entry) {
        game = store.find(entry->id);
        // The lesson stays in the store if the player quits during it.
        if (game && (game->origin == Origin::Practice || game->moves.empty()))
            game.reset();
    }
    setVisible(game.has_value());
    if (game)
        showGame(*game);
    const int more = static_cast<int>(others.size()) - (game && game->id != atBoard.id ? 1 : 0);
    m_others->setText(tr("%Ln more unfinished", nullptr, more));
    m_others->setVisible(more > 0);
}

void ContinueCard::showGame(const Game& game)
{
    m_game = game.id;
    const int left = cellsToGo(game.position).size();
    m_bar->setMaximum(cellsToGo(throughFog({game.givens})).size());
    m_bar->setValue(m_bar->maximum() - left);
    thumbnail().setScene({game.position});

    QStringList details{clockText(game.elapsed), tr("%n cell(s) left", nullptr, left)};
    if (game.origin == Origin::Daily && game.startedOn != today())
        details.prepend(GameWords::date(game.startedOn));
    // The title of a file may be of any length.
    const QString title = QFontMetrics(fontOf(TextStyle::Heading))
                              .elidedText(GameWords::name(game.origin, game.givens.layout().kind(),
                                                          game.level, game.title),
                                          Qt::ElideRight, 26 * textUnit());
    showWords({tr("Unfinished"), title, details.join(" · "), tr("Continue")});
}

} // namespace ninefold
