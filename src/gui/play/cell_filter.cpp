#include "gui/play/cell_filter.h"

#include "gui/session/session.h"
#include "text/names.h"

namespace ninefold {

Filter CellFilter::filter() const
{
    const Preferences& preferences = m_session.settings.get();
    const std::optional<Digit> digit = digitOf(preferences.filter);
    const bool fits = !digit || m_session.document.position().layout().digits().contains(*digit);
    return preferences.expertMarks && fits ? preferences.filter : Filter::None;
}

void CellFilter::set(Filter filter)
{
    const Changes::Batch batch(m_session.changes);
    m_session.settings.set(&Preferences::filter, filter);
    if (this->filter() == Filter::None) {
        m_session.notices.withdrawMention();
        return;
    }
    // A hint would hide the tints.
    m_session.activities.end(Activity::Kind::Hinting);
    const Position shown = m_session.document.asShown(m_session.document.position());
    const int count = cellsPassing(filter, shown).size();
    const std::optional<Digit> digit = digitOf(filter);
    m_session.notices.mention(
        {.title = digit ? tr("%1 can go in %n cell(s)", nullptr, count)
                              .arg(Names::digit(shown.layout(), *digit))
                        : tr("%n cell(s) with two candidates", nullptr, count)});
}

void CellFilter::toggle(Filter filter)
{
    set(filter == this->filter() ? Filter::None : filter);
}

void CellFilter::stepBy(int step)
{
    const Layout& layout = m_session.document.position().layout();
    const std::optional<Digit> digit = digitOf(filter());
    const int stops = layout.digitCount() + 1;
    const auto next = layout.digitFrom(((digit ? digit->value() : 0) + step + stops) % stops);
    set(next ? filterFor(*next) : Filter::None);
}

} // namespace ninefold
