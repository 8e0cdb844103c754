#include "formats/puzzle.h"

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

/// Controls would break XML and terminals, and direction overrides would reorder a label.
bool isUnsafe(QChar character)
{
    const char16_t code = character.unicode();
    return (character.category() == QChar::Other_Control && code != u'\n')
           || character.isNonCharacter() || (code >= 0x202a && code <= 0x202e)
           || (code >= 0x2066 && code <= 0x2069);
}

QString safeLine(QString text)
{
    text.truncate(Puzzle::longestTitle);
    if (!text.isEmpty() && text.back().isHighSurrogate())
        text.chop(1);
    // Text that was not UTF-8 is left out.
    return text.contains(QChar::ReplacementCharacter) ? QString()
                                                      : safeText(std::move(text)).simplified();
}

} // namespace

QString safeText(QString text)
{
    std::ranges::replace_if(text.replace("\r\n", "\n"), isUnsafe, u' ');
    return text;
}

Puzzle::Puzzle(const Grid& givens, QString title, qint64 line) : m_givens(givens), m_line(line)
{
    if (!title.isEmpty())
        setTitle(std::move(title));
}

Puzzle::Puzzle(const Position& position, QString title, qint64 line)
    : Puzzle(position.givens, std::move(title), line)
{
    if (position.hasProgress())
        m_progress = std::make_shared<const Position>(position);
}

void Puzzle::setTitle(QString title)
{
    m_title = safeLine(std::move(title));
}

void Puzzle::setAuthor(QString author)
{
    m_author = safeLine(std::move(author));
}

void Puzzle::setWithheldDigits(const Grid& digits)
{
    m_withheldDigits = std::make_shared<const Grid>(digits);
}

void Puzzle::setProvenSolution(const Grid& solution)
{
    m_provenSolution = std::make_shared<const Grid>(solution);
}

Grid Puzzle::digitsToValidate() const
{
    if (m_withheldDigits && m_withheldDigits->layout().side() == m_givens.layout().side())
        return m_withheldDigits->on(m_givens.sharedLayout());
    return m_progress ? m_progress->digits() : m_givens;
}

Puzzle Puzzle::with(const Position& position) const
{
    Puzzle other(position, m_title, m_line);
    other.m_author = m_author;
    other.m_withheldDigits = m_withheldDigits;
    return other;
}

Position Puzzle::position() const
{
    return m_progress ? *m_progress : Position{.givens = m_givens};
}

Puzzle Puzzle::countedFromOne() &&
{
    if (m_givens.layout().symbols() == Symbols::FromOne || m_givens.layout().isAsDrawn())
        return std::move(*this);
    LayoutPlan plan = m_givens.layout().plan();
    plan.symbols = Symbols::FromOne;
    return on(plan);
}

Puzzle Puzzle::bare() const
{
    if (!m_givens.layout().publication())
        return *this;
    LayoutPlan plan = m_givens.layout().plan();
    plan.publication = {};
    return on(plan);
}

Puzzle Puzzle::on(const LayoutPlan& plan) const
{
    Position moved = position();
    moved.givens = m_givens.on(*Layout::make(plan));
    Puzzle other = with(moved);
    other.m_provenSolution = m_provenSolution;
    return other;
}

} // namespace ninefold
