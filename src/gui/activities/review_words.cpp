#include "gui/activities/review_words.h"

#include "game/hint/overview.h"
#include "gui/session/play_clock.h"
#include "text/names.h"
#include "text/teaching/lessons.h"

namespace ninefold {

Message ReviewWords::about(const Review& review, std::size_t moment, HoldUps holdUps,
                           const Layout& layout)
{
    const Review::Moment& chosen = review.moments.at(moment);
    const auto* pause = std::get_if<Review::Pause>(&chosen.what);
    if (!pause)
        return aboutMistake(chosen, layout);

    QStringList lines{wayOn(*pause)};
    if (holdUps.games > 1)
        lines << tr("It has held you up in %1 of your last %2 games.")
                     .arg(holdUps.games)
                     .arg(holdUps.outOf);
    if (pause->tookHint)
        lines << tr("You took a hint.");
    const QString title = moment == 0 ? tr("Your longest pause: %1") : tr("A pause of %1");
    return {Message::Tone::Advice, title.arg(clockText(chosen.period.value().length)),
            lines.join('\n')};
}

Message ReviewWords::withoutMoments(const Review& review)
{
    if (review.progress.empty())
        return {.title = tr("No wrong digits"),
                .body = tr("The moves of this game have no times, so there is no chart.")};
    return {.title = tr("A steady game"), .body = tr("No long pauses, and no wrong digits.")};
}

QString ReviewWords::wayOn(const Review::Pause& pause)
{
    if (const std::optional<Technique> technique = pause.technique()) {
        const QString name = TechniqueNames::of(*technique);
        if (pause.wayOn.size() == 1 || !goalOf(pause.wayOn))
            return tr("The easiest step there was %1.").arg(name);
        //: %2 is a technique.
        return tr("The next digit was %1 steps away, and the hardest of them was %2.")
            .arg(pause.wayOn.size())
            .arg(name);
    }
    const Hint& hint = pause.wayOn.front().hint;
    if (const auto* wrong = std::get_if<WrongDigit>(&hint))
        return tr("The wrong %1 in %2 was in your way.")
            .arg(Names::digit(*wrong->layout, wrong->entry.digit), Names::cell(wrong->entry.cell));
    const auto* missing = std::get_if<MissingCandidate>(&hint);
    if (missing && missing->struckSet)
        return tr("You had struck the set %1 in the cage at %2, but still needed it.")
            .arg(Names::spelled(*missing->layout, missing->struckSet->digits),
                 Names::cell(missing->struckSet->cell));
    if (missing)
        return tr("You had removed the note %1 in %2, but still needed it.")
            .arg(Names::digit(*missing->layout, missing->candidate.digit),
                 Names::cell(missing->candidate.cell));
    switch (std::get<NoStep>(hint)) {
    case NoStep::SeveralSolutions:
        return tr("Several solutions were left, so you had to choose one.");
    case NoStep::Solved:
        return tr("The solution was on the board.");
    case NoStep::AsDrawn:
        return tr("Ninefold does not know this puzzle’s rules, so it cannot say what would have "
                  "helped.");
    case NoStep::InFog:
        return tr("The clues that were wholly out of the fog led no further.");
    case NoStep::NoSolution:
    case NoStep::TooHardToCheck:
    case NoStep::BeyondTechniques:
        return tr("None of the techniques that Ninefold knows would have helped.");
    }
    Q_UNREACHABLE();
}

Message ReviewWords::aboutMistake(const Review::Moment& moment, const Layout& layout)
{
    const auto& mistake = std::get<Review::Mistake>(moment.what);
    const QString cell = Names::cell(moment.cell);
    const QString title = tr("A wrong %1").arg(Names::digit(layout, mistake.digit));
    if (moment.period && moment.period->length < std::chrono::seconds(1))
        return {Message::Tone::Bad, title,
                tr("It went into %1 at %2, and you mended it at once.")
                    .arg(cell, clockText(moment.period->start))};
    return {
        Message::Tone::Bad, title,
        moment.period
            ? tr("It went into %1 at %2, and stood for %3.")
                  .arg(cell, clockText(moment.period->start), clockText(moment.period->length))
            : tr("It went into %1, and stood for %n move(s).", nullptr, mistake.steps).arg(cell)};
}

} // namespace ninefold
