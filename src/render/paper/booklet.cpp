#include "render/paper/booklet.h"

#include "render/paper/page_layout.h"
#include "render/paper/page_rules.h"

#include <QPageRanges>
#include <QRegularExpression>

#include <algorithm>
#include <memory>

namespace ninefold {
namespace {

/// In millimeters. Pages are counted without a font, so this goes by the number of rules.
qreal likelyRulesHeight(const std::set<PuzzleKind>& kinds, bool largePrint,
                        std::ptrdiff_t leastRules)
{
    constexpr qreal heightOfRule = 6;
    // A Mix has every rule, but each of its puzzles only a few.
    constexpr std::ptrdiff_t mostOfKind = 3;
    std::ptrdiff_t rules = 1;
    for (const PuzzleKind kind : kinds)
        rules += std::min(mostOfKind, std::ranges::count(kind.rules, true));
    return heightOfRule * static_cast<qreal>(std::max(leastRules, rules)) * textScaleOf(largePrint);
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
    if (puzzles.size() == 1)
        list.title = puzzles.front().title();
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

QString Booklet::name() const
{
    const QString typed = m_options.title.simplified();
    return typed.isEmpty() ? m_puzzles.title : typed;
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

bool Booklet::isLegible(const Share& share) const
{
    std::set<PuzzleKind> kinds;
    qreal leastSide = 0;
    for (int index = share.first; index < share.first + share.count; ++index) {
        const Fineness fineness = m_puzzles.finenessAt(index);
        kinds.insert(fineness.kind());
        leastSide = std::max(leastSide, fineness.leastBoardSide(m_options.largePrint));
    }
    const bool hasPuzzles = share.kind == PaperPage::Kind::Puzzles;
    // Clues must never be too small, so for them the rules are taken to be long.
    constexpr int manyRules = 5;
    PageRequest request{
        .paper = millimetersOf(m_options.paper),
        .figureCount = share.placeCount,
        .largePrint = m_options.largePrint,
        .withNameLine = hasPuzzles && m_options.withNameLine,
        .rulesHeight = hasPuzzles ? likelyRulesHeight(kinds, m_options.largePrint, manyRules) : 0};
    if (boardSideOf(request) < leastSide)
        return false;
    if (!hasPuzzles || !m_options.largePrint || kinds == std::set{PuzzleKind()})
        return true;
    // Only a classic puzzle is sure to have a code, and those beside it may have denser ones.
    if (kinds.contains(PuzzleKind()) && m_options.qr.kind != QrChoice::Kind::None)
        request.codeSize = largestCodeSize(share.placeCount, true);
    request.rulesHeight = likelyRulesHeight(kinds, true, 1);
    return boardSideOf(request) >= leastLargePrintSide(request, m_options.perPage);
}

void Booklet::addPages(PaperPage::Kind kind)
{
    const int mostPlaces = mostPlacesOn(kind);
    // A long list of plain classic puzzles need not be measured, since they fit in every place.
    const bool allFit = m_puzzles.kinds == std::set{PuzzleKind()} && !m_puzzles.hasPublished;
    for (int first = 0; first < m_puzzles.count;) {
        Share best;
        for (const int places : {12, 6, 4, 2, 1}) {
            if (places > mostPlaces)
                continue;
            Share share{kind, first, std::min(places, m_puzzles.count - first), places};
            while (!allFit && places > 1 && share.count > 0 && !isLegible(share))
                --share.count;
            // The same puzzles fill a page better in larger places. The last page is as asked.
            if (share.count >= best.count)
                best = share;
            if (best.count == places || first + best.count == m_puzzles.count)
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
            index + m_puzzles.firstNumber;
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
        page.figures.back().number = index + m_puzzles.firstNumber;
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
