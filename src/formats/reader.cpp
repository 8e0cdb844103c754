#include "formats/reader.h"

#include "formats/puzzle_stream.h"

#include <utility>

namespace ninefold {

ReadResult readText(const QString& text, BadEntries badEntries)
{
    return readAll(PuzzleStream::fromText(text), badEntries);
}

ReadResult readBytes(const QByteArray& bytes, BadEntries badEntries)
{
    return readAll(PuzzleStream::fromBytes(bytes), badEntries);
}

ReadResult readFile(const QString& path, BadEntries badEntries, std::stop_token stop)
{
    return readAll(PuzzleStream::fromFile(path), badEntries, std::move(stop));
}

ReadResult readArgument(const QString& argument, BadEntries badEntries)
{
    return readAll(PuzzleStream::fromArgument(argument), badEntries);
}

ReadResult readAll(PuzzleStream stream, BadEntries badEntries, std::stop_token stop)
{
    Collection collection;
    while (std::optional<StreamItem> item = stream.next()) {
        if (stop.stop_requested())
            return ReadError{.code = ReadError::Code::Cancelled};
        if (const auto* block = std::get_if<GridBlock>(&*item)) {
            qint64 line = block->firstLine;
            for (const Grid& grid : block->grids)
                collection.puzzles.emplace_back(grid, QString(), line++);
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
