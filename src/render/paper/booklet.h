#pragma once

#include "render/paper/figure.h"
#include "render/paper/paper_board.h"
#include "text/clue_names.h"

#include <QMap>

#include <functional>
#include <optional>
#include <set>
#include <stop_token>
#include <vector>

namespace ninefold {

/// Its boards have more digits than a 9x9, or clues.
[[nodiscard]] bool isIntricate(PuzzleKind kind);

/// Puzzles by index, which need not exist until they are asked for. Cheap to copy.
struct PuzzleList {
    int count = 0;
    /// That of the first puzzle.
    int firstNumber = 1;
    std::set<PuzzleKind> kinds;
    /// Some have a setter's rules, which may need pages of their own. `at` must then be quick.
    bool hasPublished = false;
    /// What makes the same puzzles again, if anything does.
    QString bookletCode;
    /// Of the whole list. It is often empty, and for a single puzzle it is the puzzle's own.
    QString title;
    /// May be called on any thread. Nothing comes back once stopped.
    std::function<std::optional<Puzzle>(int index, std::stop_token stop)> at;
    /// Always quick.
    std::function<Fineness(int index)> finenessAt;

    [[nodiscard]] static PuzzleList of(std::vector<Puzzle> puzzles);
};

struct PaperPage {
    enum class Kind : std::uint8_t { Puzzles, Rules, Solutions };

    Kind kind = Kind::Puzzles;
    /// From 1.
    int number = 0;
    /// The boards that it has room for, which decides their size.
    int placeCount = 1;
    /// None on a page of rules.
    std::vector<Figure> figures;
    /// The rules of its puzzles are too long for it, and are on the pages that follow it.
    bool areRulesOverleaf = false;
    /// Only on a page of rules.
    std::vector<StatedRule> rules{};
};

/// Deals puzzles onto pages, and then their solutions. A page is worked out when it is asked for,
/// so any page of a long booklet shows at once and printing needs the memory of one page.
/// A page holds fewer boards than were asked for where their clues would be too small to read,
/// or where large print would leave the boards smaller than usual print does.
class Booklet {
public:
    Booklet(PuzzleList puzzles, PaperOptions options);

    [[nodiscard]] const PaperOptions& options() const { return m_options; }
    [[nodiscard]] int puzzleCount() const { return m_puzzles.count; }
    [[nodiscard]] const QString& code() const { return m_puzzles.bookletCode; }
    /// What its file goes by: the title that was typed, or else that of its list. It may be empty.
    [[nodiscard]] QString name() const;
    /// Only a setter's puzzle has colors on paper, since its words may name them.
    [[nodiscard]] bool mayHaveColors() const { return m_puzzles.hasPublished; }
    [[nodiscard]] bool mixesKinds() const { return m_puzzles.kinds.size() > 1; }
    /// Some page of puzzles has fewer places than were asked for.
    [[nodiscard]] bool hasRoomierPages() const;
    [[nodiscard]] int pageCount() const { return static_cast<int>(m_pages.size()); }
    /// From 1. Nothing once stopped.
    [[nodiscard]] std::optional<PaperPage> page(int number, const std::stop_token& stop = {}) const;

    /// The pages that a text such as "1-3, 5, 8-" names, in order, or all for an empty text.
    /// Nothing if it is malformed or names a page that does not exist.
    [[nodiscard]] std::optional<std::vector<int>> pagesIn(const QString& ranges) const;

private:
    /// The puzzles of one page.
    struct Share {
        PaperPage::Kind kind = PaperPage::Kind::Puzzles;
        int first = 0;
        int count = 0;
        int placeCount = 1;
    };

    [[nodiscard]] int mostPlacesOn(PaperPage::Kind kind) const;
    [[nodiscard]] PaperOptions optionsFor(const Share& share) const;
    /// Whether the clues of its puzzles can be read in its places, and large print stays large.
    [[nodiscard]] bool isLegible(const Share& share) const;
    void addPages(PaperPage::Kind kind);
    void addPagesOfRules(const Share& share);

    PuzzleList m_puzzles;
    PaperOptions m_options;
    QList<Share> m_pages;
    /// By their numbers.
    QMap<int, std::vector<StatedRule>> m_pagesOfRules;
};

} // namespace ninefold
