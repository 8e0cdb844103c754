#include "gui/new_game/chooser_pane.h"

#include "gui/course/exercises.h"
#include "gui/kit/labels.h"
#include "gui/kit/wrap_layout.h"
#include "gui/learn/offers.h"
#include "gui/new_game/collection_pane.h"
#include "gui/new_game/kind_tiles.h"
#include "gui/new_game/level_list.h"
#include "gui/session/session.h"
#include "gui/window/dialogs.h"
#include "text/names.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>

#include <algorithm>

namespace ninefold {
namespace {

constexpr int paneGap = 14;
constexpr int halvesGap = 18;

/// Of a row of choices, only the chosen one takes the focus, so Enter never plays another.
void markChoice(QAbstractButton& button, bool isChosen)
{
    button.setChecked(isChosen);
    button.setFocusPolicy(isChosen ? Qt::TabFocus : Qt::NoFocus);
}

/// The choice so many places after the checked one, around the end.
QAbstractButton* choiceAfter(QList<QAbstractButton*> choices, int places)
{
    choices.removeIf(
        [](const QAbstractButton* choice) { return choice->isHidden() || !choice->isCheckable(); });
    const auto checked = std::ranges::find_if(choices, &QAbstractButton::isChecked);
    return choices[(checked - choices.begin() + choices.size() + places) % choices.size()];
}

} // namespace

ChooserPane::ChooserPane(Session& session, Dialogs& dialogs, QWidget* parent)
    : QWidget(parent), m_session(session), m_plays(session.autosave.store().plays()),
      m_course(courseOf(session)), m_wanted(session.dealer.lastDeal()),
      m_title(makeLabel(TextStyle::Title, tr("New game"), this)), m_left(new QVBoxLayout),
      m_right(new QVBoxLayout)
{
    // Tab follows the order in which the parts are made.
    m_card = makeCard();
    m_kinds = new KindTiles(this);
    for (KindTile* tile : m_kinds->tiles()) {
        tile->installEventFilter(this);
        connect(tile, &QPushButton::clicked, this, [this, tile] {
            m_wanted.kind.rules = tile->entry().kind.rules;
            showKind();
        });
        connect(tile, &QPushButton::pressed, m_levels, qOverload<>(&QWidget::setFocus));
    }

    m_sources = makeSources(dialogs);

    m_left->setSpacing(paneGap);
    m_left->addWidget(m_title);
    m_left->addWidget(m_kinds);
    m_left->addStretch();
    m_right->addWidget(m_card, 1);
    m_right->addStretch();
    auto* halves = new QHBoxLayout;
    halves->setSpacing(halvesGap);
    halves->addLayout(m_left, 10);
    halves->addLayout(m_right, 7);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(paneGap);
    column->addLayout(halves, 1);

    showKind();
    setFocusProxy(m_levels);
}

void ChooserPane::fitInto(QSize room)
{
    // Where it is low, the card rises beside the title.
    const bool isLow = room.height() < 31 * textUnit();
    const int above = isLow ? 0 : m_title->fontMetrics().height() + paneGap;
    m_right->setContentsMargins(0, above, 0, 0);
    // The tile and the button name the kind too.
    m_isTight = room.height() < 26 * textUnit();
    m_name->setVisible(!m_isTight);
    m_learn->setVisible(!m_isTight && lesson());
    m_card->layout()->setContentsMargins(QMargins(8, 6, 8, 8) + (m_isTight ? 0 : 8));
    m_card->layout()->setSpacing(m_isTight ? 4 : 9);
    m_card->setMaximumHeight(std::clamp(room.height() - above, 16 * textUnit(), 48 * textUnit()));

    // Where it is low, the tiles' names matter more than that the sources are in view.
    m_kinds->setMostHeight(room.height() - m_title->fontMetrics().height() - paneGap
                           - (isLow ? 0 : m_sources->minimumSizeHint().height() + paneGap));
    m_left->removeWidget(m_sources);
    layout()->removeWidget(m_sources);
    if (m_sources->minimumSizeHint().width() + m_card->minimumWidth() + halvesGap > room.width())
        layout()->addWidget(m_sources);
    else
        m_left->insertWidget(m_left->indexOf(m_kinds) + 1, m_sources);
}

QWidget* ChooserPane::makeCard()
{
    auto* card = new Surface(this);
    card->setMinimumWidth(std::min(21 * textUnit(), 370));
    m_name = makeLabel(TextStyle::Heading, {}, card);
    m_rule = makeLabel(TextStyle::Body, {}, card);
    m_rule->setObjectName("rule");
    m_rule->setAlignment(Qt::AlignTop);
    m_rule->setMinimumHeight(2 * m_rule->fontMetrics().lineSpacing());

    m_levels = new LevelList(card);
    m_levels->installEventFilter(this);
    connect(m_levels, &LevelList::levelChosen, this, [this](Level level) {
        m_wanted.level = level;
        showLevel();
    });
    connect(m_levels, &QListWidget::doubleClicked, this, &ChooserPane::play);

    auto* sizes = new WrapLayout(5);
    for (const int side : generatedSides) {
        auto* chip = new PageButton(PageButton::Look::Chip, KindNames::size(side), card);
        chip->installEventFilter(this);
        connect(chip, &QPushButton::clicked, this, [this, side] {
            m_wanted.kind.side = side;
            showKind();
        });
        connect(chip, &QPushButton::pressed, m_levels, qOverload<>(&QWidget::setFocus));
        sizes->addWidget(chip);
        m_sizes[side] = chip;
    }

    m_play = new PageButton(PageButton::Look::Primary, {}, card);
    m_play->setObjectName("playChosen");
    m_play->installEventFilter(this);
    connect(m_play, &QPushButton::clicked, this, &ChooserPane::play);

    m_learn = new PageButton(PageButton::Look::Link, tr("Learn it in a short lesson"), card);
    connect(m_learn, &QPushButton::clicked, this, [this] { takeUp(m_session, lesson().value()); });

    auto* column = new QVBoxLayout(card);
    column->addWidget(m_name);
    column->addWidget(m_rule);
    column->addWidget(m_learn, 0, Qt::AlignLeft);
    column->addLayout(sizes);
    column->addWidget(m_levels, 1);
    column->addWidget(m_play);
    return card;
}

QWidget* ChooserPane::makeSources(Dialogs& dialogs)
{
    auto* sources = new QWidget(this);
    auto* buttons = new WrapLayout(8);
    const auto add = [&](const QString& label, auto effect) {
        auto* button = new PageButton(PageButton::Look::Plain, label, sources);
        connect(button, &QPushButton::clicked, this, effect);
        buttons->addWidget(button);
        return button;
    };
    add(tr("Paste"),
        [this] { m_session.imports.load(importOf(QGuiApplication::clipboard()->mimeData())); });
    add(tr("Type one in"), [this] { m_session.navigation.show(PageName::Make, PuzzleToType()); });
    add(tr("Open a file or picture…"), [&dialogs] { dialogs.chooseFile(); });
    if (const auto count = static_cast<int>(m_session.imports.collection().puzzles.size())) {
        PageButton* list =
            add(tr("Your list of %Ln puzzle(s)", nullptr, count), [this] { emit listWanted(); });
        list->setObjectName("openedList");
        list->setAccessibleDescription(CollectionPane::titleOf(m_session));
    }

    auto* column = new QVBoxLayout(sources);
    column->setContentsMargins(0, 6, 0, 0);
    column->setSpacing(8);
    column->addWidget(makeLabel(TextStyle::Strong, tr("Or bring your own"), sources));
    column->addLayout(buttons);
    return sources;
}

Deal ChooserPane::chosen() const
{
    const auto distance = [this](int side) {
        return std::pair(!isDealt({side, m_wanted.kind.rules}),
                         std::abs(side - m_wanted.kind.side));
    };
    return nearestDeal({std::ranges::min(generatedSides, {}, distance), m_wanted.kind.rules},
                       m_wanted.level);
}

std::optional<Technique> ChooserPane::lesson() const
{
    const PuzzleKind kind = chosen().kind;
    return isAnyMix(kind) ? std::nullopt : m_course.introductionTo(kind);
}

bool ChooserPane::eventFilter(QObject* watched, QEvent* event)
{
    const auto* tile = qobject_cast<KindTile*>(watched);
    if (event->type() == QEvent::MouseButtonDblClick && tile && tile->isChecked()) {
        play();
        return true;
    }
    return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event), watched);
}

