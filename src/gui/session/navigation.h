#pragma once

#include "formats/puzzle.h"
#include "formats/read_error.h"
#include "gui/picture/picture_reader.h"
#include "logic/technique.h"

#include <optional>
#include <variant>

namespace ninefold {

struct Session;

enum class PageName : std::uint8_t { Play, Today, New, Learn, Progress, Make };

/// The list of puzzles that was opened last, on New.
struct OpenedList {};
/// The list of unfinished games, on Progress.
struct UnfinishedGames {};
/// A board on which to type, on Make. A draft that is half typed stays open.
struct PuzzleToType {};

/// What a page is opened for, if not for itself. Learn takes a technique. Make takes a puzzle
/// or a text to edit, or what was read in a picture.
using PageTopic = std::variant<std::monostate, OpenedList, UnfinishedGames, PuzzleToType, Technique,
                               Puzzle, ReadError, PictureReading>;

/// Which page is in front. The activities belong to the board, and wait while it is out of view.
class Navigation {
public:
    explicit Navigation(Session& session) : m_session(session) {}

    [[nodiscard]] PageName page() const { return m_page; }
    [[nodiscard]] bool isAtBoard() const { return m_page == PageName::Play; }

    /// The page that is already in front is entered afresh.
    void show(PageName page, PageTopic topic = {});
    /// What `show` was last asked for. Each request is given once.
    [[nodiscard]] std::optional<PageTopic> takeRequest();

private:
    Session& m_session;
    PageName m_page = PageName::Play;
    std::optional<PageTopic> m_request;
};

} // namespace ninefold
