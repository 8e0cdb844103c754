#include "render/paper/puzzle_picture.h"

#include "render/paper/figure_words.h"
#include "render/paper/page_layout.h"
#include "render/paper/page_painter.h"
#include "render/paper/paper_text.h"
#include "render/paper/svg_device.h"
#include "render/theme.h"
#include "text/names.h"

#include <QBuffer>
#include <QPainter>

#include <algorithm>

namespace ninefold {
namespace {

// In dots.
constexpr qreal pictureMargin = 5 * dotsPerMillimeter;
constexpr qreal gapAroundBoard = 4 * dotsPerMillimeter;

bool hasCredit(const Puzzle& puzzle)
{
    return !puzzle.title().isEmpty() || !puzzle.author().isEmpty();
}

} // namespace

QString suffixOf(PictureFormat format)
{
    return format == PictureFormat::Svg ? "svg" : "png";
}

PuzzlePicture PuzzlePicture::ofPuzzle(const Puzzle& puzzle, PictureLabel label,
                                      const std::stop_token& stop)
{
    const PaperOptions options{.qr = {QrChoice::Kind::None}};
    const bool isHeaded = label.statesLevel || label.number > 0 || hasCredit(puzzle)
                          || isPlainlyUnsound(puzzle, stop);
    return {isHeaded ? puzzleFigure(puzzle, options, stop) : plainFigure(puzzle, options),
            label.number, PaperPage::Kind::Puzzles, isHeaded};
}

PuzzlePicture PuzzlePicture::ofSolution(const Puzzle& puzzle, PictureLabel label,
                                        const std::stop_token& stop)
{
    const Figure figure = solutionFigure(puzzle, stop);
    return {figure, label.number, PaperPage::Kind::Solutions,
            label.number > 0 || hasCredit(puzzle) || !figure.isSound()};
}

PuzzlePicture::PuzzlePicture(Figure figure, int number, PaperPage::Kind kind, bool isHeaded)
    : m_figure(std::move(figure)), m_rules({.kind = kind, .figures = {m_figure}}, false)
{
    constexpr qreal widestBoard = 200;
    const Layout& layout = m_figure.position.layout();
    const qreal side =
        std::clamp(std::ceil(Fineness(layout).leastBoardSide(false)), singleBoardSide, widestBoard);
    const qreal width = side * dotsPerMillimeter;
    qreal top = pictureMargin;
    const auto addLine = [&](const QString& text, const QFont& font) {
        if (text.isEmpty())
            return;
        m_heading.push_back(
            {text, font, {pictureMargin, top, width, wrappedHeightOf(text, width, font)}});
        top = m_heading.back().place.bottom();
    };
    if (isHeaded) {
        const bool isSolution = kind == PaperPage::Kind::Solutions && m_figure.isSound();
        QStringList remarks{number > 0 ? FigureWords::numberOf(number) : QString(),
                            FigureWords::creditOf({.author = m_figure.author})};
        remarks << (isSolution ? QStringList{tr("Solution")} : FigureWords::remarksOn(m_figure));
        // Ninefold's name for a puzzle that is played as drawn would tell a reader nothing.
        remarks.removeAll(KindNames::of({.isAsDrawn = true}));
        remarks.removeAll(QString());
        addLine(m_figure.title,
                shrunkFor(m_figure.title, width, paperFont(22, QFont::DemiBold), 14));
        addLine(remarks.join(" · "), paperFont(13));
        top += m_heading.empty() ? 0 : gapAroundBoard;
    }

    const QRectF board = paperGeometryOf(layout, {0, 0, side, side}, false).outerBounds();
    m_boardPlace = {QPointF(pictureMargin, top - board.top()) / dotsPerMillimeter,
                    QSizeF(side, side)};
    top += board.height();
    if (!m_rules.isEmpty()) {
        // Only rules that would be many times as high as the board are set smaller.
        m_rulesFont = m_rules.fontToFit({width, 3 * width}, 11);
        m_rulesPlace = {pictureMargin, top + gapAroundBoard, width,
                        m_rules.heightFor(width, m_rulesFont)};
        top = m_rulesPlace.bottom();
    }
    m_size = QSizeF(width + 2 * pictureMargin, top + pictureMargin).toSize();
}

std::optional<QString> PuzzlePicture::flawOf(const QString& subject) const
{
    if (m_figure.isSound())
        return std::nullopt;
    if (m_figure.lacksStoredSolution)
        return tr("%1 came without a solution.").arg(subject);
    if (m_figure.isGivenUp)
        return tr("%1 is too hard to solve.").arg(subject);
    return (m_figure.verdict == Verdict::None ? tr("%1 has no solution.")
                                              : tr("%1 has several solutions."))
        .arg(subject);
}

QByteArray PuzzlePicture::encoded(PictureFormat format) const
{
    return format == PictureFormat::Svg ? toSvg() : toPng();
}

QString PuzzlePicture::title() const
{
    return m_figure.title.isEmpty() ? PagePainter::titleOf({}) : m_figure.title;
}

/// For whoever cannot see the picture.
QString PuzzlePicture::description() const
{
    return safeText(KindNames::rulesOf(m_figure.position.layout()));
}

QByteArray PuzzlePicture::toSvg() const
{
    const QSizeF millimeters = QSizeF((QSizeF(m_size) * 10 / dotsPerMillimeter).toSize()) / 10;
    SvgDevice svg({m_size, millimeters, title(), description()});
    QPainter painter(&svg);
    painter.fillRect(QRect({}, m_size), Qt::white);
    paint(painter);
    painter.end();
    return svg.bytes();
}

QByteArray PuzzlePicture::toPng() const
{
    // The board's lines are whole tenths of a millimeter.
    constexpr int pixelsPerMillimeter = 10;
    constexpr qreal scale = pixelsPerMillimeter / dotsPerMillimeter;
    QImage image(m_size * scale, QImage::Format_RGB32);
    if (image.isNull())
        return {};
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    image.setDotsPerMeterX(1000 * pixelsPerMillimeter);
    image.setDotsPerMeterY(1000 * pixelsPerMillimeter);
    image.setText("Title", title());
    image.setText("Description", description());
    if (!m_figure.author.isEmpty())
        image.setText("Author", m_figure.author);
    QBuffer png;
    return image.save(&png, "PNG") ? png.data() : QByteArray();
}

void PuzzlePicture::paint(QPainter& painter) const
{
    painter.setPen(Theme::paper().given);
    painter.setLayoutDirection(Qt::LeftToRight);
    for (const auto& [text, font, place] : m_heading)
        drawFitted(painter, place, Qt::AlignLeft, font, text);
    paintPaperBoard(painter, paperGeometryOf(m_figure.position.layout(), m_boardPlace, false),
                    m_figure.position, {}, false, Theme::coloredPaper());
    if (!m_rules.isEmpty())
        m_rules.paint(painter, m_rulesPlace, m_rulesFont, Theme::coloredPaper());
}

} // namespace ninefold
