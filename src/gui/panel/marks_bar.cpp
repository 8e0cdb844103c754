#include "gui/panel/marks_bar.h"

#include "gui/appearance.h"
#include "render/cell_painter.h"
#include "text/names.h"

#include <QAction>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QResizeEvent>

#include <algorithm>
#include <functional>
#include <utility>

namespace ninefold {
namespace {

void drawSwatch(QPainter& painter, Color color)
{
    paintNoteColor(painter, {-9, -9, 18, 18}, color, currentTheme());
}

void drawLinkGlyph(QPainter& painter, Qt::PenStyle style)
{
    painter.drawEllipse(QPointF(-7, 6), 2.4, 2.4);
    painter.drawEllipse(QPointF(7, -6), 2.4, 2.4);
    QPen pen = painter.pen();
    if (style == Qt::DashLine)
        pen.setDashPattern({0.8, 2.4});
    painter.setPen(pen);
    painter.drawLine(QPointF(-4.8, 4.1), QPointF(4.8, -4.1));
}

void drawEraserGlyph(QPainter& painter)
{
    painter.drawPolygon(QPolygonF({{2, -7}, {8, -1}, {0, 7}, {-4, 7}, {-8, 3}}));
    painter.drawLine(QPointF(-3.5, -1.5), QPointF(2.5, 4.5));
    painter.drawLine(QPointF(0, 7), QPointF(8, 7));
}

void drawBookmarkGlyph(QPainter& painter)
{
    painter.drawPolygon(QPolygonF({{-5, -7.5}, {5, -7.5}, {5, 7.5}, {0, 3.5}, {-5, 7.5}}));
}

void drawReturnGlyph(QPainter& painter)
{
    painter.drawPolygon(QPolygonF({{-9, -6.5}, {-2, -6.5}, {-2, 6.5}, {-5.5, 3.5}, {-9, 6.5}}));
    painter.drawPolyline(QPolygonF({{4.5, -3.5}, {1, 0}, {4.5, 3.5}}));
    painter.drawLine(QPointF(1, 0), QPointF(9.5, 0));
}

void drawTextGlyph(QPainter& painter, const QString& text)
{
    painter.setFont(pixelFont(14, QFont::Medium));
    painter.drawText(QRectF(-12, -12, 24, 24), Qt::AlignCenter, text);
}

} // namespace

/// A small button that shows a drawing in place of its name.
class MarkButton : public QPushButton {
public:
    /// Paints around the origin, within 10 units of it, with a pen in the button's ink.
    using Glyph = std::function<void(QPainter&)>;

    MarkButton(const QString& objectName, Glyph glyph, QWidget* parent);

