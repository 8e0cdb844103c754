// Two cells whose digits must go together: dots, whispers, equal cells and the negative rules.

#include "core/clues/three_classes.h"
#include "logic/clues/rivals.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/clues/ways.h"
#include "text/teaching/sight.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A player thinks of so many partners, or pairs, one by one.
constexpr int mostPartners = 4;
constexpr qsizetype mostPairs = 5;
constexpr int mostCasesTold = 2;

DigitSet partnersOfAny(const Constraint& pairing, Cell cell, DigitSet digits)
{
    DigitSet partners;
    for (const Digit digit : digits)
        partners |= partnersOf(pairing, {cell, digit});
    return partners;
}

/// On a whispers line, the digits next to the middle one are worth a word.
QString onePartnerOf(const ClueDraft& draft, const Constraint& pairing, Cell cell, DigitSet digits)
{
    const DigitSet partners = partnersOfAny(pairing, cell, digits);
    if (draft.layout.clue(pairing.clue).kind != ClueKind::Whispers || !digits.isSingle()
        || !partners.isSingle())
        return {};
    const QString sentence =
        draft.say(Words::tr("The only partner of %1 is %2."), digits, partners);
    const bool isSaid = std::ranges::any_of(
        draft.reasons.entries(), [&](const auto& entry) { return entry.text.contains(sentence); });
    return isSaid ? QString() : sentence;
}

/// What the rule of an entropic or a modular line says of two of its cells. Empty for other kinds.
QString sentenceOnClasses(const ClueDraft& draft, const Constraint& pairing)
{
    const ClueKind kind = draft.clue().kind;
    if (kind != ClueKind::EntropicLine && kind != ClueKind::ModularLine)
        return {};
    const DigitSet some = clues::classesOf(kind, draft.layout.side()).front();
    return say(some.containsAll(partnersOfAny(pairing, pairing.cells.front(), some))
                   ? Words::tr("So %1, which are three steps apart, are of the same group.")
                   : Words::tr("So %1 are of different groups."),
               setOf(pairing.cells));
}

/// What one cell of a pairing loses by the other.
class PairReasons {
public:
    PairReasons(ClueDraft& draft, const Constraint& pairing, Cell target)
        : m_draft(draft), m_pairing(pairing), m_target(target),
          m_other(otherCellOf(pairing, target)), m_given(draft.options[m_other]),
          m_allowed(partnersOfAny(pairing, m_other, m_given))
    {
    }

    void tell()
    {
        if (lost().empty())
            return;
        tellLimit();
        const DigitSet paired = lost() & partnersOfAny(m_pairing, m_other, m_draft.layout.digits());
        const bool hasFewPartners =
            partnersOfAny(m_pairing, m_target, paired).size() <= mostPartners || areTwins();
        if (m_given.size() > std::clamp(paired.size(), 2, mostPartners) && hasFewPartners) {
            tellPartnerless();
            tellBackward();
        }
        tellForward();
    }

    [[nodiscard]] bool areTwins() const
    {
        return pairsLike([](int value) { return digitsFrom(value, value); });
    }

private:
    [[nodiscard]] DigitSet lost() const { return m_draft.reasons.untoldAt(m_target) - m_allowed; }

    /// Whether the partners of each digit of the other cell are these.
    template <typename Partners>
    [[nodiscard]] bool pairsLike(const Partners& partners) const
    {
        return std::ranges::all_of(m_draft.layout.digits(), [&](Digit digit) {
            return partnersOf(m_pairing, {m_other, digit}) == partners(digit.value());
        });
    }

    void conclude(const QString& text, std::vector<Mark> witnesses = {})
    {
        m_draft.reasons.tell(text, {m_target}, lost(), std::move(witnesses));
    }

