#include "formats/reader.h"

#include "formats/puzzle_stream.h"

#include <utility>

namespace ninefold {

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
