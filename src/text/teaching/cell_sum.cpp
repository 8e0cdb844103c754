#include "text/teaching/cell_sum.h"

#include "core/digit_sums.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <ranges>
#include <set>

namespace ninefold {
namespace {

/// More cells have too many orders to go through.
constexpr int mostCellsInOrder = 4;

/// What keeps some cells from taking any of several ways.
class Obstacles {
public:
    Obstacles(const Layout& layout, CellSet cells, const CellChoices& choices)
        : m_layout(layout), m_cells(cells), m_choices(choices)
    {
    }

    /// The way's digits must be sorted.
    void add(const Addends& way)
    {
        const DigitSet digits = digitsIn(way);
        for (const Digit digit : digits) {
            if (placesOf({digit}).empty()) {
                m_homeless.insert(digit);
                return;
            }
        }
        if (const CellSet unfit = m_cells - placesOf(digits); !unfit.empty())
            m_lacks[unfit.first()] |= digits;
        else if (const auto crowded = crowdedIn(way))
            m_others << say(Words::tr("only %1 can be %2"), placesOf(*crowded),
                            Words::anyOf(m_layout, *crowded));
        else
            m_others << say(m_layout, Words::tr("two %1s would see each other"),
                            *std::ranges::adjacent_find(way));
    }

    [[nodiscard]] QString text() const
    {
        QStringList clauses;
        if (!m_homeless.empty())
            clauses << say(Words::tr("none of them can be %1"), Words::anyOf(m_layout, m_homeless));
        for (const auto& [cell, digits] : m_lacks)
            clauses << say(Words::tr("%1 cannot be %2"), cell, Words::anyOf(m_layout, digits));
        (clauses << m_others).removeDuplicates();
        //: Between two clauses.
        return clauses.join(Words::tr(", and "));
    }

private:
    [[nodiscard]] CellSet placesOf(DigitSet digits) const
    {
        CellSet places;
        for (const Cell cell : m_cells)
            places.assign(cell, m_choices[cell].intersects(digits));
        return places;
    }

    /// The fewest digits of the way that have too few places between them.
    [[nodiscard]] std::optional<DigitSet> crowdedIn(const Addends& way) const
    {
        const unsigned all = digitsIn(way).bits();
        std::optional<DigitSet> fewest;
        for (unsigned bits = all; bits != 0; bits = (bits - 1) & all) {
            const auto some = DigitSet::fromBits(bits);
            const auto needed =
                std::ranges::count_if(way, [some](Digit digit) { return some.contains(digit); });
            if (placesOf(some).size() < needed && (!fewest || some.size() < fewest->size()))
                fewest = some;
        }
        return fewest;
    }

    const Layout& m_layout;
    CellSet m_cells;
    CellChoices m_choices;
    DigitSet m_homeless;
    std::map<Cell, DigitSet> m_lacks;
    QStringList m_others;
};

/// A sentence, and the candidates that it accounts for.
struct SumReason {
    QString text;
    std::vector<Candidate> losses;
    std::vector<Mark> witnesses;
};

/// Why a cell cannot take some digits.
struct Lack {
    QString clauses;
    std::vector<Mark> witnesses;
};

Lack lackOf(Cell cell, DigitSet digits, const Grid& grid)
{
    const Layout& layout = grid.layout();
    Lack lack;
    std::map<QString, DigitSet> seenByKind;
    DigitSet unseen;
    for (const Digit digit : digits) {
        const CellSet seen = grid.cellsWith(digit) & layout.peersOf(cell);
        unseen.assign(digit, seen.empty());
        if (seen.empty())
            continue;
        seenByKind[Words::kindShared(layout, cell, {seen.first()})].insert(digit);
        lack.witnesses.push_back({{seen.first(), digit}, Role::Witness});
    }
    QStringList clauses;
    for (const auto& [kind, seen] : seenByKind)
        clauses << say(layout, Words::tr("its %1 already has %2"), kind, seen);
    if (!unseen.empty())
        clauses << say(Words::tr("it has no candidate %1"), Words::anyOf(layout, unseen));
    lack.clauses = clauses.join(Words::tr(", and "));
    return lack;
}

/// Gives each lost candidate the plainest reason that holds for it.
class SumReasons {
public:
    SumReasons(const CellSum& sum, const std::vector<Candidate>& losses)
        : m_sum(sum), m_layout(sum.board.layout()), m_left(sum.board)
    {
        for (const Candidate lost : losses)
            m_untold[lost.cell].assign(lost.digit, sum.board.has(lost));
        if (sum.hasFewSets())
            tellUnused(Words::tr("That leaves no room for %1."));
        if (sum.cells.isPair())
            tellFixedPartner();
        if (sum.hasFewSets())
            keepToTheSets();
        if (sum.cells.isPair() && sum.sets.size() == 1)
            tellOrder();
        if (!sum.cells.isPair())
            tellFixedRest();
        // The listed sets of a pair say all that its limits would.
        if (!sum.cells.isPair() || !sum.hasFewSets()) {
            tellLimit(SumLimit::Most);
            tellLimit(SumLimit::Least);
        }
        if (!sum.sets.empty())
            tellUnused(Words::tr("None of the ways that are left has %1."));
        if (sum.cells.isPair())
            tellPartners();
        for (const Cell cell : sum.cells) {
            for (const Digit digit : m_untold[cell])
                tell(whyNoWayWith({cell, digit}), {cell}, {digit});
        }
    }

