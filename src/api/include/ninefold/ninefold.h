#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

/// The Ninefold library. Any thread may call any function at any time. Bad input comes back as an
/// `Error`, never as an exception. Rows and columns count from 0, as they index a `Board`.
///
/// Later releases may add functions, error codes, technique ids, and members at the end of a
/// struct. They change nothing that is here.
namespace ninefold {
namespace v1 {

/// `board[row][column]` is a digit from 1 to 9, or 0 for a blank.
using Board = std::array<std::array<int, 9>, 9>;

struct Error {
    enum class Code {
        /// A line, number, place or request that is malformed or impossible.
        BadInput,
        /// Only a puzzle with a solution has a hint or a rating.
        NoSolution,
        /// Logic cannot choose among them.
        SeveralSolutions,
        /// No step is left: the board is solved, or beyond every technique.
        NoStep,
        /// The call's `std::stop_token` was stopped.
        Stopped,
    };

    Code code = Code::BadInput;
    /// An English sentence. Its wording may change.
    std::string message;
};

/// A value or an `Error`. Asking for the one that is absent throws `std::bad_variant_access`.
template <typename Value>
class [[nodiscard]] Result {
public:
    Result(Value content) : m_content(std::move(content)) {}
    Result(Error content) : m_content(std::move(content)) {}

    /// Whether the call gave an answer, which may still be a no.
    explicit operator bool() const { return m_content.index() == 0; }

    const Value& operator*() const& { return std::get<Value>(m_content); }
    Value operator*() && { return std::get<Value>(std::move(m_content)); }
    const Value* operator->() const { return &std::get<Value>(m_content); }
    [[nodiscard]] const Error& error() const { return std::get<Error>(m_content); }

private:
    std::variant<Value, Error> m_content;
};

/// Reads 81 of `1`-`9`, with `.` or `0` for a blank. White space around them is ignored.
Result<Board> parse(std::string_view line);

/// 81 characters, with `.` for a blank and `?` for a number that is no digit.
[[nodiscard]] std::string toLine(const Board& board);

struct Solution {
    enum class Status { Solved, Several, Infeasible };

    Status status = Status::Infeasible;
    /// The solution, one of several, or all blanks.
    Board board{};
};

/// Clashing givens are `Infeasible`, not an error.
Result<Solution> solve(const Board& puzzle);
Result<Solution> solve(std::string_view line);

/// A digit in a cell.
struct Candidate {
    int row = 0;
    int column = 0;
    int digit = 0;

    bool operator==(const Candidate&) const = default;
};

/// Which of a cell's houses already hold a digit.
struct Conflicts {
    bool row = false;
    bool column = false;
    bool box = false;

    [[nodiscard]] bool any() const { return row || column || box; }
};

/// The cell's own content is ignored.
Result<Conflicts> check(const Board& board, Candidate placement);

enum class Validity {
    /// Complete and correct.
    Valid,
    /// It has blanks, but breaks no rule.
    Incomplete,
    /// A row, column or box holds a digit twice.
    Clashing,
};

Result<Validity> validate(const Board& board);

enum class Level { Easy, Medium, Hard, Expert, Master, Extreme };

/// With neither `level` nor `clues`, the puzzle is minimal: no given can be spared.
struct Request {
    std::optional<Level> level{};
    /// Exactly this many givens, from 17 to 81.
    std::optional<int> clues{};
    /// Gives the same puzzle on any machine, within one release.
    std::optional<std::uint64_t> seed{};
};

struct Puzzle {
    Board givens{};
    /// The only one.
    Board solution{};
};

/// Fewer than 20 clues, or a high level with many, can take hours: pass a `stop` for those.
Result<Puzzle> generate(const Request& request = {}, std::stop_token stop = {});

struct Rating {
    /// On the scale of Sudoku Explainer 1.2.1, such as 7.2.
    double value = 0;
    /// The puzzle is rated `value` or more.
    bool isLowerBound = false;
    Level level = Level::Easy;
    /// The id of the hardest technique needed, such as "x-wing". Empty for a full board.
    std::string technique;
};

Result<Rating> rate(const Board& puzzle, std::stop_token stop = {});

struct Step {
    /// An id such as "x-wing".
    std::string technique;
    std::vector<Candidate> placements;
    std::vector<Candidate> eliminations;
};

/// The next step of the short way to a digit. A board holds no candidates, so pass the eliminations
/// of earlier steps as `ruledOut` to get beyond them.
Result<Step> hint(const Board& board, const std::vector<Candidate>& ruledOut = {},
                  std::stop_token stop = {});

// Other sizes and rules. These calls take a puzzle as text: words, with white space between them.
// The first word has a character for each cell of a board from 4x4 to 16x16: `1`-`9`, then
// `A`-`G`, with `.` or `0` for a blank. Any of these may follow:
//
// - `diagonal` for both diagonals, and `regions=AAB...` with a character for each cell.
// - A cage, as `17=r1c1+r1c2`. Its rows and columns count from 1, and `?` stands for no sum.
// - A rule of the whole board, such as `windoku` or `anti-knight`.
// - Any other clue, as `thermo=r1c1+r1c2+r1c3` or `xv:10=r1c1+r2c1`. The manual lists them.

struct TextSolution {
    Solution::Status status = Solution::Status::Infeasible;
    /// A character for each cell of the solution or of one of several, or all blanks.
    std::string cells;
};

/// A hard killer can take seconds.
Result<TextSolution> solveText(std::string_view puzzle, std::stop_token stop = {});

struct TextConflicts {
    /// Those that the digit would break: of "row", "column", "region", "diagonal", "window" and
    /// "cage", and then other rules by their ids, such as "thermo". Empty if it may go there.
    std::vector<std::string> rules;
};

/// The cell's own content is ignored.
Result<TextConflicts> checkText(std::string_view puzzle, Candidate placement);

struct TextRequest {
    /// 4, 6, 9, 12 or 16.
    int size = 9;
    /// Of "killer", "jigsaw", "diagonal", "windoku", "thermo", "arrow", "kropki", "xv", "whispers",
    /// "renban", "sandwich" and "anti-knight".
    std::vector<std::string> rules{};
    std::optional<Level> level{};
    std::optional<std::uint64_t> seed{};
};

struct TextPuzzle {
    /// The givens and the rules.
    std::string puzzle;
    /// A character for each cell.
    std::string solution;
};

Result<TextPuzzle> generateText(const TextRequest& request, std::stop_token stop = {});

/// Only a classic 9x9 puzzle has a `value`. For others it is 0.
Result<Rating> rateText(std::string_view puzzle, std::stop_token stop = {});

Result<Step> hintText(std::string_view puzzle, const std::vector<Candidate>& ruledOut = {},
                      std::stop_token stop = {});

} // namespace v1

// Not an inline namespace: the engine's own `Level`, `Step` and so on would become ambiguous.
using namespace v1;

} // namespace ninefold
