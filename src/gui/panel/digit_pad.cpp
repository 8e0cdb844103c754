#include "gui/panel/digit_pad.h"

#include "core/digit.h"
#include "core/rules.h"
#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "render/digit_face.h"
#include "render/note_grid.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QPushButton>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace ninefold {
namespace {

bool takesColors(InputMode mode)
{
    return mode == InputMode::Color || mode == InputMode::Pen;
}

} // namespace

/// A key of the pad: its digit as the mode would write it, and how many are still to be placed.
class DigitButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(ninefold::DigitButton)

public:
    struct State {
        InputMode mode = InputMode::Digit;
        int remaining = 0;
        /// Some of those on the board break a rule.
        bool clashes = false;
        bool isHeld = false;
        bool showsCount = true;
        Symbols symbols = Symbols::FromOne;

        bool operator==(const State&) const = default;
    };

    DigitButton(Digit digit, QWidget* parent);

    void setState(const State& state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool isFinished() const
    {
        return m_state.showsCount && m_state.remaining == 0 && !m_state.clashes;
    }
    void paintRemaining(QPainter& painter, qreal size, QPointF place) const;

    Digit m_digit;
    State m_state;
};

DigitButton::DigitButton(Digit digit, QWidget* parent) : QPushButton(parent), m_digit(digit)
{
    setObjectName(QString("digit") + digit.symbol());
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void DigitButton::setState(const State& state)
{
    QString left;
    if (takesColors(state.mode))
        left = state.mode == InputMode::Pen && state.isHeld ? tr("the pen’s color") : tr("color");
    else if (state.showsCount)
        left = state.remaining == 0 && state.clashes ? tr("none left, but some clash")
                                                     : tr("%n left", nullptr, state.remaining);
    if (left != accessibleDescription())
        setAccessibleDescription(left);
    if (const QChar name = QLatin1Char(m_digit.symbol(state.symbols)); name != accessibleName())
        setAccessibleName(name);
    setEnabled(!takesColors(state.mode) || Color::tryFrom(m_digit.number(state.symbols)));
    if (std::exchange(m_state, state) != state)
        update();
}

void DigitButton::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    option.state.setFlag(QStyle::State_On, m_state.isHeld);
    painter.drawControl(QStyle::CE_PushButtonBevel, option);

    const Theme& theme = currentTheme();
    const QPointF center = QRectF(rect()).center();
    const qreal size = std::min(height() * 0.55, QFontInfo(font()).pixelSize() * 2.1);
    const char symbol = m_digit.symbol(m_state.symbols);
    if (const auto color = Color::tryFrom(m_digit.number(m_state.symbols));
        color && takesColors(m_state.mode)) {
        const QRect swatch = rect().adjusted(5, 5, -5, -5);
        if (m_state.mode == InputMode::Color)
            drawRounded(painter, swatch, theme.playerFills[*color], Qt::NoPen);
        else
            painter.fillRect(swatch.adjusted(2, swatch.height() - 7, -2, -2),
                             theme.penInks[*color]);
        DigitFace(size * 0.6, QFont::Normal).draw(painter, center, symbol, theme.given);
        return;
    }
    const QColor ink = isEnabled() && !isFinished()
                           ? theme.entry
                           : palette().color(QPalette::Disabled, QPalette::ButtonText);
    // In the corner of a narrow key, the count would read as an exponent.
    const qreal countSize = std::max(9., size * 0.38);
    const bool isNarrow = m_state.showsCount && width() < 6 * countSize;
    DigitFace(size
                  * (m_state.mode != InputMode::Digit ? 0.68
                     : isNarrow                       ? 0.9
                                                      : 1),
              QFont::Medium)
        .draw(painter, center - QPointF(0, isNarrow ? 0.55 * countSize : 0), symbol, ink);
    if (isEnabled() && m_state.showsCount)
        paintRemaining(painter, countSize,
                       isNarrow ? QPointF(center.x(), height() - 0.85 * countSize)
                                : QPointF(width() - countSize, 1.15 * countSize));
}