    [[nodiscard]] const std::vector<SumReason>& all() const { return m_reasons; }

private:
    [[nodiscard]] CellSet cellsLosing(DigitSet digits) const
    {
        CellSet cells;
        for (const Cell cell : m_sum.cells)
            cells.assign(cell, m_untold[cell].intersects(digits));
        return cells;
    }

    void tell(const QString& text, CellSet cells, DigitSet digits, std::vector<Mark> witnesses = {})
    {
        SumReason reason{.text = text, .witnesses = std::move(witnesses)};
        for (const Cell cell : cells) {
            for (const Digit digit : m_untold[cell] & digits)
                reason.losses.push_back({cell, digit});
            m_untold[cell] -= digits;
        }
        if (!reason.losses.empty())
            m_reasons.push_back(std::move(reason));
    }

    void tellUnused(const QString& sentence)
    {
        DigitSet unused;
        for (const Cell cell : m_sum.cells)
            unused |= m_untold[cell];
        unused -= digitsOfAll(m_sum.sets);
        tell(say(sentence, Words::anyOf(m_layout, unused)), m_sum.cells, unused);
    }

    void keepToTheSets()
    {
        for (const Digit unused : m_layout.digits() - digitsOfAll(m_sum.sets))
            m_left.eliminate(unused, m_sum.cells);
    }

    /// Which of two cells takes which digit of their one set.
    void tellOrder()
    {
        for (const Cell cell : m_sum.cells) {
            const DigitSet lacking = m_sum.sets.front() - m_left.candidates(cell);
            if (!lacking.isSingle())
                continue;
            const CellSet partner = m_sum.cells.without(cell);
            const auto [clauses, witnesses] = lackOf(cell, lacking, m_left.digits());
            const DigitSet left = m_left.candidates(cell);
            tell(witnesses.empty()
                     ? say(m_layout,
                           Words::tr(
                               "The cell %1 has no candidate %2, so it is the %3 and %4 the %2."),
                           cell, lacking, left, partner)
                     : say(m_layout,
                           Words::tr(
                               "The cell %1 cannot be %2, as %3, so it is the %4 and %5 the %2."),
                           cell, lacking, clauses, left, partner),
                 partner, m_layout.digits(), witnesses);
        }
    }

    /// Where both limits are the same.
    void tellFixedRest()
    {
        for (const Cell cell : m_sum.cells) {
            const CellSet others = m_sum.cells.without(cell);
            const Addends least = extremeOf(others, SumLimit::Least, m_left);
            const int rest = totalOf(least);
            const auto digit = m_layout.digitFrom(m_sum.total - rest);
            if (digit && rest == totalOf(extremeOf(others, SumLimit::Most, m_left)))
                tell(say(m_layout, Words::tr("To make %1, %2 must be %3, as the others make %4."),
                         m_sum.total, cell, *digit, Words::equation(termsOf(least), rest)),
                     {cell}, m_layout.digits());
        }
    }

