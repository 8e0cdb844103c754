#include "logic/open_cage.h"

#include <algorithm>
#include <bit>

namespace ninefold {
namespace {

using Blank = OpenCage::Blank;

/// Gives each blank a different digit of a set: a matching, found by augmenting paths.
class Arrangement {
public:
    Arrangement(std::span<const Blank> blanks, DigitSet set) : m_blanks(blanks), m_set(set) {}

    [[nodiscard]] bool find()
    {
        for (std::size_t blank = 0; blank < m_blanks.size(); ++blank) {
            if (DigitSet tried; !seat(blank, tried))
                return false;
        }
        return true;
    }

    /// Adds what each blank holds in any arrangement. It may take another's digit if a row of
    /// such moves ends with some blank taking its own.
    void addAllTo(std::span<Blank> found) const
    {
        Table<Digit, DigitSet> displaces;
        for (const Digit digit : m_set)
            displaces[digit] = choicesOf(m_holders[digit]);
        for (const Digit via : m_set) {
            for (const Digit digit : m_set)
                displaces[digit] |= displaces[digit].contains(via) ? displaces[via] : DigitSet();
        }
        for (const Digit own : m_set) {
            for (const Digit other : choicesOf(m_holders[own])) {
                if (displaces[other].contains(own))
                    found[m_holders[own]].digits.insert(other);
            }
        }
    }

private:
    [[nodiscard]] DigitSet choicesOf(std::size_t blank) const
    {
        return m_blanks[blank].digits & m_set;
    }

    bool seat(std::size_t blank, DigitSet& tried)
    {
        const DigitSet free = choicesOf(blank) - m_taken;
        for (const Digit digit : free.empty() ? choicesOf(blank) : free) {
            if (tried.contains(digit))
                continue;
            tried.insert(digit);
            if (!free.empty() || seat(m_holders[digit], tried)) {
                m_holders[digit] = static_cast<std::uint8_t>(blank);
                m_taken.insert(digit);
                return true;
            }
        }
        return false;
    }

    std::span<const Blank> m_blanks;
    DigitSet m_set;
    DigitSet m_taken;
    Table<Digit, std::uint8_t> m_holders;
};

DigitSet digitsOf(std::span<const Blank> blanks)
{
    DigitSet digits;
    for (const Blank& blank : blanks)
        digits |= blank.digits;
    return digits;
}

} // namespace

std::optional<OpenCage> OpenCage::of(const CandidateBoard& board, const Cage& cage)
{
    if (!cage.sum || !cage.cells.intersects(board.blankCells()))
        return std::nullopt;
    OpenCage open;
    open.m_cage = &cage;
    open.m_cells = cage.cells & board.blankCells();
    open.m_sum = *cage.sum;
    for (const Cell cell : cage.cells) {
        if (const auto digit = board.digits()[cell])
            open.m_sum -= digit->value();
        else
            open.m_blanks[open.m_count++] = {cell, board.candidates(cell)};
    }
    return open;
}

std::vector<OpenCage> OpenCage::allOf(const CandidateBoard& board)
{
    std::vector<OpenCage> cages;
    cages.reserve(board.layout().cages().size());
    for (const Cage& cage : board.layout().cages()) {
        if (const auto open = of(board, cage))
            cages.push_back(*open);
    }
    return cages;
}

DigitSet OpenCage::digitsAt(Cell cell) const
{
    return std::ranges::find(blanks(), cell, &Blank::cell)->digits;
}

std::span<const DigitSet> OpenCage::setsWithTheSum() const
{
    const auto highest = static_cast<int>(std::bit_width(digitsOf(blanks()).bits()));
    return digitSetsWith(static_cast<int>(m_count), m_sum, highest);
}

std::vector<DigitSet> OpenCage::workableSets() const
{
    const DigitSet available = digitsOf(blanks());
    std::vector<DigitSet> sets;
    for (const DigitSet set : setsWithTheSum()) {
        if (available.containsAll(set) && Arrangement(blanks(), set).find())
            sets.push_back(set);
    }
    return sets;
}

OpenCage OpenCage::narrowedTo(std::span<const DigitSet> sets) const
{
    OpenCage found = *this;
    for (Blank& blank : found.blanks())
        blank.digits = {};
    const DigitSet available = digitsOf(blanks());
    DigitSet unproven = available;
    for (const DigitSet set : sets) {
        if (!available.containsAll(set) || !unproven.intersects(set))
            continue;
        Arrangement arrangement(blanks(), set);
        if (!arrangement.find())
            continue;
        arrangement.addAllTo(found.blanks());
        unproven = {};
        for (std::size_t index = 0; index < m_count; ++index)
            unproven |= m_blanks[index].digits - found.m_blanks[index].digits;
    }
    return found;
}

std::vector<Candidate> OpenCage::lostIn(const OpenCage& narrower) const
{
    std::vector<Candidate> lost;
    for (std::size_t index = 0; index < m_count; ++index) {
        for (const Digit digit : m_blanks[index].digits - narrower.m_blanks[index].digits)
            lost.push_back({m_blanks[index].cell, digit});
    }
    return lost;
}

} // namespace ninefold