void DigitButton::paintRemaining(QPainter& painter, qreal size, QPointF place) const
{
    if (m_state.remaining > 0) {
        DigitFace(size, QFont::Normal)
            .draw(painter, place, QString::number(m_state.remaining), currentTheme().note);
        return;
    }
    if (m_state.clashes) {
        DigitFace(size * 1.2, QFont::Bold).draw(painter, place, "!", currentTheme().error);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place);
    painter.scale(size / 11, size / 11);
    painter.setPen(QPen(currentTheme().note, 1.2));
    painter.drawPolyline(QPolygonF({{-4, 0}, {-1.5, 2.5}, {4, -3}}));
}

DigitPad::DigitPad(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    setLayoutDirection(Qt::LeftToRight);
    m_grid->setContentsMargins({});
    // All are made now, so that they have their place in the tab order.
    for (const Digit digit : DigitSet::lowest(Digit::capacity)) {
        m_buttons[digit] = new DigitButton(digit, this);
        connect(m_buttons[digit], &QPushButton::clicked, this,
                [this, digit] { emit pressed(digit); });
    }
    placeKeys();
}

void DigitPad::arrange(Shape shape, int keyHeight, int spacing)
{
    m_shape = shape;
    m_keyHeight = keyHeight;
    m_grid->setSpacing(spacing);
    placeKeys();
}

void DigitPad::showState(const Grid& digits, InputMode mode, std::optional<Digit> held)
{
    const Layout& layout = digits.layout();
    const int colorKeys = valueOfNumber(Color::capacity, layout.symbols());
    const DigitSet keys = layout.digits() | DigitSet::lowest(takesColors(mode) ? colorKeys : 0);
    if (m_digits != layout.digits() || m_keys != keys) {
        m_digits = layout.digits();
        m_keys = keys;
        placeKeys();
    }
    const CellSet clashing = clashingCells(digits);
    // On a board that is played as drawn, there may be no telling how often a digit is needed.
    const int needed = layout.digitCount();
    const bool isCounted =
        layout.cellsToFill().size() == needed * needed && layout.houses().intersects(allLines);
    for (const Digit digit : m_keys) {
        const CellSet placed = digits.cellsWith(digit) & layout.cellsToFill();
        m_buttons[digit]->setState(
            {.mode = mode,
             .remaining = isCounted ? std::max(0, needed - placed.size()) : needed,
             .clashes = placed.intersects(clashing),
             .isHeld = held == digit,
             .showsCount = m_showsCounts && isCounted,
             .symbols = layout.symbols()});
    }
}

void DigitPad::placeKeys()
{
    const int count = m_keys.size();
    const int usualRows = m_shape == Shape::ThreeRows ? 3 : 2;
    // The pad keeps its height in every mode.
    const int rows =
        std::min(NoteGrid{m_digits.size()}.rows(), count > 12 ? usualRows + 1 : usualRows);
    const int columns = (count + rows - 1) / rows;
    for (const Digit digit : DigitSet::lowest(Digit::capacity)) {
        m_grid->removeWidget(m_buttons[digit]);
        m_buttons[digit]->setVisible(m_keys.contains(digit));
    }
    for (const Digit digit : m_keys) {
        // Each key spans two columns, so that a shorter last row can be centered.
        const int row = digit.index() / columns;
        const int indent = row == rows - 1 ? rows * columns - count : 0;
        m_grid->addWidget(m_buttons[digit], row, 2 * (digit.index() % columns) + indent, 1, 2);
    }
    for (int column = 0; column < m_grid->columnCount(); ++column)
        m_grid->setColumnStretch(column, column < 2 * columns ? 1 : 0);
    const int keyHeight = rows > usualRows ? m_keyHeight * 3 / 4 : m_keyHeight;
    setFixedHeight(rows * keyHeight + (rows - 1) * m_grid->spacing());
}

} // namespace ninefold
