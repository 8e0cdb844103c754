#pragma once

#include "formats/puzzle.h"
#include "logic/level.h"
#include "render/paper/paper_options.h"
#include "render/paper/qr_code.h"
#include "solver/solver.h"
#include "text/clue_names.h"

#include <QMap>

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

namespace ninefold {

/// Its boards have more digits than a 9x9, or clues.
[[nodiscard]] bool isIntricate(PuzzleKind kind);

/// Puzzles by index, which need not exist until they are asked for. Cheap to copy.
struct PuzzleList {
    int count = 0;
    /// Some of its puzzles need larger solutions.
    bool hasIntricate = false;
    /// Some have a setter's rules, which may need pages of their own. Then `at` is quick.
    bool hasPublished = false;
    /// What makes the same puzzles again, if anything does.
    QString bookletCode;
    /// May be called on any thread. Nothing comes back once stopped.
    std::function<std::optional<Puzzle>(int index, std::stop_token stop)> at;

    [[nodiscard]] static PuzzleList of(std::vector<Puzzle> puzzles);
};

/// One board on a page, with what is said about it.
struct Figure {
    int number = 0;
    QString title;
    QString author;
    /// Without what fog hides.
    Position position;
    /// Nothing where the search for it was too long, or the puzzle is played as drawn.
    std::optional<Verdict> verdict;
    /// It stands for a solution that could not be found.
    bool isGivenUp = false;
    /// It stands for a solution that only the setter could have stored, and did not.
    bool lacksStoredSolution = false;
    /// Only for a puzzle with exactly one solution, and not beside its solution.
    std::optional<Level> level;
    /// Of the givens, and the printed entries that are right. Empty where it would not scan.
    QrCode code;
};

struct PaperPage {
    enum class Kind : std::uint8_t { Puzzles, Rules, Solutions };

    Kind kind = Kind::Puzzles;
    /// From 1.
    int number = 0;
    /// None on a page of rules.
    std::vector<Figure> figures;
    /// Those of its puzzles are too long for it, and are on the pages that follow it.
    bool areRulesOverleaf = false;
    /// Only on such a page.
    std::vector<StatedRule> rules{};
};

/// Deals puzzles onto pages, and then their solutions. A page is worked out when it is asked for,
/// so any page of a long booklet shows at once and printing needs the memory of one page.
class Booklet {
public:
    Booklet(PuzzleList puzzles, PaperOptions options);

    [[nodiscard]] const PaperOptions& options() const { return m_options; }
    [[nodiscard]] int puzzleCount() const { return m_puzzles.count; }
    [[nodiscard]] const QString& code() const { return m_puzzles.bookletCode; }
    [[nodiscard]] int figuresPerPage(PaperPage::Kind kind) const;
    [[nodiscard]] int pageCount() const;
    /// From 1. Nothing once stopped.
    [[nodiscard]] std::optional<PaperPage> page(int number, const std::stop_token& stop = {}) const;

    /// The pages that a text such as "1-3, 5, 8-" names, in order, or all for an empty text.
    /// Nothing if it is malformed or names a page that does not exist.
    [[nodiscard]] std::optional<std::vector<int>> pagesIn(const QString& ranges) const;

private:
    [[nodiscard]] int pagesOf(PaperPage::Kind kind) const;
    void addPagesOfRules();

    PuzzleList m_puzzles;
    PaperOptions m_options;
    /// By their numbers.
    QMap<int, std::vector<StatedRule>> m_pagesOfRules;
};

} // namespace ninefold