    [[nodiscard]] QString sentenceFor(SumLimit limit) const
    {
        if (limit == SumLimit::Most)
            return m_sum.cells.isPair()
                       ? Words::tr(
                             "To make %1, %2 must be at least %3, as the other is at most %4.")
                       : Words::tr(
                             "To make %1, %2 must be at least %3, as the others make at most %4.");
        return m_sum.cells.isPair()
                   ? Words::tr("To make %1, %2 must be at most %3, as the other is at least %4.")
                   : Words::tr(
                         "To make %1, %2 must be at most %3, as the others make at least %4.");
    }

    void tellLimit(SumLimit limit)
    {
        std::map<Addends, CellSet> alike;
        for (const Cell cell : m_sum.cells)
            alike[extremeOf(m_sum.cells.without(cell), limit, m_left)].insert(cell);
        for (const auto& [others, cells] : alike) {
            const int bound = m_sum.total - totalOf(others);
            DigitSet beyond;
            for (const Digit digit : m_layout.digits())
                beyond.assign(digit, limit == SumLimit::Most ? digit.value() < bound
                                                             : digit.value() > bound);
            const CellSet losing = cells & cellsLosing(beyond);
            QString who =
                losing.isSingle() ? Words::of(losing) : say(Words::tr("each of %1"), losing);
            if (cells == m_sum.cells && !losing.isSingle())
                who = Words::tr("each cell");
            tell(say(sentenceFor(limit), m_sum.total, who, bound,
                     Words::equation(termsOf(others), totalOf(others))),
                 losing, beyond);
        }
    }

    void tellFixedPartner()
    {
        for (const Cell cell : m_sum.cells) {
            const CellSet partner = m_sum.cells.without(cell);
            if (const DigitSet its = m_sum.board.candidates(partner); its.isSingle())
                tell(say(m_layout, Words::tr("Since %1 can only be %2, that leaves %3 for %4."),
                         partner, its, Digit(m_sum.total - its.first().value()), cell),
                     {cell}, m_layout.digits());
        }
    }

    /// The sets or the limits are told already, so what a partner would need is a digit.
    void tellPartners()
    {
        if (const auto half = m_layout.digitFrom(m_sum.total / 2);
            half && m_sum.total % 2 == 0 && seeEachOther(m_sum.cells, m_layout))
            tell(say(m_layout, Words::tr("They cannot both be %1, as they see each other."), *half),
                 m_sum.cells, {*half});
        for (const Cell cell : m_sum.cells) {
            const Cell partner = m_sum.cells.without(cell).first();
            QStringList inOrder;
            DigitSet needed;
            for (const Digit digit : m_untold[cell]) {
                const Digit rest(m_sum.total - digit.value());
                inOrder << Words::on(m_layout, rest);
                needed.insert(rest);
            }
            const auto [clauses, witnesses] = lackOf(partner, needed, m_left.digits());
            tell(say(Words::tr("If %1 were %2, then %3 would have to be %4, but %5."), cell,
                     Words::anyOf(m_layout, m_untold[cell]), partner, Words::anyOf(inOrder),
                     clauses),
                 {cell}, m_untold[cell], witnesses);
        }
    }

    /// The ways for the other cells to make up the rest, if it did not matter which takes which.
    [[nodiscard]] std::vector<Addends> waysBeside(Candidate taken, DigitSet available) const
    {
        std::set<Addends> ways;
        for (const DigitSet set : m_sum.sets) {
            if (const DigitSet rest = set.without(taken.digit); rest != set)
                ways.emplace(rest.begin(), rest.end());
        }
        if (m_sum.sets.empty()) {
            const CellSet others = m_sum.cells.without(taken.cell);
            CellChoices any;
            any.fill(available);
            for (Addends& way : waysToFill(others, choicesAfter(any, others, taken, m_layout),
                                           m_sum.total - taken.digit.value(), m_layout)) {
                std::ranges::sort(way);
                ways.insert(way);
            }
        }
        return {ways.begin(), ways.end()};
    }

