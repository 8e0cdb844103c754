#include "gui/play/checker.h"

#include "core/rules.h"
#include "game/edits.h"
#include "game/finished.h"
#include "game/hint/hint.h"
#include "game/hint/mistakes.h"
#include "game/scoring.h"
#include "gui/activities/question_activity.h"
#include "gui/activities/waiting_activity.h"
#include "gui/play/known_rules_card.h"
#include "gui/session/session.h"
#include "text/breach_words.h"
#include "text/names.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

/// Work for a background job, whose result is empty where the puzzle has no solution. It is given
/// the position alone, since a copy of the game would cost each key more as the game grows.
template <typename Work>
auto withAnswerKey(const Document& document, Work work)
{
    return [work = std::move(work), lazy = document.answerKey(),
            position = document.position()](const std::stop_token& stop) {
        const AnswerKey* key = lazy->get(stop);
        return key ? std::make_optional(work(*key, position, stop)) : std::nullopt;
    };
}

/// A beginner may fill the whole board without seeing that the mode writes notes.
bool isAnsweredInNotes(const Position& position)
{
    const CellSet open = cellsToGo(position);
    return !open.empty() && std::ranges::all_of(open, [&position](Cell cell) {
        return position.marks[cell].allNotes().isSingle();
    });
}

} // namespace

struct Checker::Findings {
    CellSet wrongCells;
    /// The one that a hint would begin with.
    std::optional<Hint> mistake;
    std::optional<Cell> wrongCenterMarks;
};

Checker::Checker(Session& session) : m_session(session)
{
    connect(&session.document, &Document::opened, this, [this] { m_checked = m_watched = {}; });
    connect(&session.document, &Document::positionChanged, this, &Checker::follow);
    connect(&session.settings, &Settings::changed, this, &Checker::watch);
}

template <typename Work, typename Done>
void Checker::request(Work work, Done done)
{
    const Changes::Batch batch(m_session.changes);
    // A hint would hide the answer.
    m_session.activities.end(Activity::Kind::Hinting);
    m_session.activities
        .start<WaitingActivity>(WaitingActivity::For::Answer, tr("Working out the solution…"))
        .run(withAnswerKey(m_session.document, std::move(work)), [this, done](const auto& result) {
            if (result)
                done(*result);
            else
                m_session.notices.say(Grader::withoutKey(*m_session.document.answerKey()));
        });
}

bool Checker::lacksSolution() const
{
    const Layout& layout = m_session.document.position().layout();
    return layout.isAsDrawn() && !layout.storedSolution();
}

void Checker::checkKnownRules()
{
    const Changes::Batch batch(m_session.changes);
    m_session.activities.end(Activity::Kind::Hinting);
    m_checked = clashingEntries();
    m_session.notices.say(KnownRulesCard::about(m_session.document.position(), m_checked,
                                                [this] { markFinished(); }));
}

void Checker::markFinished()
{
    Position finished = m_session.document.position();
    finished.isMarkedFinished = true;
    m_session.document.edit(finished);
}

void Checker::confirm()
{
    const std::optional<Message>& notice = m_session.notices.current();
    if (lacksSolution() && notice && KnownRulesCard::suggestsFinishing(*notice))
        markFinished();
    else
        check();
}

void Checker::check()
{
    if (lacksSolution())
        return checkKnownRules();
    const bool showsCenterMarks = m_session.settings.get().noteStyle == NoteStyle::CornerAndCenter
                                  && !m_session.document.hasAutoNotes();
    request(
        [showsCenterMarks](const AnswerKey& key, const Position& position,
                           const std::stop_token& stop) {
            return Findings{key.wrongCells(position.digits(), stop), mistakeIn(position, key, stop),
                            showsCenterMarks ? wrongCenterMarksIn(position, key) : std::nullopt};
        },
        [this](const Findings& findings) { report(findings); });
}

void Checker::showSolution()
{
    if (lacksSolution()) {
        m_session.notices.say({.title = tr("There is none to show"),
                               .body = tr("This puzzle came without its solution, and Ninefold "
                                          "does not know all of its rules.")});
        return;
    }
    m_session.activities.start<QuestionActivity>(
        QuestionActivity::Question{
            .title = tr("Show the solution?"),
            .body = tr("You can undo it and play on, but this game then sets no best time."),
            .yes = tr("Show it"),
            .no = tr("Keep playing"),
            .suggestsYes = true},
        [this] { revealAll(); });
}

