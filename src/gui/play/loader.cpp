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

ReadResult readTextOf(const QMimeData& data)
{
    ReadResult plain = readText(data.text(), BadEntries::Skip);
    // A table copied from a web page keeps its empty cells only as HTML.
    if (!plain && data.hasHtml()) {
        if (ReadResult marked = readText(data.html(), BadEntries::Skip))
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
    });
}

void Loader::load(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    if (!urls.isEmpty() && urls.first().isLocalFile())
        loadFile(urls.first().toLocalFile());
    else if (!data.hasText() && data.hasImage())
        take(ReadError{.code = ReadError::Code::Picture, .detail = "PNG"}, {});
    else
        take(readTextOf(data), {});
}

void Loader::loadFile(const QString& path)
{
    m_session.messages.sayWaiting(this, tr("Reading the file…"), [this] { m_job.cancel(); });
    m_job.start([path](std::stop_token stop) { return readFile(path, BadEntries::Skip, stop); },
                [this, file = QFileInfo(path)](ReadResult result) {
                    m_session.messages.withdraw(this);
                    if (result)
                        remember(file.absoluteFilePath());
                    take(std::move(result), file.fileName());
                });
}

void Loader::loadArgument(const QString& argument)
{
    if (const QUrl url(argument); url.isLocalFile())
        loadFile(url.toLocalFile());
    else if (QFileInfo::exists(argument))
        loadFile(argument);
    else
        take(readArgument(argument, BadEntries::Skip), {});
}

void Loader::take(ReadResult result, const QString& name)
{
    if (!result) {
        const ReadError& error = result.error();
        const std::function<void()> mend = [this, error] { emit mendingOfTextWanted(error); };
        refuse(tr("No puzzle was loaded"), Reading::error(error), error.draft ? mend : nullptr);
    } else if (result->puzzles.size() == 1 && result->skipped.empty()) {
        play(result->puzzles.front());
    } else {
        m_collection = std::move(*result);
        m_collectionName = name;
        emit collectionLoaded();
    }
}

void Loader::play(const Puzzle& puzzle)
{
    const Grid& givens = puzzle.givens();
    const auto mend = [this, givens] { emit mendingOfGivensWanted(givens); };
    if (const auto clash = firstClash(givens)) {
        refuse(tr("That puzzle has no solution"), Names::clash(*clash), mend);
    } else if (!Judge::of(givens)) {
        refuse(tr("That puzzle has no solution"),
               tr("No two digits clash, but the grid cannot be completed. One of them may have "
                  "been copied wrongly."),
               mend);
    } else {
        Game game = newGame(puzzle.position(), Origin::Brought, today());
        game.title = puzzle.title().toStdString();
        m_session.keeper.play(std::move(game));
    }
}

void Loader::refuse(const QString& title, const QString& reason, std::function<void()> mend)
{
    Message message{Message::Tone::Bad, title, reason};
    if (mend)
        message.choices = {{tr("Mend it…"), std::move(mend)}};
    // The card of a pause would hide the reason.
    m_session.clock.setPaused(false);
    m_session.messages.say(this, std::move(message));
}

QStringList Loader::recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

} // namespace ninefold
