#include "text/teaching/loss_reasons.h"

#include "text/teaching/words.h"

#include <algorithm>
#include <iterator>
#include <ranges>

namespace ninefold {

LossReasons::LossReasons(const std::vector<Candidate>& losses, const CandidateBoard& board)
{
    for (const Candidate lost : losses) {
        m_cells.insert(lost.cell);
        m_untold[lost.cell].assign(lost.digit, board.has(lost));
    }
}

DigitSet LossReasons::untoldIn(CellSet cells) const
{
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= m_untold[cell];
    return digits;
}

CellSet LossReasons::cellsLosing(DigitSet digits) const
{
    CellSet cells;
    for (const Cell cell : m_cells)
        cells.assign(cell, m_untold[cell].intersects(digits));
    return cells;
}

void LossReasons::tell(const QString& text, CellSet cells, DigitSet digits,
                       std::vector<Mark> witnesses)
{
    CandidateTable kept = m_untold;
    for (const Cell cell : cells)
        kept[cell] -= digits;
    tellAllBut(text, kept, std::move(witnesses));
}

void LossReasons::tellAllBut(const QString& text, const CandidateTable& kept,
                             std::vector<Mark> witnesses)
{
    Entry entry{.text = text, .witnesses = std::move(witnesses)};
    for (const Cell cell : m_cells) {
        for (const Digit digit : m_untold[cell] - kept[cell])
            entry.losses.push_back({cell, digit});
        m_untold[cell] &= kept[cell];
    }
    if (!entry.losses.empty())
        m_entries.push_back(std::move(entry));
}

void LossReasons::addTo(Argument& argument, const Overflow& overflow, const FoundStep& found) const
{
    QStringList sentences{argument.reason};
    for (const Entry& entry : m_entries)
        sentences << entry.text;
    const qsizetype room =
        roomOnTallCard - roomForResult
        - Words::widthOf(argument.recap.isEmpty() ? argument.pattern : argument.recap);
    const auto ringWitnesses = [&](qsizetype reasonsTold) {
        for (const Entry& entry : m_entries | std::views::take(reasonsTold))
            std::ranges::copy(entry.witnesses, std::back_inserter(argument.marksOfReason));
    };
    const auto fits = [room](const QStringList& some) {
        return Words::widthOf(Words::paragraph(some)) <= room;
    };
    const QString more = Words::tr("For the other reasons, choose “Each link”.");
    // Sending the reader elsewhere must save more than it costs.
    if (!found.hasPicture || fits(sentences)
        || Words::widthOf(Words::paragraph(sentences.mid(2))) <= 2 * Words::widthOf(more)) {
        ringWitnesses(sentences.size() - 1);
        argument.reason = Words::paragraph(sentences);
        return;
    }

    for (const auto& [text, losses, witnesses] : m_entries) {
        Drawing drawing = argument.drawing;
        drawing.asked = {};
        std::ranges::copy(witnesses, std::back_inserter(drawing.marks));
        for (const Candidate lost : losses)
            drawing.marks.push_back({lost, Role::Eliminated});
        argument.links.push_back({Words::paragraph({overflow.reminder, text}), std::move(drawing)});
    }
    if (const QStringList summary{argument.reason, overflow.summary};
        !overflow.summary.isEmpty() && fits(summary)) {
        argument.reason = Words::paragraph(summary);
        return;
    }
    while (sentences.size() > 2 && !fits(sentences + QStringList{more}))
        sentences.removeLast();
    ringWitnesses(sentences.size() - 1);
    argument.reason = Words::paragraph(sentences << more);
}

} // namespace ninefold
