#include "render/paper/booklet.h"

#include "game/answer_key.h"
#include "logic/grading.h"
#include "render/paper/page_layout.h"
#include "render/paper/page_rules.h"

#include <QPageRanges>
#include <QRegularExpression>

#include <algorithm>
#include <memory>

namespace ninefold {
namespace {

/// The givens, and the entries that one solution has.
Grid withoutMistakes(const Position& position, std::optional<Outcome> outcome,
                     const std::stop_token& stop)
{
    Grid digits = position.digits();
    if (outcome && outcome->verdict == Verdict::Several && digits != position.givens) {
        const std::optional<Outcome> kept = solveWithin(digits, guessesAtAGlance, stop);
        if (kept && kept->verdict != Verdict::None)
            outcome = kept;
    }
    for (const Cell cell : position.enteredCells()) {
        if (!outcome || digits[cell] != outcome->solution[cell])
            digits.clear(cell);
    }
    return digits;
}

Position printedPositionOf(const Puzzle& puzzle, const PaperOptions& options)
{
    return inView(options.withProgress ? puzzle.position() : Position{puzzle.givens()});
}

Figure puzzleFigure(const Puzzle& puzzle, const PaperOptions& options, const std::stop_token& stop)
{
    const Grid& givens = puzzle.givens();
    const int largestCode = largestCodeSize(options.perPage, options.largePrint);
    Figure figure{.position = printedPositionOf(puzzle, options)};
    // A code or a level would tell of what lies under the fog.
    if (givens.layout().hasFog())
        return figure;
    if (givens.layout().isAsDrawn()) {
        figure.code = qrCodeOf(givens, options.qr, largestCode);
        return figure;
    }
    const std::optional<Outcome> outcome = solveWithin(givens, guessesAtAGlance, stop);
    figure.verdict = outcome ? std::optional(outcome->verdict) : std::nullopt;
    figure.code =
        qrCodeOf(withoutMistakes(figure.position, outcome, stop), options.qr, largestCode);
    if (figure.verdict == Verdict::Unique)
        figure.level = levelOf(givens, Level::Master, stop).value_or(Level::Extreme);
    return figure;
}

Position filledIn(const Grid& givens, const Grid& solution)
{
    Position position{givens};
    for (const Cell cell : givens.blankCells())
        position.marks[cell].entry = solution[cell];
    return inView(position);
}

/// A puzzle without a single solution keeps its place, with its givens alone.
Figure solutionFigure(const Puzzle& puzzle, const std::stop_token& stop)
{
    const Grid& givens = puzzle.givens();
    const Position unsolved = inView({givens});
    if (givens.layout().isAsDrawn()) {
        const std::optional<AnswerKey> key = AnswerKey::ofSetter(givens);
        return {.position = key ? filledIn(givens, key->solutionNear(givens)) : unsolved,
                .lacksStoredSolution = !key};
    }
    const std::optional<Outcome> outcome = solveWithin(givens, guessesToSolve(givens), stop);
    if (!outcome)
        return {.position = unsolved, .isGivenUp = true};
    return {.position = outcome->verdict == Verdict::Unique ? filledIn(givens, outcome->solution)
                                                            : unsolved,
            .verdict = outcome->verdict};
}

Figure named(Figure figure, const Puzzle& puzzle, int index)
{
    figure.number = index + 1;
    figure.title = puzzle.title();
    figure.author = puzzle.author();
    return figure;
}

} // namespace

bool isIntricate(PuzzleKind kind)
{
    return kind.isAsDrawn || kind.side > PuzzleKind().side
           || std::ranges::any_of(allRules, [kind](Rule rule) {
                  return kind.has(rule) && rule != Rule::Jigsaw && needsClues(rule);
              });
}

PuzzleList PuzzleList::of(std::vector<Puzzle> puzzles)
{
    const auto shared = std::make_shared<const std::vector<Puzzle>>(std::move(puzzles));
    return {
        .count = static_cast<int>(shared->size()),
        .hasIntricate = std::ranges::any_of(
            *shared,
            [](const Puzzle& puzzle) { return isIntricate(puzzle.givens().layout().kind()); }),
        .hasPublished = std::ranges::any_of(
            *shared, [](const Puzzle& puzzle) { return puzzle.givens().layout().publication(); }),
        .at = [shared](int index, const std::stop_token&) { return shared->at(index); }};
}

Booklet::Booklet(PuzzleList puzzles, PaperOptions options)
    : m_puzzles(std::move(puzzles)), m_options(std::move(options))
{
    if (m_puzzles.hasPublished)
        addPagesOfRules();
}

void Booklet::addPagesOfRules()
{
    int number = 0;
    for (int first = 0; first < m_puzzles.count; first += m_options.perPage) {
        std::vector<Figure> figures;
        for (int index = first; index < std::min(first + m_options.perPage, m_puzzles.count);
             ++index) {
            const Puzzle puzzle = m_puzzles.at(index, {}).value();
            figures.push_back(
                named({.position = printedPositionOf(puzzle, m_options)}, puzzle, index));
        }
        ++number;
        for (const std::vector<StatedRule>& rules : PageRules::overleafFor(figures, m_options))
            m_pagesOfRules.insert(++number, rules);
    }
}

int Booklet::figuresPerPage(PaperPage::Kind kind) const
{
    constexpr int roomy = 6;
    constexpr int compact = 12;
    if (kind == PaperPage::Kind::Puzzles || m_options.largePrint)
        return m_options.perPage;
    return m_puzzles.hasIntricate || m_puzzles.count <= roomy ? roomy : compact;
}

int Booklet::pageCount() const
{
    return pagesOf(PaperPage::Kind::Puzzles) + static_cast<int>(m_pagesOfRules.size())
           + (m_options.withSolutions ? pagesOf(PaperPage::Kind::Solutions) : 0);
}

std::optional<PaperPage> Booklet::page(int number, const std::stop_token& stop) const
{
    if (m_pagesOfRules.contains(number))
        return PaperPage{
            .kind = PaperPage::Kind::Rules, .number = number, .rules = m_pagesOfRules[number]};
    const int puzzlePages = pagesOf(PaperPage::Kind::Puzzles);
    const int pagesBefore = number - 1
                            - static_cast<int>(std::distance(m_pagesOfRules.begin(),
                                                             m_pagesOfRules.lowerBound(number)));
    const bool isAtBack = pagesBefore >= puzzlePages;
    PaperPage page{.kind = isAtBack ? PaperPage::Kind::Solutions : PaperPage::Kind::Puzzles,
                   .number = number,
                   .areRulesOverleaf = m_pagesOfRules.contains(number + 1)};
    const int perPage = figuresPerPage(page.kind);
    const int first = (pagesBefore - (isAtBack ? puzzlePages : 0)) * perPage;
    for (int index = first; index < std::min(first + perPage, m_puzzles.count); ++index) {
        const std::optional<Puzzle> puzzle = m_puzzles.at(index, stop);
        if (!puzzle)
            return std::nullopt;
        page.figures.push_back(
            named(isAtBack ? solutionFigure(*puzzle, stop) : puzzleFigure(*puzzle, m_options, stop),
                  *puzzle, index));
        if (stop.stop_requested())
            return std::nullopt;
    }
    return page;
}

std::optional<std::vector<int>> Booklet::pagesIn(const QString& ranges) const
{
    // A Chinese keyboard types full-width commas, which normalizing turns into plain ones.
    QString text = ranges.normalized(QString::NormalizationForm_KC).trimmed();
    text.replace(u'、', u',').replace(u'–', u'-');
    if (text.isEmpty())
        text = "1-";
    text.replace(QRegularExpression(R"(-\s*(?=,|$))"), '-' + QString::number(pageCount()));

    const QPageRanges parsed = QPageRanges::fromString(text);
    if (parsed.isEmpty() || parsed.lastPage() > pageCount())
        return std::nullopt;
    std::vector<int> pages;
    for (const QPageRanges::Range range : parsed.toRangeList()) {
        for (int number = range.from; number <= range.to; ++number)
            pages.push_back(number);
    }
    return pages;
}

int Booklet::pagesOf(PaperPage::Kind kind) const
{
    const int perPage = figuresPerPage(kind);
    return (m_puzzles.count + perPage - 1) / perPage;
}

} // namespace ninefold
