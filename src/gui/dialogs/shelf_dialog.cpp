#include "gui/dialogs/shelf_dialog.h"

#include "gui/appearance.h"
#include "gui/play/play_clock.h"
#include "render/board_painter.h"
#include "storage/days.h"
#include "storage/game_store.h"
#include "text/names.h"
#include "ui_shelf_dialog.h"

#include <QPainter>

namespace ninefold {
namespace {

constexpr int thumbnailSide = 176;
constexpr int thumbnailMargin = 8;

QIcon thumbnailOf(Position position, qreal pixelRatio)
{
    for (CellMarks& marks : position.marks)
        marks = {.entry = marks.entry, .color = marks.color};
    QPixmap pixmap(QSize(thumbnailSide, thumbnailSide) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const QRect area =
        QRect(0, 0, thumbnailSide, thumbnailSide).marginsRemoved(QMargins() + thumbnailMargin);
    const auto geometry = BoardGeometry::snapped(area, pixelRatio);
    BoardPainter(geometry, currentTheme(), {.digit = 0.72, .note = 0}).paint(painter, {position});
    painter.end();
    QIcon icon(pixmap);
    // Or the style would tint the chosen one.
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

GameId idOf(const QListWidgetItem& item)
{
    return GameId{item.data(Qt::UserRole).toLongLong()};
}

} // namespace

ShelfDialog::ShelfDialog(GameStore& store, GameId atBoard, QWidget* parent)
    : QDialog(parent), m_store(store), m_ui(std::make_unique<Ui::ShelfDialog>())
{
    m_ui->setupUi(this);
    setInk(m_ui->status, Ink::Quiet);
    m_ui->games->setIconSize({thumbnailSide, thumbnailSide});
    m_ui->games->setGridSize(
        {thumbnailSide + thumbnailMargin, thumbnailSide + 5 * fontMetrics().height()});
    for (const Game& game : store.unfinished()) {
        if (game.id == atBoard)
            continue;
        auto* item = new QListWidgetItem(thumbnailOf(game.position(), devicePixelRatioF()),
                                         captionOf(game), m_ui->games);
        item->setData(Qt::UserRole, static_cast<qlonglong>(game.id));
    }
    m_ui->games->setCurrentRow(0);
    m_ui->remove->addAction({}, QKeySequence::Delete, this, &ShelfDialog::removeCurrent);
    connect(m_ui->remove, &QPushButton::clicked, this, &ShelfDialog::removeCurrent);
    connect(m_ui->restore, &QPushButton::clicked, this, &ShelfDialog::restoreLast);
    connect(m_ui->games, &QListWidget::doubleClicked, this, &QDialog::accept);
    refresh();
}

ShelfDialog::~ShelfDialog() = default;

void ShelfDialog::done(int result)
{
    for (const auto& item : std::exchange(m_removed, {}))
        m_store.remove(idOf(*item));
    if (const QListWidgetItem* item = m_ui->games->currentItem(); item && result == Accepted)
        emit chosen(idOf(*item));
    QDialog::done(result);
}

QString ShelfDialog::captionOf(const Game& game) const
{
    constexpr int titleWidth = thumbnailSide * 3 / 5;
    QStringList heading;
    if (game.origin == Origin::Daily)
        heading << tr("Daily");
    if (!game.title.empty())
        heading << fontMetrics().elidedText(QString::fromStdString(game.title), Qt::ElideRight,
                                            titleWidth);
    heading << (game.level ? Names::level(*game.level) : tr("Unrated"));
    const int left = game.position().digits().blankCells().size();
    return heading.join(" · ") + '\n' + tr("%n cell(s) to go", nullptr, left) + " · "
           + clockText(game.elapsed) + '\n'
           + QLocale().toString(toDate(game.startedOn), QLocale::ShortFormat);
}

void ShelfDialog::removeCurrent()
{
    if (QListWidgetItem* item = m_ui->games->takeItem(m_ui->games->currentRow()))
        m_removed.emplace_back(item);
    refresh();
}

void ShelfDialog::restoreLast()
{
    m_ui->games->insertItem(0, m_removed.back().release());
    m_removed.pop_back();
    m_ui->games->setCurrentRow(0);
    refresh();
}

void ShelfDialog::refresh()
{
    const int count = m_ui->games->count();
    m_ui->games->setFocus();
    m_ui->resume->setEnabled(count > 0);
    m_ui->remove->setEnabled(count > 0);
    m_ui->restore->setVisible(!m_removed.empty());
    m_ui->status->setText(count > 0
                              ? tr("%n game(s) waiting.", nullptr, count)
                              : tr("When you start another puzzle, the one you leave waits here."));
}

} // namespace ninefold