    /// For its tool tip and for screen readers.
    void setName(const QString& name, const QKeySequence& key);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Glyph m_glyph;
};

MarkButton::MarkButton(const QString& objectName, Glyph glyph, QWidget* parent)
    : QPushButton(parent), m_glyph(std::move(glyph))
{
    setObjectName(objectName);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void MarkButton::setName(const QString& name, const QKeySequence& key)
{
    setAccessibleName(name);
    setToolTip(key.isEmpty()
                   ? name
                   : QString("%1 (%2)").arg(name, key.toString(QKeySequence::NativeText)));
}

void MarkButton::paintEvent(QPaintEvent* event)
{
    QPushButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    painter.translate(QRectF(rect()).center());
    const qreal scale = std::min(width() / 24., height() / 28.);
    painter.scale(scale, scale);
    painter.setPen(QPen(isChecked() ? currentTheme().entry : currentTheme().given, 1.5,
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_glyph(painter);
}

MarksBar::MarksBar(QWidget* parent)
    : QWidget(parent), m_toolRow(new QWidget(this)), m_filterRows(new QWidget(this))
{
    setLayoutDirection(Qt::LeftToRight);
    (new QVBoxLayout(this))->setContentsMargins({});
    (new QHBoxLayout(m_toolRow))->setContentsMargins({});
    (new QGridLayout(m_filterRows))->setContentsMargins({});
    layout()->addWidget(m_toolRow);
    layout()->addWidget(m_filterRows);

    const auto add = [this](Tool tool, const char* name, MarkButton::Glyph glyph) {
        m_tools[tool] = new MarkButton(name, std::move(glyph), m_toolRow);
        m_toolRow->layout()->addWidget(m_tools[tool]);
    };
    add(Tool::FirstColor, "firstColorButton",
        [this](QPainter& on) { drawSwatch(on, m_colors[0]); });
    add(Tool::SecondColor, "secondColorButton",
        [this](QPainter& on) { drawSwatch(on, m_colors[1]); });
    add(Tool::StrongLink, "strongLinkButton",
        [](QPainter& on) { drawLinkGlyph(on, Qt::SolidLine); });
    add(Tool::WeakLink, "weakLinkButton", [](QPainter& on) { drawLinkGlyph(on, Qt::DashLine); });
    add(Tool::Clear, "clearMarksButton", drawEraserGlyph);
    add(Tool::Bookmark, "bookmarkButton", drawBookmarkGlyph);
    add(Tool::Return, "returnButton", drawReturnGlyph);

    // All are made now, so that they have their place in the tab order.
    for (const Digit digit : DigitSet::lowest(Digit::capacity)) {
        const auto glyph = [this, digit](QPainter& on) {
            drawTextGlyph(on, QChar::fromLatin1(digit.symbol(m_symbols)));
        };
        m_filters[digit] = new MarkButton(QString("filter") + digit.symbol(), glyph, m_filterRows);
        m_filters[digit]->setCheckable(true);
        connect(m_filters[digit], &QPushButton::clicked, this,
                [this, digit] { emit filterPressed(filterFor(digit)); });
    }
    // Solvers write a cell with two candidates as "xy".
    m_tools[Tool::Pairs] = new MarkButton(
        "filterPairsButton", [](QPainter& on) { drawTextGlyph(on, "xy"); }, m_filterRows);
}

void MarksBar::bind(Tool tool, QAction* action)
{
    MarkButton* button = m_tools.at(tool);
    const auto follow = [button, action] {
        button->setName(action->toolTip(), action->shortcut());
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    connect(action, &QAction::changed, button, follow);
    connect(button, &QPushButton::clicked, action, [this, tool, action, follow] {
        // A color's key puts it down again, but its button has the other colors to offer.
        const bool wantsColors = tool <= Tool::SecondColor && action->isChecked();
        if (wantsColors)
            offerColors(tool);
        else
            action->trigger();
        follow();
    });
    follow();
}

void MarksBar::arrange(int rowHeight, int spacing)
{
    m_rowHeight = rowHeight;
    layout()->setSpacing(spacing);
    m_toolRow->layout()->setSpacing(spacing);
    m_toolRow->setFixedHeight(rowHeight);
    m_filterRows->layout()->setSpacing(spacing / 2);
    placeFilters();
}

void MarksBar::showState(const CandidateMarker& marker, const Layout& board, Filter filter)
{
    const std::array colors{marker.colorOf(MarkTool::FirstColor),
                            marker.colorOf(MarkTool::SecondColor)};
    if (std::exchange(m_colors, colors) != colors)
        m_toolRow->update();
    if (std::exchange(m_digits, board.digits()) != board.digits())
        placeFilters();
    if (std::exchange(m_symbols, board.symbols()) != board.symbols())
        m_filterRows->update();
    for (const Digit digit : m_digits) {
        const QString symbol = Names::digit(board, digit);
        const bool hasKey = symbol.front().isDigit();
        m_filters[digit]->setName(tr("Tint where %1 can go").arg(symbol),
                                  hasKey ? QKeySequence("Alt+" + symbol) : QKeySequence());
        m_filters[digit]->setChecked(filter == filterFor(digit));
    }
}

void MarksBar::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        placeFilters();
}

void MarksBar::offerColors(Tool tool)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int index = 0; index < Color::capacity; ++index) {
        const Color color = Color::fromIndex(index);
        QPixmap icon(60, 60);
        icon.fill(Qt::transparent);
        {
            QPainter painter(&icon);
            paintNoteColor(painter, QRectF(icon.rect()).adjusted(6, 6, -6, -6), color,
                           currentTheme());
        }
        menu->addAction(icon, tr("Color &%1").arg(color.value()), this,
                        [this, color] { emit colorChosen(color); });
    }
    const QWidget* button = m_tools.at(tool);
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void MarksBar::placeFilters()
{
    auto* grid = static_cast<QGridLayout*>(m_filterRows->layout());
    const int count = m_digits.size() + 1;
    constexpr int narrowest = 23;
    const int rows = count > 13 || width() < count * narrowest ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    const auto place = [&](QWidget* button, int index) {
        grid->removeWidget(button);
        grid->addWidget(button, index / columns, index % columns);
    };
    for (const Digit digit : DigitSet::lowest(Digit::capacity)) {
        m_filters[digit]->setVisible(m_digits.contains(digit));
        if (m_digits.contains(digit))
            place(m_filters[digit], digit.index());
    }
    place(m_tools.at(Tool::Pairs), count - 1);
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, column < columns ? 1 : 0);
    const int height = m_rowHeight * 7 / 8;
    m_filterRows->setFixedHeight(rows * height + (rows - 1) * grid->spacing());
}

} // namespace ninefold