bool ChooserPane::handleKey(const QKeyEvent& key, const QObject* focus)
{
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        play();
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        m_levels->setCurrentRow(std::clamp(
            m_levels->currentRow() + (key.key() == Qt::Key_Up ? -1 : 1), 0, m_levels->count() - 1));
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
        break;
    default:
        return false;
    }

    const auto* button = qobject_cast<const QAbstractButton*>(focus);
    const bool isOnChoice = button && button->isCheckable();
    const QWidget* row = isOnChoice ? button->parentWidget() : m_kinds;
    QAbstractButton* next =
        choiceAfter(row->findChildren<QAbstractButton*>(), key.key() == Qt::Key_Left ? -1 : 1);
    next->click();
    if (isOnChoice)
        next->setFocus();
    return true;
}

void ChooserPane::showKind()
{
    const Deal deal = chosen();
    for (KindTile* tile : m_kinds->tiles())
        markChoice(*tile, tile->entry().kind.rules == deal.kind.rules);
    m_name->setText(KindNames::of({.rules = deal.kind.rules}));
    m_rule->setText(summaryOf(deal.kind));
    m_learn->setVisible(!m_isTight && lesson());
    for (const auto& [side, chip] : m_sizes) {
        chip->setVisible(isDealt({side, deal.kind.rules}));
        markChoice(*chip, side == deal.kind.side);
    }
    m_levels->setAccessibleDescription(m_rule->text());
    m_levels->showLevels(deal, m_plays);
    showLevel();
}

void ChooserPane::showLevel()
{
    const Deal deal = chosen();
    m_play->setText(tr("Play %1").arg(KindNames::withLevel(deal.kind, deal.level)));
}

void ChooserPane::play()
{
    m_session.dealer.deal(chosen());
}

} // namespace ninefold
