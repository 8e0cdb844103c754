#include "gui/window/dialogs.h"

#include "gui/activities/tutorial_activity.h"
#include "gui/activities/waiting_activity.h"
#include "gui/dialogs/help_dialog.h"
#include "gui/dialogs/settings_dialog.h"
#include "gui/export/exporter.h"
#include "gui/kit/opened.h"
#include "gui/print/new_puzzles.h"
#include "gui/print/print_dialog.h"
#include "gui/session/session.h"

#include <QFileDialog>

namespace ninefold {
namespace {

void openHelp(Session& session, HelpDialog::Section section, QWidget* window)
{
    auto* dialog = new HelpDialog(session.document.position().layout(), section, window);
    QObject::connect(opened(dialog), &QDialog::accepted, window,
                     [&session] { TutorialActivity::open(session); });
}

} // namespace

Dialogs::Dialogs(Session& session, QWidget& window)
    : m_session(session), m_window(&window), m_exporter(new Exporter(&window))
{
    connect(m_exporter, &Exporter::succeeded, this, [this](const QString& report) {
        m_session.notices.say({Message::Tone::Good, tr("Done"), report});
    });
    connect(m_exporter, &Exporter::failed, this, [this](const QString& reason) {
        m_session.notices.say({Message::Tone::Bad, tr("Nothing was exported"), reason});
    });
    connect(m_exporter, &Exporter::becameSlow, this, [this] {
        const auto hide = [this] {
            m_exportCard.reset();
            m_session.changes.announce();
        };
        const Changes::Batch batch(m_session.changes);
        m_exportCard = {.title = tr("Exporting…"),
                        .choices = {exportCancelling(), {tr("Hide"), hide}}};
        m_session.notices.clear();
    });
    connect(m_exporter, &Exporter::wasBusy, this, [this] {
        m_session.notices.say({.tone = Message::Tone::Advice,
                               .title = tr("An export is still under way"),
                               .body = tr("The next one can begin once it has ended."),
                               .choices = {exportCancelling()}});
    });
}

std::optional<Message> Dialogs::exportCard() const
{
    return m_exporter->isSlow() ? m_exportCard : std::nullopt;
}

Message::Choice Dialogs::exportCancelling() const
{
    return {tr("Cancel export"), [this] {
                const Changes::Batch batch(m_session.changes);
                m_exporter->cancel();
                m_session.notices.clear();
            }};
}

void Dialogs::chooseFile()
{
    const QString folder = QFileInfo(m_session.settings.get().recentFiles.value(0)).path();
    // No filter: the reader goes by content, and puzzles come under any name.
    auto* dialog = new QFileDialog(m_window, tr("Open a Puzzle or a Picture"), folder);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(opened(dialog), &QFileDialog::fileSelected, &m_session.imports,
            &PuzzleImport::loadFile);
}

void Dialogs::showPrint(bool startsOnCollection)
{
    const PuzzleImport& imports = m_session.imports;
    const std::optional<ListPlace> place =
        m_session.navigation.page() == PageName::Make ? std::nullopt : imports.placeInList();
    auto* dialog =
        new PrintDialog({m_session.frontBoard().shown(), m_session.settings.get().noteStyle,
                         imports.collection().puzzles, imports.collectionName(), startsOnCollection,
                         playedBooklet().code, place ? place->number : 1},
                        m_session.settings, m_window);
    connect(opened(dialog), &PrintDialog::printed, this, [this](const QString& report) {
        m_session.notices.say({Message::Tone::Good, tr("Done"), report});
    });
    connect(dialog, &PrintDialog::playWanted, this, &Dialogs::play);
    connect(dialog, &PrintDialog::exportWanted, this,
            [this, dialog](const BookletRecipe& booklet, const QString& title) {
                PuzzleList list = NewPuzzles().list(booklet);
                list.title = title;
                m_exporter->askToExport(list, dialog);
            });
}

void Dialogs::play(const BookletRecipe& booklet, const QString& title)
{
    const auto makeAll = [list = NewPuzzles().list(booklet)](const std::stop_token& stop) {
        Collection made;
        while (std::ssize(made.puzzles) < list.count && !stop.stop_requested())
            made.puzzles.push_back(
                list.at(static_cast<int>(made.puzzles.size()), stop).value_or(Puzzle()));
        return made;
    };
    m_session.activities
        .start<WaitingActivity>(WaitingActivity::For::Puzzle, tr("Making the puzzles…"))
        .run(makeAll, [this, code = booklet.code(), title](Collection made) {
            // A single puzzle goes to the board, and leaves the last list as it is.
            const bool isList = made.puzzles.size() > 1;
            //: As in "12 puzzles in the booklet".
            m_session.imports.takeText(std::move(made),
                                       title.isEmpty() ? tr("the booklet") : title);
            if (isList)
                m_played = {m_session.imports.sharedCollection(), code, title};
        });
}

Dialogs::PlayedBooklet Dialogs::playedBooklet() const
{
    return m_played.list.lock() == m_session.imports.sharedCollection() ? m_played
                                                                        : PlayedBooklet();
}

void Dialogs::exportCollection()
{
    const PlayedBooklet booklet = playedBooklet();
    PuzzleList list = PuzzleList::of(m_session.imports.collection().puzzles);
    if (!booklet.code.isEmpty()) {
        list.bookletCode = booklet.code;
        list.title = booklet.title;
    }
    m_exporter->askToExport(list);
}

void Dialogs::showSettings()
{
    opened(new SettingsDialog(m_session.settings, m_window));
}

void Dialogs::showHelp()
{
    openHelp(m_session, HelpDialog::Section::RulesAndKeys, m_window);
}

void Dialogs::showAbout()
{
    openHelp(m_session, HelpDialog::Section::About, m_window);
}

} // namespace ninefold