    void tellLimit()
    {
        const int side = m_draft.layout.side();
        const bool isHigher = pairsLike([side](int value) { return digitsFrom(value + 1, side); });
        if (!isHigher && !pairsLike([](int value) { return digitsFrom(1, value - 1); }))
            return;
        QString sentence = isHigher
                               ? Words::tr("So %1 must be higher than %2, which is at least %3.")
                               : Words::tr("So %1 must be lower than %2, which is at most %3.");
        if (m_draft.isFilled(m_other))
            sentence = isHigher ? Words::tr("So %1 must be higher than the %3 at %2.")
                                : Words::tr("So %1 must be lower than the %3 at %2.");
        conclude(
            m_draft.say(sentence, m_target, m_other, isHigher ? m_given.first() : m_given.last()));
    }

    /// Digits that could not stand there on an empty board either.
    void tellPartnerless()
    {
        const DigitSet all = m_draft.layout.digits();
        QStringList pairs;
        for (const Digit digit : all) {
            for (const Digit partner : partnersOf(m_pairing, {m_target, digit})) {
                if (digit <= partner)
                    pairs << wayOf({digit, partner}, m_draft.layout);
            }
        }
        const CellSet cells{m_target, m_other};
        const DigitSet alone = m_draft.reasons.untoldIn(cells)
                               - partnersOfAny(m_pairing, m_other, all)
                               - partnersOfAny(m_pairing, m_target, all);
        m_draft.reasons.tell(
            pairs.size() <= mostPairs
                ? say(Words::tr("The pairs that fit are %1, so neither cell is %2."),
                      Words::allOf(pairs), m_draft.anyOf(alone))
                : say(Words::tr("There is no partner for %1."), m_draft.anyOf(alone)),
            cells, alone);
    }

    /// Where each digit has one partner, they come in the order of the digits.
    [[nodiscard]] QString partnersInTurn(DigitSet digits) const
    {
        QStringList words;
        for (const Digit digit : digits) {
            const DigitSet partners = partnersOf(m_pairing, {m_target, digit});
            if (!partners.isSingle())
                return m_draft.anyOf(partnersOfAny(m_pairing, m_target, digits));
            words << m_draft.anyOf(partners);
        }
        words.removeDuplicates();
        return Words::anyOf(words);
    }

    /// From what would go into the cell to what the other lacks.
    void tellBackward()
    {
        const DigitSet digits = lost();
        const DigitSet needed = partnersOfAny(m_pairing, m_target, digits);
        if (needed.empty())
            return;
        const Grid& grid = m_draft.board.digits();
        auto [clauses, witnesses] = lackOf(m_other, needed, grid);
        if (areTwins()) {
            conclude(say(Words::tr("The cell %1 cannot be %2, as %3. So neither can %4."), m_other,
                         m_draft.anyOf(needed), clauses, m_target),
                     std::move(witnesses));
            return;
        }
        const Lack mirrored = lackOf(m_target, needed, grid);
        const bool isMutual = m_draft.reasons.untoldAt(m_other).containsAll(digits)
                              && partnersOfAny(m_pairing, m_other, digits) == needed
                              && !m_draft.options[m_target].intersects(needed)
                              && mirrored.clauses == clauses;
        if (isMutual)
            witnesses.insert(witnesses.end(), mirrored.witnesses.begin(), mirrored.witnesses.end());
        const QString text =
            isMutual
                ? say(Words::tr("For %1 to be %2, the other would have to be %3, but %4."),
                      Words::anyOf(CellSet{m_target, m_other}), m_draft.anyOf(digits),
                      partnersInTurn(digits), clauses)
                : say(Words::tr("For %1 to be %2, its partner %3 would have to be %4, but %5."),
                      m_target, m_draft.anyOf(digits), m_other, partnersInTurn(digits), clauses);
        m_draft.reasons.tell(
            Words::paragraph({onePartnerOf(m_draft, m_pairing, m_target, digits), text}),
            isMutual ? CellSet{m_target, m_other} : CellSet{m_target}, digits,
            std::move(witnesses));
    }

