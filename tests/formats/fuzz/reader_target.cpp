#include "reader_target.h"

#include "core/rules.h"
#include "formats/reader.h"
#include "formats/strict/lz_string.h"
#include "formats/writer.h"
#include "render/board_painter.h"
#include "storage/layout_text.h"

#include <QGuiApplication>
#include <QPainter>

using namespace ninefold;

namespace {

void paint(const Position& position, bool isDark)
{
    static int argumentCount = 3;
    static std::array<std::string, 3> words{"fuzz", "-platform", "offscreen"};
    static std::array arguments{words[0].data(), words[1].data(), words[2].data()};
    // Text needs an application, which lasts as long as the process.
    [[maybe_unused]] static const QCoreApplication* const application =
        qApp ? qApp : new QGuiApplication(argumentCount, arguments.data());
    QImage image(160, 160, QImage::Format_RGB32);
    QPainter painter(&image);
    BoardPainter(BoardGeometry::snapped(position.layout(), image.rect(), 1),
                 isDark ? Theme::dark() : Theme::paper())
        .paint(painter, {position});
}

/// A format keeps a setter's words and drawings at least where the puzzle needs them.
Position essenceOf(const Puzzle& puzzle)
{
    return (puzzle.givens().layout().needsItsPublication() ? puzzle : puzzle.bare()).position();
}

void checkWriting(const Puzzle& puzzle, Format format)
{
    const Grid& givens = puzzle.givens();
    // Rows of another size are taken for a board only if they look like a puzzle.
    const bool mayBeDoubted = !isPlainClassic(givens.layout()) && isPlain(givens.layout())
                              && (!obeysRules(givens) || givens.filledCells().empty());
    if (!canHold(format, givens.layout()) || mayBeDoubted)
        return;
    // Not the title, which may spell out a second puzzle.
    const std::string text = writePuzzle(Puzzle(puzzle.position()), format);
    const ReadResult again = readText(QString::fromStdString(text));
    if (!again || again->puzzles.size() != 1
        || essenceOf(again->puzzles[0]).givens != essenceOf(puzzle).givens
        || (capacityOf(format) == Capacity::Everything
            && essenceOf(again->puzzles[0]) != essenceOf(puzzle)))
        qFatal("This does not read back as it was written:\n%s", text.c_str());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    // Chance would hardly ever change a link into another sound one.
    if (bytes.startsWith('{') && size % 5 == 0)
        bytes = "scl"
                + QByteArray::fromStdString(
                    formats::toLzString(QString::fromUtf8(bytes).toStdU16String()));
    const ReadResult result = readAll(PuzzleStream::fromBytes(bytes), BadEntries::Skip);
    if (!result)
        return 0;
    const Puzzle puzzle = Puzzle(result->puzzles.front()).countedFromOne();
    checkWriting(puzzle, allFormats.at(size % allFormats.size()));
    if (const Layout& layout = puzzle.givens().layout(); layout.publication()) {
        paint(puzzle.position(), size % 2 == 0);
        if (const auto stored = layoutFromText(layoutToText(layout));
            !stored || (*stored)->plan() != layout.plan())
            qFatal("This would not come back from the saved games:\n%s", bytes.constData());
    }
    return 0;
}
