#include "gui/window/dialogs.h"

#include "gui/activities/tutorial_activity.h"
#include "gui/dialogs/help_dialog.h"
#include "gui/dialogs/settings_dialog.h"
#include "gui/print/print_dialog.h"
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

} // namespace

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
