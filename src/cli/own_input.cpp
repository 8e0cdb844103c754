#include "cli/own_input.h"

#include "formats/reader.h"
#include "formats/writer.h"
#include "platform/files.h"
#include "text/reading/reading.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>

namespace ninefold::cli {
namespace {

/// How often a text has each byte, whatever its spacing, punctuation and sign for a blank.
using ByteCounts = std::array<qint64, 256>;

ByteCounts withText(ByteCounts counts, std::string_view text)
{
    for (const char byte : text) {
        const auto code = static_cast<unsigned char>(byte);
        if (code >= 0x80 || (std::isalnum(code) != 0 && byte != '0'))
            ++counts[code];
    }
    return counts;
}

/// The reader passes over comments, ratings and other programs' fields. A text has none of them
/// if writing its puzzles in some format gives its characters again.
bool holdsOnly(const QByteArray& text, const std::vector<Puzzle>& puzzles)
{
    // Decoding drops a byte-order mark.
    const ByteCounts wanted = withText({}, QString::fromUtf8(text).toStdString());
    return std::ranges::any_of(allFormats, [&](Format format) {
        const PuzzleWriter writer(format);
        ByteCounts written{};
        for (const Puzzle& puzzle : puzzles) {
            if (!canHold(format, puzzle.givens().layout())
                || !std::ranges::equal(written, wanted, std::less_equal()))
                return false;
            written = withText(written, writer.entry(puzzle));
        }
        return written == wanted || withText(written, writer.header() + writer.footer()) == wanted;
    });
}

/// What of the puzzle would not come back from the format. Empty if all would.
QString partLostIn(Format format, const Puzzle& puzzle)
{
    if (!canHold(format, puzzle.givens().layout()))
        return "size or rules";
    if (!puzzle.hasProgress() && !puzzle.givens().layout().publication() && puzzle.title().isEmpty()
        && puzzle.author().isEmpty())
        return {};
    const ReadResult read = readText(QString::fromStdString(writePuzzle(puzzle, format)));
    if (read && puzzle.givens().layout().publication()
        && !read->puzzles.front().givens().layout().publication())
        return "words or drawings";
    if (!read || read->puzzles.front().position() != puzzle.position())
        return "progress";
    const Puzzle& copy = read->puzzles.front();
    if (!puzzle.title().isEmpty() && copy.title() != puzzle.title())
        return "title";
    return copy.author() == puzzle.author() ? "" : "author";
}

} // namespace

bool isSameFile(const QString& input, const QString& output)
{
    const QFileInfo source(input == u"-" ? QStringLiteral("/dev/stdin") : input);
    const QFileInfo target(output == u"-" ? QStringLiteral("/dev/stdout") : output);
    std::error_code failure;
    return source.isFile()
           && std::filesystem::equivalent(source.filesystemFilePath(), target.filesystemFilePath(),
                                          failure);
}

std::optional<QString> lossInReplacing(const QString& path, std::optional<Format> format)
{
    // An open descriptor would be written while it is still being read.
    const bool isOpen = path == u"-" || platform::descriptorNamed(path);
    QFile file(path);
    if (!format || isOpen || !file.open(QIODevice::ReadOnly))
        return "Its puzzles would be lost.";
    const ReadResult read = readFile(path);
    if (!read)
        return Reading::error(read.error());
    for (const Puzzle& puzzle : read->puzzles) {
        if (const QString part = partLostIn(*format, puzzle); !part.isEmpty())
            return QString("Line %1: The puzzle's %2 would be lost.").arg(puzzle.line()).arg(part);
    }
    if (!holdsOnly(file.readAll(), read->puzzles))
        return "It may hold more than its puzzles, such as comments, which would be lost.";
    return std::nullopt;
}

} // namespace ninefold::cli
