#include "vision/invented_app.h"

#include "core/rules.h"
#include "core/shuffle.h"
#include "generator/generator.h"
#include "support/puzzles.h"
#include "vision/invented_cages.h"

#include <QPainter>

namespace ninefold::test {
namespace {

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto mix = [=](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

class InventedApp {
public:
    InventedApp(const Position& position, Random& random) : m_position(position), m_random(random)
    {
        const Layout& layout = position.layout();
        if (layout.isClassic())
            return;
        m_walls = Lines;
        m_boxGap = 0;
        m_tallness = 1;
        m_shadesBoxes = false;
        m_tintsRegions = !layout.boxShape() && layout.cages().empty() && chance(40);
        if (!layout.cages().empty()) {
            m_cages.emplace(layout, random);
            m_pitch = between(50, 100);
            m_digitSize = between(0.45, 0.62);
            m_centersNotes = true;
            m_showsPeers = m_showsPeers && m_cages->hasOutlines();
        }
        // The tints are taken.
        if (m_cue == ByShade)
            m_cue = ByColor;
    }

    QImage screenshot()
    {
        const double side = 9 * m_pitch + 2 * m_boxGap;
        const bool isPhone = chance(50);
        const double margin = isPhone ? between(0, 0.8) : between(0.8, 5);
        m_board = {(m_hasLabels ? margin + 0.8 : margin) * m_pitch, between(1.5, 4) * m_pitch, side,
                   side * m_tallness};
        QImage image(qRound(m_board.right() + (isPhone ? margin : 6) * m_pitch),
                     qRound(m_board.bottom() + (isPhone ? 6 : 2) * m_pitch), QImage::Format_RGB32);
        image.fill(m_page);
        m_painter.begin(&image);
        m_painter.setRenderHint(QPainter::Antialiasing, chance(50));
        paintSurroundings(isPhone);
        if (m_walls == Tiles || m_walls == Discs)
            m_painter.fillRect(m_board, mixed(m_paper, m_ink, between(0.1, 0.6)));
        for (const Cell cell : m_position.givens.layout().cells())
            paintCell(cell);
        if (m_walls != Tiles && m_walls != Discs)
            paintLines();
        if (m_cages)
            paintCages();
        m_painter.end();
        return image;
    }

private:
    enum Walls { Lines, NoBorder, Dashes, Tiles, BoxesOnly, Discs };
    enum Cue { ByColor, ByWeight, ByShade, ByColorAndWeight, ByPaleness };

    bool chance(int percent) { return m_random.below(100) < percent; }
    double between(double low, double high)
    {
        return low + (high - low) * m_random.below(1000) / 1000;
    }

    QRectF placeOf(int row, int column) const
    {
        const int band = row / 3;
        const int stack = column / 3;
        return {m_board.left() + column * m_pitch + stack * m_boxGap,
                m_board.top() + (row * m_pitch + band * m_boxGap) * m_tallness, m_pitch,
                m_pitch * m_tallness};
    }

    void write(const QRectF& place, const QString& text, double size, const QColor& color,
               bool isBold = false)
    {
        // Inter, which the game brings along, stands in for a missing family.
        QFont font(QStringList{m_family, "Inter"});
        font.setPixelSize(qRound(size * m_pitch * qMin(1.0, m_tallness)));
        font.setBold(isBold);
        m_painter.setFont(font);
        m_painter.setPen(color);
        m_painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, text);
    }

    void paintSurroundings(bool isPhone)
    {
        write({m_board.left(), 0, m_board.width(), m_pitch}, "Level 37   Mistakes 1/3   12:48", 0.4,
              m_ink);
        const double gap = between(0.2, 1) * m_pitch;
        for (int index = 0; index < 9; ++index) {
            const QRectF key =
                isPhone ? placeOf(8, index).translated(0, m_pitch * m_tallness + gap)
                        : placeOf(index / 3, index % 3).translated(m_board.width() + gap, 0);
            m_painter.fillRect(key.adjusted(1, 1, -1, -1), mixed(m_page, m_accent, 0.2));
            write(key, QString::number(index + 1), m_digitSize, m_ink);
            if (m_hasLabels) {
                write(placeOf(0, index).translated(0, -0.8 * m_pitch), QString::number(index + 1),
                      0.45, m_ink);
                write(placeOf(index, 0).translated(-0.8 * m_pitch, 0), QString::number(index + 1),
                      0.45, m_ink);
            }
        }
    }

    QColor paperOf(Cell cell) const
    {
        const Layout& layout = m_position.layout();
        const QColor paper = highlightOf(cell);
        if (m_cages && m_cages->colorOf(cell).isValid())
            return mixed(paper, m_cages->colorOf(cell), 0.2);
        if (m_tintsRegions)
            return mixed(paper, QColor::fromHsv(40 * layout.boxOf(cell).ordinal(), 255, 255), 0.3);
        const bool isPlain = (allLines | allBoxes).containsAll(layout.housesOf(cell));
        return isPlain ? paper : mixed(paper, m_ink, 0.15);
    }

    QColor highlightOf(Cell cell) const
    {
        const auto digit = m_position.digitAt(cell);
        if (cell == m_cursor || (digit && digit == m_position.digitAt(m_cursor)))
            return mixed(m_paper, m_accent, 0.3);
        if (m_cue == ByShade)
            return m_position.isGiven(cell) ? mixed(m_paper, m_ink, 0.12) : m_paper;
        if (m_showsPeers && m_position.givens.layout().peersOf(m_cursor).contains(cell))
            return mixed(m_paper, m_accent, 0.12);
        const bool isOddBox = (cell.row() / 3 + cell.column() / 3) % 2 == 1;
        return m_shadesBoxes && isOddBox ? mixed(m_paper, m_ink, 0.1) : m_paper;
    }

    void paintCell(Cell cell)
    {
        const QRectF place = placeOf(cell.row(), cell.column());
        const double inset = m_walls == Tiles || m_walls == Discs ? m_tileInset : 0;
        const double radius = m_walls == Discs ? m_pitch / 2 : 2 * inset;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(paperOf(cell));
        m_painter.drawRoundedRect(place.adjusted(inset, inset, -inset, -inset), radius, radius);
        if (const auto digit = m_position.digitAt(cell)) {
            const bool isGiven = m_position.isGiven(cell);
            const bool isColored = !isGiven && (m_cue == ByColor || m_cue == ByColorAndWeight);
            const QColor plain =
                !isGiven && m_cue == ByPaleness ? mixed(m_ink, m_paper, 0.4) : m_ink;
            write(place, QString::number(digit->value()), m_digitSize, isColored ? m_accent : plain,
                  isGiven && (m_cue == ByWeight || m_cue == ByColorAndWeight));
            return;
        }
        QString row;
        for (const Digit note : m_position.marks[cell].notes) {
            const int line = note.index() / 3;
            const QPointF step((note.index() % 3 - 1) * 0.3, (line - 1) * 0.3 * m_tallness);
            row += note.symbol();
            if (!m_centersNotes)
                write(place.translated(step * m_pitch), QString(note.symbol()), m_noteSize,
                      m_noteInk);
        }
        if (m_centersNotes)
            write(place, row, m_noteSize, m_noteInk);
    }

    void paintLines()
    {
        const QColor thin = mixed(m_paper, m_ink, between(0.08, 0.8));
        const QColor thick = chance(25) ? m_accent : mixed(m_paper, m_ink, between(0.5, 1));
        const double width = between(1.5, 0.08 * m_pitch + 1.5);
        const Layout& layout = m_position.layout();
        const auto paintWall = [&](int line, bool isHeavy, QPointF start, QPointF end) {
            if ((line % 9 == 0 && m_walls != Lines) || (!isHeavy && m_walls == BoxesOnly))
                return;
            m_painter.setPen(isHeavy ? QPen(thick, layout.boxShape() ? width : width + 1)
                                     : QPen(thin, 1));
            const QPointF inset = (!isHeavy && m_walls == Dashes ? 0.18 : 0) * (end - start);
            m_painter.drawLine(start + inset, end - inset);
        };
        for (int line = 0; line <= 9; ++line) {
            const auto parts = [&](int row, int column, Offset step) {
                return line % 9 == 0
                       || layout.boxOf(Cell::at(row, column))
                              != layout.boxOf(Cell::at(row - step.rows, column - step.columns));
            };
            for (int cell = 0; cell < 9; ++cell) {
                const QRectF down = placeOf(cell, line);
                const QRectF across = placeOf(line, cell);
                paintWall(line, parts(cell, line, {0, 1}), down.topLeft(), down.bottomLeft());
                paintWall(line, parts(line, cell, {1, 0}), across.topLeft(), across.topRight());
            }
        }
    }

    void paintCages()
    {
        if (chance(50)) {
            m_painter.setPen(QPen(m_accent, 0.06 * m_pitch));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(placeOf(m_cursor.row(), m_cursor.column()).adjusted(1, 1, -1, -1));
        }
        m_cages->paint(m_painter, m_board, m_ink, [this](Cell cell) { return paperOf(cell); });
    }

    const Position& m_position;
    Random& m_random;
    QPainter m_painter;
    QRectF m_board;

    bool m_isDark = chance(35);
    QColor m_accent =
        QColor::fromHsv(m_random.below(360), m_isDark ? 130 : 230, m_isDark ? 250 : 170);
    QColor m_paper = mixed(m_isDark ? QColor(20, 20, 24) : Qt::white, m_accent,
                           chance(50) ? 0 : between(0, 0.12));
    QColor m_ink = mixed(m_isDark ? Qt::white : Qt::black, m_paper, between(0, 0.25));
    QColor m_page = chance(50) ? m_paper : mixed(m_paper, m_accent, between(0, 0.5));
    QColor m_noteInk = mixed(m_ink, m_paper, between(0, 0.45));
    QString m_family =
        m_random.pick(QStringList{"Inter", "DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono"});
    double m_pitch = between(34, 100);
    double m_tallness = chance(15) ? between(0.55, 1.25) : 1;
    double m_digitSize = between(0.45, 0.85);
    double m_noteSize = between(0.2, 0.27);
    Walls m_walls = m_random.pick(
        std::array{Lines, Lines, Lines, NoBorder, Dashes, Tiles, Tiles, BoxesOnly, Discs});
    double m_tileInset = between(0.6, 0.06 * m_pitch);
    double m_boxGap = m_walls == Tiles || m_walls == Discs ? between(0.03, 0.16) * m_pitch : 0;
    Cue m_cue = static_cast<Cue>(m_random.below(5));
    bool m_hasLabels = chance(25);
    bool m_showsPeers = chance(60);
    bool m_shadesBoxes = chance(25);
    bool m_centersNotes = chance(20);
    Cell m_cursor = m_random.pick(m_position.givens.layout().cells());
    std::optional<InventedCages> m_cages;
    bool m_tintsRegions = false;
};

Position begun(const Grid& givens, const Grid& solution, Random& random, int entries)
{
    Position position{givens};
    for (int entry = 0; entry < entries; ++entry) {
        const Cell cell = random.pick(position.digits().blankCells());
        position.marks[cell].entry = solution[cell];
    }
    const Grid digits = position.digits();
    const int notedShare = random.below(4);
    for (const Cell cell : digits.blankCells()) {
        if (random.below(3) < notedShare)
            position.marks[cell].notes = legalDigits(digits, cell);
    }
    return position;
}

} // namespace

Position gameInProgress(Random& random, int entries)
{
    const Shuffle shuffle(random);
    return begun(shuffle(gridOf(referencePuzzle)), shuffle(gridOf(referenceSolution)), random,
                 entries);
}

Position gameInProgress(Rule rule, Level level, Random& random, int entries)
{
    const GeneratedPuzzle made =
        *generatePuzzle({.level = level, .kind = PuzzleKind().with(rule)}, Seed{random.next()});
    return begun(made.givens, made.solution, random, entries);
}

QImage inventedScreenshot(const Position& position, Random& random)
{
    return InventedApp(position, random).screenshot();
}

QImage gridOfSide(int side, int boxWidth, Random& random)
{
    constexpr int pitch = 44;
    const int boxHeight = side / boxWidth;
    QImage image((side + 2) * pitch, (side + 2) * pitch, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.translate(pitch, pitch);
    QFont font("DejaVu Sans");
    font.setPixelSize(28);
    painter.setFont(font);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const QRect place(column * pitch, row * pitch, pitch, pitch);
            const int band = row / boxHeight;
            const int value = (row % boxHeight * boxWidth + band + column) % side + 1;
            painter.setPen(Qt::black);
            painter.drawRect(place);
            if (random.below(2) == 0)
                painter.drawText(place, Qt::AlignCenter, QString::number(value, 17).toUpper());
            painter.setPen(QPen(Qt::black, 3));
            if (row % boxHeight == 0 && column % boxWidth == 0)
                painter.drawRect(QRect(place.topLeft(), QSize(boxWidth, boxHeight) * pitch));
        }
    }
    return image;
}

} // namespace ninefold::test
