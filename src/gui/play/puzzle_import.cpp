#include "gui/play/puzzle_import.h"

#include "gui/activities/waiting_activity.h"
#include "gui/make/verdict_words.h"
#include "gui/session/session.h"
#include "render/art/setter_art.h"
#include "storage/days.h"
#include "text/reading/reading.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace ninefold {

PuzzleImport::PuzzleImport(Session& session) : m_session(session)
{
    connect(&session.document, &Document::aboutToChange, this, [this] { m_isUntouched = false; });
}

void PuzzleImport::load(ImportWork work)
{
    m_session.activities.start<WaitingActivity>(WaitingActivity::For::Puzzle, tr("Reading…"))
        .run(std::move(work), [this](Import found) {
            if (found.text && !found.path.isEmpty())
                remember(found.path);
            m_session.frontBoard().take(std::move(found));
        });
}

void PuzzleImport::open(Import found)
{
    if (found.picture)
        takePicture(*found.picture);
    else if (found.isBookletCode)
        m_session.notices.say({.title = tr("That is the code of a booklet"),
                               .body = tr("Choose Print, then “A booklet”, and paste it there to "
                                          "print or play its puzzles.")});
    else
        takeText(std::move(found.text), QFileInfo(found.path).fileName());
}

void PuzzleImport::remember(const QString& path)
{
    constexpr qsizetype mostRecentFiles = 8;
    QStringList files = m_session.settings.get().recentFiles;
    files.removeAll(path);
    files.prepend(path);
    m_session.settings.set(&Preferences::recentFiles, files.mid(0, mostRecentFiles));
}

void PuzzleImport::takePicture(const PictureResult& result)
{
    if (result) {
        m_session.navigation.show(PageName::Make, *result);
        return;
    }
    Message refusal{Message::Tone::Bad, tr("No puzzle was loaded"), result.error().reason};
    if (const std::optional<PictureReading>& unread = result.error().unread)
        refusal.choices = {mending(tr("Point out the grid…"), *unread)};
    m_session.notices.say(std::move(refusal));
}

void PuzzleImport::takeText(ReadResult result, const QString& name)
{
    if (!result) {
        Message refusal{Message::Tone::Bad, tr("No puzzle was loaded"),
                        Reading::refusal(result.error())};
        if (result.error().draft)
            refusal.choices = {mending(tr("Fix it…"), result.error())};
        if (result.error().code == ReadError::Code::ShortLink)
            refusal.choices = {{tr("Copy that address"), [this, address = result.error().detail] {
                                    QGuiApplication::clipboard()->setText(address);
                                    m_session.notices.say(
                                        {Message::Tone::Good, tr("Copied"),
                                         tr("Open it in a browser, copy all the text that it "
                                            "shows, and paste that here.")});
                                }}};
        m_session.notices.say(std::move(refusal));
    } else if (result->puzzles.size() == 1 && result->skipped.empty()) {
        play(result->puzzles.front());
    } else {
        m_collection = std::make_shared<Collection>(std::move(*result));
        m_collectionName = name;
        m_listed.clear();
        m_session.navigation.show(PageName::New, OpenedList());
    }
}

bool PuzzleImport::play(const Puzzle& puzzle)
{
    const Changes::Batch batch(m_session.changes);
    if (const QString broken = Reading::brokenRule(puzzle.givens()); !broken.isEmpty()) {
        m_session.notices.say(refusalOf(puzzle, broken));
        return false;
    }
    if (!art::canBeDrawn(puzzle.givens().layout())) {
        m_session.notices.say(
            {Message::Tone::Bad, tr("No puzzle was loaded"), Reading::tooMuchToPaint()});
        return false;
    }
    if (puzzle.position().hasProgress() || !resume(puzzle.givens())) {
        Game game = newGame(puzzle.position(), Origin::Brought, today());
        game.title = puzzle.title().toStdString();
        game.author = puzzle.author().toStdString();
        m_session.games.play(std::move(game));
        m_isUntouched = true;
    }
    return true;
}

bool PuzzleImport::resume(const Grid& givens)
{
    Document& document = m_session.document;
    const bool isAtBoard =
        document.game().givens == givens && !document.isComplete() && !document.game().isTrial;
    const auto id =
        isAtBoard ? document.game().id : m_session.autosave.store().unfinishedWith(givens);
    if (!id || !m_session.games.resume(*id))
        return false;
    if (document.position().hasProgress()) {
        m_session.notices.say(
            {.title = tr("You have already started this puzzle"),
             .body = tr("Here is your game, as you left it."),
             .choices = {{tr("Start over"), [&document] { document.restart(); }}}});
    }
    return true;
}

void PuzzleImport::playFromList(int index)
{
    const Changes::Batch batch(m_session.changes);
    m_nextInList = index + 1;
    if (play(m_collection->puzzles.at(static_cast<std::size_t>(index))))
        m_listed[m_session.document.game().id] = index;
}

bool PuzzleImport::playNextInList()
{
    const std::optional<ListPlace> place = placeInList();
    if (!place || m_nextInList >= place->count)
        return false;
    playFromList(m_nextInList);
    return true;
}

std::optional<ListPlace> PuzzleImport::placeInList() const
{
    const auto found = m_listed.find(m_session.document.game().id);
    if (found == m_listed.end())
        return std::nullopt;
    return ListPlace{found->second + 1, static_cast<int>(m_collection->puzzles.size())};
}

bool PuzzleImport::takeBackUnsolvable()
{
    Message refusal = withoutSolution();
    const GameId id = m_session.document.game().id;
    // Whoever has turned to something else is not pulled away from it.
    if (!m_isUntouched || !m_session.activities.allows(Permit::Write) || !m_session.games.goBack())
        return false;
    m_session.autosave.remove({id});
    m_session.notices.say(std::move(refusal));
    return true;
}

Message PuzzleImport::withoutSolution()
{
    const Puzzle puzzle = m_session.document.puzzle();
    const std::optional<SumMismatch> mismatch = sumMismatchOf(puzzle.givens().layout());
    return refusalOf(puzzle, mismatch ? VerdictWords::of(*mismatch, puzzle.givens().layout())
                                      : tr("No digit is repeated, but the grid cannot be "
                                           "completed. Check that it was copied correctly."));
}

Message PuzzleImport::refusalOf(const Puzzle& puzzle, const QString& reason)
{
    return {Message::Tone::Bad,
            tr("That puzzle has no solution"),
            reason,
            {mending(tr("Fix it…"), puzzle)}};
}

Message::Choice PuzzleImport::mending(const QString& label, PageTopic what)
{
    return {label,
            [this, what = std::move(what)] { m_session.navigation.show(PageName::Make, what); }};
}

} // namespace ninefold
