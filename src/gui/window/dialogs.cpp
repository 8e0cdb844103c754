#include "gui/window/dialogs.h"

#include "gui/dialogs/help_dialog.h"
#include "gui/dialogs/settings_dialog.h"
#include "gui/dialogs/shelf_dialog.h"
#include "gui/dialogs/statistics_dialog.h"
#include "gui/learn/learn_dialog.h"
#include "gui/play/controllers.h"
#include "gui/print/print_dialog.h"
#include "gui/puzzles/collection_dialog.h"
#include "gui/puzzles/entry_dialog.h"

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

Dialogs::Dialogs(Session& session, Controllers& controllers, QWidget& window)
    : m_session(session), m_controllers(controllers), m_window(&window)
{
    const Loader* loader = &controllers.loader;
    connect(loader, &Loader::collectionLoaded, this, &Dialogs::showCollection);
    connect(loader, &Loader::mendingOfGivensWanted, this,
            [this](const Grid& givens) { showEntry()->mend(givens); });
    connect(loader, &Loader::mendingOfTextWanted, this,
            [this](const ReadError& error) { showEntry()->mend(error); });
    connect(&controllers.tutor, &Tutor::lessonWanted, this,
            [this](Technique technique) { showLessons()->showTechnique(technique); });
}

void Dialogs::chooseFile()
{
    const QString folder = QFileInfo(Loader::recentFiles().value(0)).path();
    // No filter: the reader goes by content, and puzzles come under any name.
    auto* dialog = new QFileDialog(m_window, tr("Open a Puzzle"), folder);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(opened(dialog), &QFileDialog::fileSelected, &m_controllers.loader, &Loader::loadFile);
}

EntryDialog* Dialogs::showEntry()
{
    auto* dialog = opened(new EntryDialog(m_window));
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_controllers.loader.play(Puzzle(dialog->givens())); });
    return dialog;
}

void Dialogs::showCollection()
{
    Loader& loader = m_controllers.loader;
    const auto isSolved = [solved = m_session.keeper.store().solvedPuzzles()](const Grid& givens) {
        return solved.contains(givens);
    };
    auto* dialog = opened(
        new CollectionDialog(loader.collection(), loader.collectionName(), isSolved, m_window));
    connect(dialog, &QDialog::accepted, this,
            [&loader, dialog] { loader.play(dialog->chosenPuzzle()); });
    connect(dialog, &CollectionDialog::printRequested, this, [this, dialog] {
        dialog->reject();
        showPrint();
    });
}

LearnDialog* Dialogs::showLessons()
{
    auto* dialog = opened(new LearnDialog(m_window));
    connect(dialog, &LearnDialog::practiceRequested, this,
            [this](Technique technique) { m_controllers.dealer.dealPractice(technique); });
    return dialog;
}

void Dialogs::showShelf()
{
    auto* dialog =
        new ShelfDialog(m_session.keeper.store(), m_session.document.game().id, m_window);
    connect(opened(dialog), &ShelfDialog::chosen, this, [this](GameId id) {
        if (!m_session.keeper.resume(id))
            m_session.messages.say(this, {Message::Tone::Bad, tr("That game is gone"),
                                          tr("It was deleted in another window.")});
    });
}

void Dialogs::showPrint()
{
    const Loader& loader = m_controllers.loader;
    auto* dialog =
        new PrintDialog({m_session.document.position(), m_session.settings.get().noteStyle,
                         loader.collection().puzzles, loader.collectionName()},
                        m_window);
    connect(opened(dialog), &PrintDialog::printed, this, [this](const QString& report) {
        m_session.messages.say(this, {Message::Tone::Good, tr("Done"), report});
    });
}

void Dialogs::showStatistics()
{
    const Level level = m_session.document.game().level.value_or(m_session.settings.get().level);
    opened(new StatisticsDialog(m_session.keeper.store().plays(), level, m_window));
}

void Dialogs::showSettings()
{
    opened(new SettingsDialog(m_session.settings, m_window));
}

void Dialogs::showHelp()
{
    opened(new HelpDialog(m_window));
}

void Dialogs::showAbout()
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Ninefold"),
                                "Ninefold " + QCoreApplication::applicationVersion(),
                                QMessageBox::Close, m_window);
    box->setIconPixmap(m_window->windowIcon().pixmap(64));
    box->setInformativeText(tr("A calm Sudoku game that teaches. It works offline, and your games "
                               "stay on this computer. Free software under the MIT license."));
    opened(box);
}

} // namespace ninefold
