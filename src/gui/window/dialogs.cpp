#include "gui/window/dialogs.h"

#include "gui/activities/tutorial_activity.h"
#include "gui/activities/waiting_activity.h"
#include "gui/dialogs/help_dialog.h"
#include "gui/dialogs/settings_dialog.h"
#include "gui/print/print_dialog.h"
#include "gui/puzzles/exporter.h"
#include "gui/session/session.h"

#include <QFileDialog>

namespace ninefold {
namespace {

template <typename Dialog>
Dialog* opened(Dialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

void openHelp(Session& session, HelpDialog::Section section, QWidget* window)
{
    auto* dialog = new HelpDialog(session.document.position().layout(), section, window);
    QObject::connect(opened(dialog), &QDialog::accepted, window,
                     [&session] { TutorialActivity::open(session); });
}

void playAsList(Session& session, const PuzzleList& list, const QString& name)
{
    const auto makeAll = [list](const std::stop_token& stop) {
        Collection made;
        while (std::ssize(made.puzzles) < list.count && !stop.stop_requested())
            made.puzzles.push_back(
                list.at(static_cast<int>(made.puzzles.size()), stop).value_or(Puzzle()));
        return made;
    };
    session.activities
        .start<WaitingActivity>(WaitingActivity::For::Puzzle, Dialogs::tr("Making the puzzles…"))
        .run(makeAll, [&session, name](Collection made) {
            session.imports.takeText(std::move(made), name);
        });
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
        const auto cancel = [this] {
            m_exporter->cancel();
            m_session.notices.clear();
        };
        m_session.notices.say({.title = tr("Exporting…"), .choices = {{tr("Cancel"), cancel}}});
    });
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
    auto* dialog = new PrintDialog(
        {m_session.frontBoard().shown(), m_session.settings.get().noteStyle,
         imports.collection().puzzles, imports.collectionName(), startsOnCollection},
        m_session.settings, m_window);
    connect(opened(dialog), &PrintDialog::printed, this, [this](const QString& report) {
        m_session.notices.say({Message::Tone::Good, tr("Done"), report});
    });
    connect(dialog, &PrintDialog::playWanted, this,
            [this](const BookletRecipe& booklet, const QString& title) {
                //: As in "12 puzzles in the booklet".
                const QString name = title.isEmpty() ? tr("the booklet") : title;
                playAsList(m_session, NewPuzzles().list(booklet), name);
            });
    connect(dialog, &PrintDialog::exportWanted, this, [this](const BookletRecipe& booklet) {
        m_exporter->askToExport(NewPuzzles().list(booklet));
    });
}

void Dialogs::exportCollection()
{
    m_exporter->askToExport(PuzzleList::of(m_session.imports.collection().puzzles));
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
