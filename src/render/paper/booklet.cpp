#include "render/paper/booklet.h"

#include "render/paper/page_layout.h"
#include "render/paper/page_rules.h"

#include <QPageRanges>
#include <QPageSize>
#include <QRegularExpression>

#include <algorithm>
#include <limits>
#include <memory>

namespace ninefold {
namespace {

/// A way to fill a page.
struct PageGrid {
    int count = 1;
    /// In millimeters.
    qreal boardSide = 0;
};

/// With at most `most` places, the fullest first. The last one takes any board.
std::vector<PageGrid> gridsFor(PaperPage::Kind kind, int most, const PaperOptions& options)
{
    // Pages are counted without a font, so the rules are taken to be as high as most are.
    const qreal rulesHeight = options.largePrint ? 40 : 30;
    const bool hasPuzzles = kind == PaperPage::Kind::Puzzles;
    std::vector<PageGrid> grids;
    for (const int count : {12, 6, 4, 2}) {
        if (count > most)
            continue;
        const PageLayout layout =
            layOutPage({.paper = pageSizeOf(options.paper).size(QPageSize::Millimeter),
                        .figureCount = count,
                        .largePrint = options.largePrint,
                        .withNameLine = hasPuzzles && options.withNameLine,
                        .rulesHeight = hasPuzzles ? rulesHeight : 0});
        grids.push_back({count, layout.figures.front().board.width()});
    }
    grids.push_back({1, std::numeric_limits<qreal>::infinity()});
    return grids;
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
    PuzzleList list{.count = static_cast<int>(puzzles.size())};
    QList<Fineness> fineness;
    for (const Puzzle& puzzle : puzzles) {
        const Layout& layout = puzzle.givens().layout();
        list.kinds.insert(layout.kind());
        list.hasPublished |= layout.publication() != nullptr;
        fineness << Fineness(layout);
    }
    list.at = [shared = std::make_shared<const std::vector<Puzzle>>(std::move(puzzles))](
                  int index, const std::stop_token&) { return shared->at(index); };
    list.finenessAt = [fineness](int index) { return fineness.at(index); };
    return list;
}

Booklet::Booklet(PuzzleList puzzles, PaperOptions options)
    : m_puzzles(std::move(puzzles)), m_options(std::move(options))
{
    addPages(PaperPage::Kind::Puzzles);
    if (m_options.withSolutions)
        addPages(PaperPage::Kind::Solutions);
}

int Booklet::mostPlacesOn(PaperPage::Kind kind) const
{
    constexpr int roomy = 6;
    constexpr int compact = 12;
    if (kind == PaperPage::Kind::Puzzles || m_options.largePrint)
        return m_options.perPage;
    return std::ranges::any_of(m_puzzles.kinds, isIntricate) || m_puzzles.count <= roomy ? roomy
                                                                                         : compact;
}

PaperOptions Booklet::optionsFor(const Share& share) const
{
    PaperOptions options = m_options;
    options.perPage = share.placeCount;
    return options;
}

void Booklet::addPages(PaperPage::Kind kind)
{
    const std::vector<PageGrid> grids = gridsFor(kind, mostPlacesOn(kind), m_options);
    for (int first = 0; first < m_puzzles.count;) {
        Share best;
        for (const auto [places, boardSide] : grids) {
            Share share{kind, first, 0, places};
            while (share.count < std::min(places, m_puzzles.count - first)
                   && m_puzzles.finenessAt(first + share.count).leastBoardSide(m_options.largePrint)
                          <= boardSide)
                ++share.count;
            // The same puzzles fill a page better in larger places. The last page is as asked.
            if (share.count >= best.count)
                best = share;
            if (best.count == best.placeCount || first + best.count == m_puzzles.count)
                break;
        }
        m_pages << best;
        if (kind == PaperPage::Kind::Puzzles && m_puzzles.hasPublished)
            addPagesOfRules(best);
        first += best.count;
    }
}

void Booklet::addPagesOfRules(const Share& share)
{
    std::vector<Figure> figures;
    for (int index = share.first; index < share.first + share.count; ++index)
        figures.emplace_back(plainFigure(m_puzzles.at(index, {}).value(), m_options)).number =
            index + 1;
    for (const auto& rules : PageRules::overleafFor(figures, optionsFor(share))) {
        m_pages << Share{PaperPage::Kind::Rules};
        m_pagesOfRules.insert(pageCount(), rules);
    }
}

bool Booklet::hasRoomierPages() const
{
    return std::ranges::any_of(m_pages, [this](const Share& share) {
        return share.kind == PaperPage::Kind::Puzzles && share.placeCount < m_options.perPage;
    });
}

std::optional<PaperPage> Booklet::page(int number, const std::stop_token& stop) const
{
    const Share& share = m_pages.at(number - 1);
    PaperPage page{.kind = share.kind,
                   .number = number,
                   .placeCount = share.placeCount,
                   .areRulesOverleaf = share.kind == PaperPage::Kind::Puzzles
                                       && m_pagesOfRules.contains(number + 1),
                   .rules = m_pagesOfRules.value(number)};
    for (int index = share.first; index < share.first + share.count; ++index) {
        const std::optional<Puzzle> puzzle = m_puzzles.at(index, stop);
        if (!puzzle)
            return std::nullopt;
        page.figures.push_back(share.kind == PaperPage::Kind::Solutions
                                   ? solutionFigure(*puzzle, stop)
                                   : puzzleFigure(*puzzle, optionsFor(share), stop));
        page.figures.back().number = index + 1;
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

} // namespace ninefold
