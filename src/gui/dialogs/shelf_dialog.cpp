#include "gui/dialogs/shelf_dialog.h"

#include "gui/appearance.h"
#include "gui/session/game_words.h"
#include "gui/session/play_clock.h"
#include "ui_shelf_dialog.h"

#include <QScreen>
#include <QScrollBar>

#include <algorithm>
#include <set>

namespace ninefold {

void ShelfModel::setGames(std::vector<GameId> ids)
{
    beginResetModel();
    m_ids = std::move(ids);
    endResetModel();
}

GameId ShelfModel::idAt(const QModelIndex& index) const
{
    return m_ids.at(static_cast<std::size_t>(index.row()));
}

PuzzleCard ShelfModel::cardAt(const QModelIndex& index) const
{
    // More than fit on any screen.
    constexpr std::size_t mostCards = 400;
    const GameId id = idAt(index);
    if (const auto known = m_cards.find(id); known != m_cards.end())
        return known->second;
    if (m_cards.size() == mostCards)
        m_cards.clear();
    return m_cards[id] = cardOf(m_read(id));
}

PuzzleCard ShelfModel::cardOf(const std::optional<Game>& game)
{
    if (!game)
        return {.heading = tr("Cannot be read")};
    const Position position = game->position;
    return {position,
            GameWords::name(game->origin, position.layout().kind(), game->level, game->title),
            {tr("%n cell(s) to go", nullptr, position.digits().blankCells().size()),
             GameWords::date(game->startedOn)},
            clockText(game->elapsed)};
}

int ShelfModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

QVariant ShelfModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole))
        return {};
    const PuzzleCard card = cardAt(index);
    // A tooltip guesses whether its text is HTML, so it is given HTML.
    if (role == Qt::ToolTipRole)
        return QStringLiteral("<qt>%1</qt>").arg(card.heading.toHtmlEscaped());
    return (QStringList{card.heading} << card.details << card.badge).join('\n');
}

ShelfDialog::ShelfDialog(std::vector<ShelfEntry> games, ShelfModel::Reader read, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ShelfDialog>()), m_games(std::move(games)),
      m_model(std::move(read))
{
    m_ui->setupUi(this);
    setInk(m_ui->status, Ink::Quiet);
    QListView* list = m_ui->games;
    list->setModel(&m_model);
    auto* cards = new CardDelegate([this](const QModelIndex& at) { return m_model.cardAt(at); },
                                   ShelfModel::detailLines, list);
    list->setItemDelegate(cards);
    // The default is a whole row, three of which would pass at each notch of the wheel.
    list->verticalScrollBar()->setSingleStep(2 * fontMetrics().height());

    QStyleOptionViewItem option;
    option.initFrom(list);
    const QSize card = cards->sizeHint(option, {});
    resize(QSize(3 * card.width() + 80, 2 * card.height() + 7 * fontMetrics().height())
               .boundedTo(screen()->availableSize() * 0.9));

    m_ui->remove->addAction({}, QKeySequence::Delete, this, &ShelfDialog::deleteSelected);
    m_ui->restore->addAction({}, QKeySequence::Undo, this, &ShelfDialog::undoDeletion);
    connect(m_ui->remove, &QPushButton::clicked, this, &ShelfDialog::deleteSelected);
    connect(m_ui->restore, &QPushButton::clicked, this, &ShelfDialog::undoDeletion);
    connect(list, &QListView::doubleClicked, m_ui->resume, &QPushButton::click);
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ShelfDialog::showState);

    std::set<PuzzleKind> kinds;
    for (const ShelfEntry& game : m_games)
        kinds.insert(game.kind);
    m_ui->kind->setKinds(kinds, std::nullopt);
    connect(m_ui->kind, &KindBox::currentIndexChanged, this,
            [this] { showGames(m_games.begin()); });
    showGames(m_games.begin());
    list->setFocus();
}

ShelfDialog::~ShelfDialog() = default;

void ShelfDialog::done(int result)
{
    if (!m_deletions.empty())
        emit deletionWanted(deletedGames());
    if (result == Accepted)
        emit chosen(selectedGames().at(0));
    QDialog::done(result);
}

std::vector<GameId> ShelfDialog::selectedGames() const
{
    std::vector<GameId> ids;
    for (const QModelIndex& index : m_ui->games->selectionModel()->selectedIndexes())
        ids.push_back(m_model.idAt(index));
    return ids;
}

std::vector<GameId> ShelfDialog::deletedGames() const
{
    std::vector<GameId> ids;
    for (const std::vector<GameId>& deletion : m_deletions)
        ids.insert(ids.end(), deletion.begin(), deletion.end());
    return ids;
}

std::vector<ShelfEntry>::const_iterator ShelfDialog::placeOfLastDeletion() const
{
    return std::ranges::find_first_of(m_games, m_deletions.back(), {}, &ShelfEntry::id);
}

void ShelfDialog::deleteSelected()
{
    m_deletions.push_back(selectedGames());
    m_ui->games->setFocus();
    showGames(placeOfLastDeletion());
}

void ShelfDialog::undoDeletion()
{
    const auto place = placeOfLastDeletion();
    m_deletions.pop_back();
    m_ui->games->setFocus();
    showGames(place);
}

void ShelfDialog::showGames(std::vector<ShelfEntry>::const_iterator place)
{
    const std::vector<GameId> deletedList = deletedGames();
    const std::set deleted(deletedList.begin(), deletedList.end());
    const auto kind = m_ui->kind->kind();
    const auto isShown = [&](const ShelfEntry& game) {
        return !deleted.contains(game.id) && (!kind || game.kind == kind);
    };
    std::vector<GameId> shown;
    for (const ShelfEntry& game : m_games) {
        if (isShown(game))
            shown.push_back(game.id);
    }
    m_model.setGames(std::move(shown));

    const auto row = static_cast<int>(std::count_if(m_games.cbegin(), place, isShown));
    m_ui->games->selectionModel()->setCurrentIndex(
        m_model.index(std::min(row, m_model.rowCount() - 1)), QItemSelectionModel::ClearAndSelect);
    showState();
}

void ShelfDialog::showState()
{
    const QModelIndexList selected = m_ui->games->selectionModel()->selectedIndexes();
    const bool isOne = selected.size() == 1;
    const bool canResume = isOne && m_model.cardAt(selected.first()).position;
    m_ui->resume->setEnabled(canResume);
    m_ui->remove->setEnabled(!selected.isEmpty());
    m_ui->restore->setVisible(!m_deletions.empty());

    const int count = m_model.rowCount();
    QString status = tr("%Ln game(s) waiting.", nullptr, count);
    if (count == 0)
        status = tr("When you start another puzzle, the one you leave waits here.");
    else if (selected.size() > 1)
        status = tr("%Ln game(s) selected.", nullptr, static_cast<int>(selected.size()));
    else if (isOne && !canResume)
        status = tr("This game is damaged and cannot be resumed. The others are not affected.");
    else if (count > 1)
        status = tr("%Ln game(s) waiting. Hold Ctrl or Shift to select several.", nullptr, count);
    m_ui->status->setText(status);
}

} // namespace ninefold