void Checker::revealCell(Cell cell)
{
    request(
        [cell](const AnswerKey& key, const Position& position, const std::stop_token& stop) {
            return key.solutionNear(position.digits(), stop)[cell];
        },
        [this, cell](std::optional<Digit> digit) {
            if (!digit)
                return m_session.notices.say(
                    {.title = tr("Nothing to reveal"),
                     .body = tr("The setter’s solution has no digit for this cell.")});
            Document& document = m_session.document;
            document.countHint(std::nullopt);
            m_session.select({cell});
            document.edit(withInput(document.position(), {cell}, *digit, InputMode::Digit,
                                    m_session.settings.get().peerNotes()),
                          Move::Kind::Advice);
        });
}

void Checker::revealAll()
{
    request(
        [](const AnswerKey& key, const Position& position, const std::stop_token& stop) {
            return withSolution(position, key.solutionNear(position.digits(), stop));
        },
        [this](const Position& solved) {
            m_session.document.edit(solved, Move::Kind::ShowSolution);
        });
}

void Checker::goBack()
{
    request([game = m_session.document.game()](
                const AnswerKey& key, const Position& /*position*/,
                const std::stop_token& stop) { return movesBeforeMistake(game, key, stop); },
            [this](std::size_t moves) { undoTo(moves); });
}

void Checker::undoTo(std::size_t moves)
{
    const Changes::Batch batch(m_session.changes);
    const std::size_t made = m_session.document.game().movesMade;
    m_session.document.goTo(moves);
    if (made > moves + 1) {
        m_session.notices.say(
            {.title = tr("%n moves were undone", nullptr, static_cast<int>(made - moves)),
             .body = tr("Some of them may have been right."),
             .choices = {{tr("Put them back"), [this, made] { m_session.document.goTo(made); }}}});
    }
}

void Checker::report(const Findings& findings)
{
    m_checked = findings.wrongCells;
    if (!findings.mistake && !findings.wrongCenterMarks) {
        const int toGo = cellsToGo(m_session.document.position()).size();
        const int outside =
            m_session.document.answerKey()->ifMade()->cellsStillWanted(m_digits).size();
        QStringList sentences{
            toGo > 0 ? tr("%n cell(s) to go.", nullptr, toGo)
                     : tr("The setter’s solution has %n more digit(s), outside the grid.", nullptr,
                          outside)};
        if (isAnsweredInNotes(m_session.document.position()) && writesNotes(m_session.input.mode()))
            sentences << tr("Small digits are only notes. Choose Digit to write your answers.");
        m_session.notices.say(
            {Message::Tone::Good, tr("All right so far"), Words::paragraph(sentences)});
        return;
    }
    const bool wasTimed = isTimed(m_session.document.game());
    m_session.document.markAssisted();
    if (!m_checked.empty()) {
        sayWrong(wasTimed ? tr("With this help, the game sets no best time.") : QString());
        emit foundWrongDigits();
    } else if (!findings.mistake) {
        m_session.notices.say(
            {Message::Tone::Bad,
             tr("A note is missing"),
             tr("Your digits are right, but the center marks at %1 leave out the answer.")
                 .arg(Names::cell(findings.wrongCenterMarks.value())),
             {{tr("Show me where"),
               [this, cell = findings.wrongCenterMarks.value()] { m_session.select({cell}); }}}});
    } else if (const auto* missing = std::get_if<MissingCandidate>(&*findings.mistake)) {
        m_session.notices.say(
            {Message::Tone::Bad,
             missing->struckSet ? tr("A set is missing") : tr("A note is missing"),
             missing->struckSet
                 ? tr("Your digits are right, but you struck a set that you still need.")
                 : tr("Your digits are right, but you removed a note that you still need."),
             {{tr("Show me where"),
               [this] { m_session.activities.handle(Activity::Command::AskHint); }}}});
    } else {
        m_session.notices.say({Message::Tone::Bad,
                               tr("These digits do not fit together"),
                               tr("Each of them fits one of this puzzle’s solutions, but no "
                                  "solution has them all."),
                               {{tr("Go back to before the mistake"), [this] { goBack(); }}}});
    }
}

