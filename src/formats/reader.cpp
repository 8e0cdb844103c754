#include "formats/reader.h"

#include "formats/stages/scanner.h"
#include "formats/stages/stages.h"
#include "platform/files.h"

#include <QFileInfo>

namespace ninefold {

using formats::LineSource;
using formats::Scanner;

PuzzleStream::PuzzleStream(std::unique_ptr<Scanner> scanner) : m_scanner(std::move(scanner)) {}
PuzzleStream::PuzzleStream(PuzzleStream&&) noexcept = default;
PuzzleStream& PuzzleStream::operator=(PuzzleStream&&) noexcept = default;
PuzzleStream::~PuzzleStream() = default;

PuzzleStream PuzzleStream::fromFile(const QString& path)
{
    auto file = std::make_unique<QFile>(path);
    std::optional<ReadError> failure;
    if (const QFileInfo info(path); !info.exists())
        failure = {.code = ReadError::Code::NoSuchFile, .detail = path};
    else if (info.isDir())
        failure = {.code = ReadError::Code::IsFolder, .detail = path};
    else if (!platform::openAtOnce(*file))
        failure = {.code = ReadError::Code::CannotRead, .detail = qt_error_string()};
    return PuzzleStream(std::make_unique<Scanner>(LineSource(std::move(file), failure)));
}

PuzzleStream PuzzleStream::fromStandardInput()
{
    auto file = std::make_unique<QFile>();
    std::optional<ReadError> failure;
    if (!file->open(0, QIODevice::ReadOnly | QIODevice::Unbuffered))
        failure = {.code = ReadError::Code::CannotRead, .detail = file->errorString()};
    return PuzzleStream(std::make_unique<Scanner>(LineSource(std::move(file), failure)));
}

PuzzleStream PuzzleStream::fromBytes(const QByteArray& bytes)
{
    return PuzzleStream(std::make_unique<Scanner>(LineSource(bytes)));
}

PuzzleStream PuzzleStream::fromText(const QString& text)
{
    return fromBytes(QString(text)
                         .replace(QChar::LineSeparator, u'\n')
                         .replace(QChar::ParagraphSeparator, u'\n')
                         .toUtf8());
}

PuzzleStream PuzzleStream::fromArgument(const QString& argument)
{
    if (argument == u"-")
        return fromStandardInput();
    return isWrittenOut(argument) ? fromText(argument) : fromFile(argument);
}

void PuzzleStream::addRules(const PuzzleKind& kind)
{
    m_scanner->addRules(kind);
}

void PuzzleStream::stopOn(const std::stop_token& stop)
{
    m_scanner->stopOn(stop);
}

std::optional<StreamItem> PuzzleStream::next(const std::function<void()>& beforeWaiting)
{
    return m_scanner->next(beforeWaiting);
}

bool isWrittenOut(const QString& argument)
{
    static const QRegularExpression notInNames(
        R"(\n|^\s*$|^[#\[{<]|https?://|SCv7_|[?&]\w+=|^\d\w*[:#][\w,:]+$|^SumoCue|^(?:fpuz(?:zles)?)?N4I|^(?:scl|ctc)N4|^[^/]*\^[^/]{40}|sudokupad\.app/)");
    static const QRegularExpression suffix(R"([^.]\.[A-Za-w][A-Za-z]{1,10}$)");
    if (QFileInfo::exists(argument))
        return false;
    if (notInNames.match(argument).hasMatch())
        return true;
    const QString text = formats::normalized(argument);
    const qsizetype cells = formats::countCellSymbols(text);
    if (cells >= classic::cellCount - classic::side)
        return true;
    if (text.contains(u'/') || suffix.match(text).hasMatch())
        return false;
    return 4 * cells >= 3 * (text.size() - text.count(u' ') - text.count(u','))
           || text.size() == classic::cellCount
           || !formats::findInLine({0, text}, formats::Trust::Always).empty();
}

ReadResult readText(const QString& text, BadEntries badEntries, const std::stop_token& stop)
{
    return readAll(PuzzleStream::fromText(text), badEntries, stop);
}

ReadResult readFile(const QString& path, BadEntries badEntries, const std::stop_token& stop)
{
    return readAll(PuzzleStream::fromFile(path), badEntries, stop);
}

ReadResult readArgument(const QString& argument, BadEntries badEntries, const std::stop_token& stop)
{
    return readAll(PuzzleStream::fromArgument(argument), badEntries, stop);
}

ReadResult readAll(PuzzleStream stream, BadEntries badEntries, const std::stop_token& stop)
{
    Collection collection;
    stream.stopOn(stop);
    while (std::optional<StreamItem> item = stream.next()) {
        if (const auto* block = std::get_if<PlainLines>(&*item)) {
            qint64 line = block->firstLine;
            for (const classic::Bytes& grid : block->grids)
                collection.puzzles.emplace_back(Grid(grid), QString(), line++);
        } else if (auto* puzzle = std::get_if<Puzzle>(&*item)) {
            collection.puzzles.push_back(std::move(*puzzle));
        } else if (auto* entry = std::get_if<BadEntry>(&*item)) {
            if (badEntries == BadEntries::Refuse)
                return std::move(entry->error);
            collection.skipped.push_back(std::move(entry->error));
        } else {
            return std::get<ReadError>(std::move(*item));
        }
    }
    if (collection.puzzles.empty())
        return std::move(collection.skipped.front());
    return collection;
}

} // namespace ninefold
