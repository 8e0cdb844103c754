#include "gui/make/draft_advice.h"

#include "generator/generator.h"
#include "gui/make/draft_board.h"
#include "gui/make/draft_scene.h"
#include "gui/make/verdict_words.h"
#include "gui/session/session.h"
#include "text/names.h"

namespace ninefold {
namespace {

Message::Choice keyedChoice(const QString& label, std::function<void()> act)
{
    return {.label = label, .act = std::move(act), .key = QKeySequence::mnemonic(label)};
}

} // namespace

DraftAdvice::DraftAdvice(Session& session, DraftBoard& board, std::function<void()> answered)
    : m_session(session), m_board(board), m_check(std::move(answered))
{
}

void DraftAdvice::follow()
{
    const DraftState& state = editor().state();
    const Grid& givens = state.draft.position().givens;
    const bool mayBeWhole =
        givens.layout().isClassic() ? givens.filledCells().size() >= fewestClues : state.isComplete;
    m_obstacle = VerdictWords::obstacle(state);
    const DraftCheck::Request request{m_obstacle ? std::nullopt : std::optional(givens), mayBeWhole,
                                      m_showsCandidates};
    if (m_check.check(request) && m_finishing)
        m_finishing->end();
    lookForWrongSum(givens);
}

void DraftAdvice::lookForWrongSum(const Grid& givens)
{
    if (std::exchange(m_summed, givens) == givens)
        return;
    m_corrected.clear();
    m_correcting.cancel();
    m_mismatch = sumMismatchOf(givens.layout());
    if (!m_mismatch)
        return;
    m_correcting.start(
        [givens, mismatch = *m_mismatch](const std::stop_token& stop) {
            return correctedCages(givens, mismatch, stop);
        },
        [this](std::vector<Clue> corrected) {
            m_corrected = std::move(corrected);
            m_session.changes.announce();
        });
}

void DraftAdvice::rest()
{
    if (m_check.question())
        m_check.check({});
}

void DraftAdvice::setCandidatesShown(bool shown)
{
    const Changes::Batch batch(m_session.changes);
    m_showsCandidates = shown;
    follow();
}

bool DraftAdvice::marksNeedless() const
{
    return m_marksNeedless.value_or(!editor().state().isComplete);
}

void DraftAdvice::setNeedlessMarked(bool marked)
{
    m_marksNeedless = marked;
    m_session.changes.announce();
}

void DraftAdvice::finish(Level level)
{
    m_finishing = &m_session.activities.start<WaitingActivity>(WaitingActivity::For::Puzzle,
                                                               tr("Looking for givens…"));
    m_finishing->run(
        [givens = editor().draft().position().givens, level, symmetry = editor().state().symmetry,
         seed = Seed{m_session.random.next()}](const std::stop_token& stop) {
            return finishDraft(givens, level, symmetry, seed, stop);
        },
        [this, level](const std::optional<Finish>& finished) { takeFinish(finished, level); });
}

void DraftAdvice::takeFinish(const std::optional<Finish>& finished, Level wanted)
{
    if (!finished) {
        m_session.notices.say({Message::Tone::Bad, tr("Nothing was added"),
                               tr("No solution of this draft was found.")});
        return;
    }
    const int count = finished->added.filledCells().size();
    if (count > 0)
        m_board.edit([&finished](GridEditor& editor) { editor.add(finished->added); });
    Message report{.title = count > 0 ? tr("Added %n given(s)", nullptr, count)
                                      : tr("Nothing was added")};
    if (finished->level != wanted) {
        report.tone = Message::Tone::Advice;
        //: Both are levels.
        const QString words = count == 0 && finished->level < wanted
                                  ? tr("It is %1 already, and more givens cannot make it %2.")
                                  : tr("%1 is the nearest to %2 that was found. Undo and choose "
                                       "again to try other givens.");
        report.body = words.arg(Names::level(finished->level), Names::level(wanted));
    }
    m_session.notices.say(std::move(report));
}

Scene DraftAdvice::scene() const
{
    Scene scene = sceneOf(editor());
    const Findings& findings = m_check.steadyFindings();
    const CellSet given = scene.position.givens.filledCells();
    if (findings.candidates && m_showsCandidates && editor().tool() != regionTool)
        showCandidates(scene, *findings.candidates);
    if (const Diagnosis* several = diagnosis(); several && VerdictWords::pointsOut(*several))
        scene.shaded = several->differing;
    if (findings.needless && marksNeedless()) {
        scene.shaded = findings.needless->givens & given;
        light(scene, findings.needless->clues);
    }
    if (findings.clashing) {
        scene.flagged = findings.clashing->givens & given;
        light(scene, findings.clashing->clues);
    }
    if (m_mismatch && m_mismatch->suspects != scene.position.layout().cells()
        && m_corrected.empty())
        scene.shaded = m_mismatch->suspects;
    for (const Clue& cage : m_corrected)
        scene.shaded |= cage.area();
    return scene;
}

std::optional<Message> DraftAdvice::card(const std::function<void()>& openRules)
{
    if (m_obstacle && !m_corrected.empty())
        return Message{m_obstacle->tone, m_obstacle->title,
                       m_obstacle->body + '\n' + VerdictWords::ofCorrected(m_corrected)};
    if (m_obstacle || m_check.isBrief())
        return m_obstacle;
    Message card = VerdictWords::verdict(editor().draft(), m_check);
    const std::optional<PuzzleParts>& needless = m_check.findings().needless;
    if (asksAboutRules()) {
        askAboutRules(card, openRules);
    } else if (const Diagnosis* several = diagnosis()) {
        card.body = VerdictWords::of(*several);
        const QString label = tr("Add %n give&n(s)", nullptr, several->clues.filledCells().size());
        card.choices = {keyedChoice(label, [this] {
            // The card outlasts its diagnosis by a moment.
            if (const Diagnosis* current = m_check.isBrief() ? nullptr : diagnosis())
                m_board.edit([givens = current->clues](GridEditor& editor) { editor.add(givens); });
        })};
    } else if (editor().picture() && m_check.findings().has(Verdict::Unique)) {
        // Whoever brings a picture wants to play it, and not to hear which clues could go.
        card.body = VerdictWords::invitation(m_check.findings());
    } else if (m_check.question()) {
        card.choices = {{tr("Stop"), [this] { stop(); }}};
    } else if (m_check.wasStopped()) {
        card.choices = {keyedChoice(tr("Check agai&n"), [this] {
            m_check.restart();
            m_session.changes.announce();
        })};
    } else if (needless && !needless->empty()) {
        card.asides = {keyedChoice(marksNeedless() ? tr("U&nmark them") : tr("Poi&nt them out"),
                                   [this] { setNeedlessMarked(!marksNeedless()); })};
    }
    return card;
}

bool DraftAdvice::stop()
{
    if (!m_check.question() || m_check.isBrief())
        return false;
    m_check.stop();
    m_session.changes.announce();
    return true;
}

bool DraftAdvice::awaitsVerdict() const
{
    return m_check.isBrief() && m_check.question() == DraftCheck::Question::Verdict;
}

const GridEditor& DraftAdvice::editor() const
{
    return m_board.editor();
}

bool DraftAdvice::asksAboutRules() const
{
    const PictureCorrection& correction = m_board.correction();
    return !correction.suggestedRules().empty()
           || (correction.mayLackRules() && m_check.steadyFindings().has(Verdict::Several));
}

void DraftAdvice::askAboutRules(Message& card, const std::function<void()>& openRules)
{
    PictureCorrection& correction = m_board.correction();
    const std::vector<ClueKind> rules = correction.suggestedRules();
    card.body = VerdictWords::questionAbout(rules);
    const auto addRules = [this, rules] {
        m_board.edit([&rules](GridEditor& editor) { editor.setRules(rules, true); });
    };
    const auto decline = [this, &correction, rules] {
        if (rules.empty())
            correction.confirmRules();
        else
            correction.declineSuggestion();
        m_session.changes.announce();
    };
    card.choices = {keyedChoice(tr("&Yes"), rules.empty() ? openRules : addRules),
                    keyedChoice(tr("&No"), decline)};
}

const Diagnosis* DraftAdvice::diagnosis() const
{
    // More givens would make another puzzle of one that only lacks a rule.
    if (asksAboutRules())
        return nullptr;
    // While more clues than this are missing, the puzzle is probably still being typed.
    constexpr int fewClues = 3;
    const std::optional<Diagnosis>& found = m_check.steadyFindings().diagnosis;
    return found && (found->clues.filledCells().size() <= fewClues || editor().state().isComplete)
               ? &*found
               : nullptr;
}

} // namespace ninefold