CellSet Checker::flagged() const
{
    const CellSet checked = standing(m_checked);
    switch (m_session.settings.get().liveFlags) {
    case LiveFlags::None:
        return checked;
    case LiveFlags::Clashes:
        return checked | clashingEntries(checked);
    case LiveFlags::Mistakes:
        return checked | (lacksSolution() ? clashingEntries() : standing(m_watched));
    }
    Q_UNREACHABLE();
}

CellSet Checker::clashingEntries(CellSet wrong) const
{
    const Position& position = m_session.document.position();
    Grid digits = position.digits();
    for (const Cell cell : wrong)
        digits.set(cell, std::nullopt);
    return clashingCells(digits) & position.enteredCells();
}

CellSet Checker::standing(CellSet cells) const
{
    const Position& position = m_session.document.position();
    for (const Cell cell : cells)
        cells.assign(cell, position.digitAt(cell) == m_digits[cell]);
    return cells;
}

void Checker::follow()
{
    m_checked = standing(m_checked);
    m_watched = standing(m_watched);
    m_digits = m_session.document.position().digits();
    watch();
    const Position& position = m_session.document.position();
    const bool isFull = cellsToGo(position).empty() && !position.isSolved();
    if (lacksSolution()) {
        m_checked &= clashingEntries();
        if (isFull)
            checkKnownRules();
    } else if (!m_checked.empty()) {
        sayWrong();
    } else if (isFull) {
        sayFull();
    }
}

void Checker::sayFull()
{
    // A setter's solution may also want digits in the margin.
    if (m_digits.layout().isAsDrawn()
        && m_session.document.answerKey()->ifMade()->canBeCompleted(m_digits))
        return report({});
    Message notice{Message::Tone::Bad, tr("Not quite"),
                   tr("The grid is full, but there is a mistake in it.")};
    // In a test, the player has to find it.
    if (const Activity* puzzle = m_session.activities.find(Activity::Kind::WholePuzzle);
        !puzzle || !puzzle->forbidden().testFlag(Permit::Help)) {
        const CellSet entered = m_session.document.position().enteredCells();
        // A repeated digit needs no words, but a broken clue is easily overlooked.
        if (!breachesOf(m_digits).empty())
            notice.body = Words::paragraph({notice.body, BreachWords::among(m_digits, entered)});
        notice.choices = {{tr("Show me where"), [this] { check(); }}};
    }
    m_session.notices.say(notice);
}

void Checker::watch()
{
    // It starts no search for the solution, which the player would neither see nor be able to stop.
    if (m_session.settings.get().liveFlags != LiveFlags::Mistakes
        || !m_session.document.answerKey()->ifMade()) {
        m_watch.cancel();
        return;
    }
    const auto wrongCells = [](const AnswerKey& key, const Position& position,
                               const std::stop_token& stop) {
        return key.wrongCells(position.digits(), stop, guessesAtAGlance);
    };
    m_watch.start(withAnswerKey(m_session.document, wrongCells),
                  [this](const std::optional<CellSet>& wrong) {
                      m_watched = wrong.value_or(CellSet());
                      if (!m_watched.empty() && isTimed(m_session.document.game()))
                          m_session.notices.mention(
                              {.title = tr("A mistake was flagged"),
                               .body = tr("With this help, the game sets no best time.")});
                      if (!m_watched.empty())
                          m_session.document.markAssisted();
                      m_session.changes.announce();
                  });
}

void Checker::sayWrong(const QString& remark)
{
    const int count = m_checked.size();
    m_session.notices.say(
        {Message::Tone::Bad,
         tr("%n digit(s) wrong", nullptr, count),
         Words::paragraph({tr("They are marked with a red corner.", nullptr, count),
                           BreachWords::among(m_digits, m_checked), remark}),
         {{tr("Erase them", nullptr, count), [this] { eraseWrong(); }}},
         {{tr("Go back to before the mistake"), [this] { goBack(); }}}});
}

void Checker::eraseWrong()
{
    const Changes::Batch batch(m_session.changes);
    // The digit that is typed next is meant to take the place of the wrong one.
    m_session.select({m_checked.first()});
    m_session.document.edit(withErased(m_session.document.position(), m_checked, InputMode::Digit));
}

} // namespace ninefold