    /// From the other cell to what it leaves, or to what it rules out if that is less.
    void tellForward()
    {
        const DigitSet barred = m_draft.layout.digits() - m_allowed;
        // A rule of the whole board says what cannot be.
        const bool leavesFew = !m_draft.clue().cells.empty()
                               && m_allowed.size() <= std::max(barred.size(), lost().size() + 1);
        const QString outcome = m_draft.anyOf(leavesFew ? m_allowed : lost());
        QString sentence;
        if (m_draft.isFilled(m_other))
            sentence = leavesFew ? Words::tr("The %2 at %1 leaves only %3 for %4.")
                                 : Words::tr("The %2 at %1 does not go with %3 at %4.");
        else if (leavesFew)
            sentence = Words::tr("The cell %1 can only be %2, which leaves only %3 for %4.");
        else
            sentence =
                m_given.isSingle()
                    ? Words::tr("The cell %1 can only be %2, which does not go with %3 at %4.")
                    : Words::tr(
                          "The cell %1 can only be %2, and none of those goes with %3 at %4.");
        conclude(say(sentence, m_other, m_draft.anyOf(m_given), outcome, m_target));
    }

    ClueDraft& m_draft;
    const Constraint& m_pairing;
    Cell m_target;
    Cell m_other;
    DigitSet m_given;
    DigitSet m_allowed;
};

} // namespace

void tellPairing(ClueDraft& draft, const Constraint& pairing)
{
    if (shapeOf(draft.clue().kind) == ClueShape::Edge)
        draft.ask(Words::tr("Which digits can go on its two sides?"));
    else if (draft.clue().cells.empty())
        draft.ask(Words::tr("What does one of them rule out in the other?"));
    else
        draft.ask(say(Words::tr("Which digits can go together at %1?"), setOf(pairing.cells)));
    draft.addToPattern(PairReasons(draft, pairing, pairing.cells.front()).areTwins()
                           ? say(Words::tr("So %1 are equal."), setOf(pairing.cells))
                           : sentenceOnClasses(draft, pairing));
    for (const Cell cell : pairing.cells)
        PairReasons(draft, pairing, cell).tell();
}

void tellTwoNeighbors(ClueDraft& draft, const Constraint& one, const Constraint& other)
{
    const Cell middle = (setOf(one.cells) & setOf(other.cells)).first();
    const CellSet outer = draft.cells.without(middle);
    const auto leftBy = [&](const Constraint& pairing, DigitSet digits) {
        return partnersOfAny(pairing, middle, digits) & draft.options[otherCellOf(pairing, middle)];
    };
    draft.argument.where =
        say(Words::tr("Look at %1 and its two partners, %2. Could they be left the same digit?"),
            middle, outer);
    draft.addToPattern(
        say(Words::tr("The cell %1 has two partners, %2, which see each other."), middle, outer));
    const DigitSet lost = draft.reasons.untoldAt(middle);
    QStringList sentences{onePartnerOf(draft, one, middle, lost)};
    DigitSet untold = lost;
    // Of many digits, one is enough to show how it goes.
    for (int cases = lost.size() > mostCasesTold ? 1 : mostCasesTold; cases > 0 && !untold.empty();
         --cases) {
        const DigitSet shared = leftBy(one, {untold.first()});
        DigitSet alike;
        for (const Digit digit : untold)
            alike.assign(digit, leftBy(one, {digit}) == shared);
        sentences << draft.say(Words::tr("If %1 were %2, both partners would have to be %3."),
                               middle, draft.anyOf(alike), shared);
        untold -= alike;
    }
    if (!untold.empty())
        sentences << say(
            Words::tr("Likewise, %1 at %2 would leave both just one and the same digit."),
            draft.anyOf(untold), middle);
    draft.reasons.tell(Words::paragraph(sentences), {middle}, lost);
    for (const Constraint* pairing : {&one, &other}) {
        const Cell cell = otherCellOf(*pairing, middle);
        for (const Digit digit : draft.reasons.untoldAt(cell))
            draft.reasons.tell(
                draft.say(Words::tr("If %1 were %2, then %3 would be %4, and %5 could only be %2 "
                                    "as well."),
                          cell, digit, middle,
                          draft.anyOf(partnersOf(*pairing, {cell, digit}) & draft.options[middle]),
                          outer.without(cell)),
                {cell}, {digit});
    }
}

} // namespace ninefold
