#pragma once

#include "formats/stream_item.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace ninefold {

/// The puzzles of an input in any format, in order. Lists are read in constant memory.
/// There is always at least one item: an input that is missing or has no puzzle gives an error.
class PuzzleStream {
public:
    [[nodiscard]] static PuzzleStream fromFile(const QString& path);
    [[nodiscard]] static PuzzleStream fromStandardInput();
    [[nodiscard]] static PuzzleStream fromBytes(const QByteArray& bytes);
    [[nodiscard]] static PuzzleStream fromText(const QString& text);
    /// `-` is standard input. Otherwise a file, unless `isWrittenOut`.
    [[nodiscard]] static PuzzleStream fromArgument(const QString& argument);

    PuzzleStream(PuzzleStream&&) noexcept;
    PuzzleStream& operator=(PuzzleStream&&) noexcept;
    ~PuzzleStream();

    /// Gives every puzzle the kind's diagonals or windows, which most texts cannot state. Its size
    /// does not count. A puzzle that lacks its cages or regions is a bad entry.
    void addRules(const PuzzleKind& kind);
    /// After a stop, the next item is the error `Cancelled`.
    void stopOn(const std::stop_token& stop);

    /// Nothing at the end. A line is given out as soon as it has arrived. `beforeWaiting` is
    /// called whenever a pipe or terminal has run dry: the moment to flush the answers so far.
    [[nodiscard]] std::optional<StreamItem> next(const std::function<void()>& beforeWaiting = {});

private:
    class State;
    explicit PuzzleStream(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

/// Whether a command-line argument names no file and looks like a puzzle, even a faulty one.
[[nodiscard]] bool isWrittenOut(const QString& argument);

} // namespace ninefold
