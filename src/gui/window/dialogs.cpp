#include "gui/window/dialogs.h"

#include "gui/activities/lesson_activity.h"
#include "gui/dialogs/help_dialog.h"
#include "gui/dialogs/settings_dialog.h"
#include "gui/print/print_dialog.h"
#include "gui/session/session.h"
#include "render/bundle.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace ninefold {
namespace {

template <typename Dialog>
Dialog* opened(Dialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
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
        {m_session.frontBoard().shown().position(), m_session.settings.get().noteStyle,
         imports.collection().puzzles, imports.collectionName(), startsOnCollection},
        m_window);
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
    auto* dialog = new HelpDialog(m_session.document.position().layout(), m_window);
    connect(opened(dialog), &QDialog::accepted, this, [this] { LessonActivity::open(m_session); });
}

void Dialogs::showAbout()
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Ninefold"),
                                "Ninefold " + QCoreApplication::applicationVersion(),
                                QMessageBox::Close, m_window);
    box->setIconPixmap(m_window->windowIcon().pixmap(64));
    box->setInformativeText(tr("A calm Sudoku game that teaches. It works offline, and your games "
                               "stay on this computer. Free software under the MIT license."));
    box->setDetailedText(bundledNotices());
    opened(box);
}

} // namespace ninefold
