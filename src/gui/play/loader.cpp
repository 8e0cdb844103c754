#include "gui/play/loader.h"

#include "core/rules.h"
#include "gui/play/session.h"
#include "storage/days.h"
#include "text/names.h"
#include "text/reading/reading.h"

#include <QFileInfo>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

namespace ninefold {
namespace {

constexpr auto recentFilesKey = "files/recent";

void remember(const QString& path)
{
    constexpr qsizetype mostRecentFiles = 8;
    QStringList files = Loader::recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentFilesKey, files.mid(0, mostRecentFiles));
}

ReadResult readEither(const QString& text, const QString& html, const std::stop_token& stop)
{
    ReadResult plain = readText(text, BadEntries::Skip, stop);
    // A table copied from a web page keeps its empty cells only as HTML.
    if (!plain && !html.isEmpty()) {
        if (ReadResult marked = readText(html, BadEntries::Skip, stop))
            return marked;
    }
    return plain;
}

} // namespace

Loader::Loader(Session& session) : m_session(session)
{
    connect(&session.document, &Document::opened, this, [this] {
        m_job.cancel();
        m_session.messages.withdraw(this);
        m_replaced.reset();
        setPlace(std::nullopt);
    });
}

void Loader::load(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    if (!urls.isEmpty() && urls.first().isLocalFile())
        loadFile(urls.first().toLocalFile());
    else
        read(std::bind_front(readEither, data.text(), data.html()), {},
             qvariant_cast<QImage>(data.imageData()));
}

void Loader::loadFile(const QString& path)
{
    read([path](const std::stop_token& stop) { return readFile(path, BadEntries::Skip, stop); },
         QFileInfo(path).absoluteFilePath());
}

void Loader::loadArgument(const QString& argument)
{
    if (const QUrl url(argument); url.isLocalFile()) {
        loadFile(url.toLocalFile());
    } else if (QFileInfo::exists(argument)) {
        loadFile(argument);
    } else {
        read([argument](const std::stop_token& stop) {
            return readArgument(argument, BadEntries::Skip, stop);
        });
    }
}

void Loader::read(std::function<ReadResult(const std::stop_token&)> reading, const QString& path,
                  const QImage& picture)
{
    sayReading();
    m_job.start(std::move(reading), [this, path, picture](ReadResult result) {
        m_session.messages.withdraw(this);
        if (result && !path.isEmpty())
            remember(path);
        if (!result && !picture.isNull())
            readPicture([picture] { return PictureReader::read(picture); });
        else if (!result && result.error().code == ReadError::Code::Picture && !path.isEmpty())
            readPicture([path] { return PictureReader::readFile(path); });
        else
            take(std::move(result), QFileInfo(path).fileName());
    });
}

void Loader::readPicture(std::function<PictureResult()> reading)
{
    sayReading();
    const auto show = [this](const PictureResult& result) {
        m_session.messages.withdraw(this);
        if (result) {
            emit pictureRead(*result);
            return;
        }
        Message refusal{Message::Tone::Bad, tr("No puzzle was loaded"), result.error().reason};
        if (const std::optional<PictureReading>& unread = result.error().unread)
            refusal.choices = {
                {tr("Point out the grid…"), [this, shown = *unread] { emit pictureRead(shown); }}};
        m_session.messages.say(this, std::move(refusal));
    };
    m_job.start(
        [reading = std::move(reading)](const std::stop_token& /*stop*/) { return reading(); },
        show);
}

void Loader::sayReading()
{
    // The card of a pause would hide the way to cancel.
    m_session.clock.setPaused(false);
    m_session.messages.sayWaiting(this, tr("Reading…"), [this] { m_job.cancel(); });
}

void Loader::take(ReadResult result, const QString& name)
{
    if (!result) {
        const ReadError& error = result.error();
        const std::function<void()> fix = [this, error] { emit mendingOfTextWanted(error); };
        refuse(tr("No puzzle was loaded"), Reading::error(error), error.draft ? fix : nullptr);
    } else if (result->puzzles.size() == 1 && result->skipped.empty()) {
        play(result->puzzles.front());
    } else {
        m_collection = std::move(*result);
        m_collectionName = name;
        setPlace(std::nullopt);
        emit collectionLoaded();
    }
}

bool Loader::play(const Puzzle& puzzle)
{
    if (const auto clash = firstClash(puzzle.givens())) {
        refuseGivens(puzzle.givens(), Names::clash(puzzle.givens().layout(), *clash));
        return false;
    }
    if (puzzle.position().hasProgress() || !resume(puzzle.givens())) {
        Game replaced = m_session.document.game();
        const auto place = m_place;
        Game game = newGame(puzzle.position(), Origin::Brought, today());
        game.title = puzzle.title().toStdString();
        m_session.autosave.play(std::move(game));
        m_replaced = {std::move(replaced), place};
    }
    return true;
}

bool Loader::resume(const Grid& givens)
{
    Document& document = m_session.document;
    const bool isAtBoard = document.game().givens == givens && !document.isComplete();
    const auto id =
        isAtBoard ? document.game().id : m_session.autosave.store().unfinishedWith(givens);
    if (!id || !m_session.autosave.resume(*id))
        return false;
    if (document.position().hasProgress()) {
        m_session.messages.say(
            this, {.title = tr("You have already started this puzzle"),
                   .body = tr("Here is your game, as you left it."),
                   .choices = {{tr("Start over"), [&document] { document.restart(); }}}});
    }
    return true;
}

void Loader::playFromList(int index)
{
    const std::vector<Puzzle>& puzzles = m_collection.puzzles;
    m_nextInList = index + 1;
    if (play(puzzles.at(static_cast<std::size_t>(index))))
        setPlace(ListPlace{index + 1, static_cast<int>(puzzles.size())});
}

bool Loader::playNextInList()
{
    if (!m_place || m_nextInList >= m_place->count)
        return false;
    playFromList(m_nextInList);
    return true;
}

void Loader::setPlace(std::optional<ListPlace> place)
{
    if (std::exchange(m_place, place) != place)
        emit placeChanged();
}

void Loader::refuseUnsolvable()
{
    const Grid givens = m_session.document.game().givens;
    const GameId id = m_session.document.game().id;
    if (const auto replaced = std::exchange(m_replaced, std::nullopt)) {
        // A game that was only glanced at has been erased.
        if (!m_session.autosave.resume(replaced->game.id))
            m_session.autosave.play(replaced->game);
        m_session.autosave.remove({id});
        setPlace(replaced->place);
    }
    refuseGivens(givens, tr("No digit is repeated, but the grid cannot be completed. Check that "
                            "it was copied correctly."));
}

void Loader::refuseGivens(const Grid& givens, const QString& reason)
{
    refuse(tr("That puzzle has no solution"), reason,
           [this, givens] { emit mendingOfGivensWanted(givens); });
}

void Loader::refuse(const QString& title, const QString& reason, std::function<void()> fix)
{
    Message message{Message::Tone::Bad, title, reason};
    if (fix)
        message.choices = {{tr("Fix it…"), std::move(fix)}};
    // The card of a pause would hide the reason.
    m_session.clock.setPaused(false);
    m_session.messages.say(this, std::move(message));
}

QStringList Loader::recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

} // namespace ninefold