    [[nodiscard]] QString whyNoWayWith(Candidate taken) const
    {
        const CellSet others = m_sum.cells.without(taken.cell);
        const CellChoices choices =
            choicesAfter(choicesOn(m_sum.board, others), others, taken, m_layout);
        DigitSet available;
        for (const Cell cell : others)
            available |= choices[cell];
        const int rest = m_sum.total - taken.digit.value();
        const std::vector<Addends> ways = waysBeside(taken, available);
        if (ways.empty())
            return say(m_layout,
                       seeEachOther(others, m_layout)
                           ? Words::tr("If %1 were %2, the rest would have to make %3, which no "
                                       "different digits out of %4 do.")
                           : Words::tr("If %1 were %2, the rest would have to make %3 out of %4, "
                                       "which the rules do not allow."),
                       taken.cell, taken.digit, rest, available);
        Obstacles obstacles(m_layout, others, choices);
        for (const Addends& way : ways)
            obstacles.add(way);
        return say(m_layout, Words::tr("If %1 were %2, the rest would have to be %3, but %4."),
                   taken.cell, taken.digit, choiceOf(ways), obstacles.text());
    }

    const CellSum& m_sum;
    const Layout& m_layout;
    /// Without the digits that the listed sets have no use for.
    CandidateBoard m_left;
    CellChoices m_untold;
    std::vector<SumReason> m_reasons;
};

} // namespace

QString CellSum::waysInOrder() const
{
    if (cells.size() > mostCellsInOrder)
        return {};
    std::vector<Addends> ways = waysToFill(cells, choicesOn(board, cells), total, board.layout());
    std::erase_if(ways, [this](const Addends& way) {
        return !sets.empty() && std::ranges::count(sets, digitsIn(way)) == 0;
    });
    const QString list = choiceOf(ways);
    if (ways.empty() || list.size() > longestList)
        return {};
    return say(Words::tr("In this order, %1 can then only be %2."), cells, list);
}

void tellLosses(Argument& argument, const CellSum& sum, const FoundStep& found)
{
    const SumReasons reasons(sum, found.step.eliminations);
    QStringList sentences{argument.reason};
    for (const SumReason& reason : reasons.all())
        sentences << reason.text;
    const qsizetype room =
        roomOnTallCard - roomForResult
        - Words::widthOf(argument.recap.isEmpty() ? argument.pattern : argument.recap);
    const auto ringWitnesses = [&](qsizetype reasonsTold) {
        for (const SumReason& reason : reasons.all() | std::views::take(reasonsTold))
            std::ranges::copy(reason.witnesses, std::back_inserter(argument.marksOfReason));
    };
    const auto fits = [room](const QStringList& some) {
        return Words::widthOf(Words::paragraph(some)) <= room;
    };
    const QString more = Words::tr("“Each link” tells why the others go.");
    // Sending the reader elsewhere must save more than it costs.
    if (!found.hasPicture || fits(sentences)
        || Words::widthOf(Words::paragraph(sentences.mid(2))) <= 2 * Words::widthOf(more)) {
        ringWitnesses(sentences.size() - 1);
        argument.reason = Words::paragraph(sentences);
        return;
    }

    for (const auto& [text, losses, witnesses] : reasons.all()) {
        Drawing drawing = argument.drawing;
        drawing.asked = {};
        std::ranges::copy(witnesses, std::back_inserter(drawing.marks));
        for (const Candidate lost : losses)
            drawing.marks.push_back({lost, Role::Eliminated});
        argument.links.push_back(
            {Words::paragraph(
                 {say(Words::tr("The cells %1 must add up to %2."), sum.cells, sum.total),
                  sum.hasFewSets() ? say(Words::tr("They can only be %1."), choiceOf(sum.sets))
                                   : QString(),
                  text}),
             std::move(drawing)});
    }
    if (const QStringList ways{argument.reason, sum.waysInOrder()};
        !ways[1].isEmpty() && fits(ways)) {
        argument.reason = Words::paragraph(ways);
        return;
    }
    while (sentences.size() > 2 && !fits(sentences + QStringList{more}))
        sentences.removeLast();
    ringWitnesses(sentences.size() - 1);
    argument.reason = Words::paragraph(sentences << more);
}

} // namespace ninefold
