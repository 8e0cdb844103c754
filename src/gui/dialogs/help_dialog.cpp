#include "gui/dialogs/help_dialog.h"

#include "ui_help_dialog.h"

namespace ninefold {

HelpDialog::HelpDialog(QWidget* parent) : QDialog(parent)
{
    Ui::HelpDialog ui;
    ui.setupUi(this);
    const QString rules = tr("Fill the grid so that every row, column and 3×3 box holds each digit "
                             "from 1 to 9 once. You never need to guess, and your game is saved "
                             "with every move.");
    QString page = "<p>" + rules.toHtmlEscaped() + "</p><table cellpadding='4'>";
    for (const auto& [key, effect] : keys()) {
        page +=
            QString("<tr><td style='font-weight:600; white-space:nowrap'>%1</td><td>%2</td></tr>")
                .arg(key.toHtmlEscaped(), effect.toHtmlEscaped());
    }
    ui.text->document()->setDocumentMargin(12);
    ui.text->setHtml(page + "</table>");
}

QList<std::pair<QString, QString>> HelpDialog::keys()
{
    return {
        {"1 – 9", tr("Write in the current mode; the same digit again clears it")},
        {tr("Shift or Ctrl + digit"),
         tr("Note; with corner and center marks, Shift is corner and Ctrl center")},
        {tr("Ctrl + Shift + digit"), tr("Color")},
        {tr("Alt + digit"), tr("Highlight that digit everywhere")},
        {tr("Space"), tr("Next mode")},
        {"Z, X, C, V", tr("Digit, corner, center and color mode; these four keys go by position")},
        {"Delete, Backspace, 0", tr("Erase the digit, then the notes, then the color")},
        {tr("Arrows"), tr("Move; with Shift, extend the selection; with Ctrl, to an empty cell")},
        {"Ctrl + A", tr("Select all cells")},
        {"Enter", tr("Check; while a hint is open, apply it")},
        {"H, F2", tr("Hint; again for more")},
        {"Page Up, Page Down", tr("Back and forward in a hint or a walk-through")},
        {"Esc", tr("Close the hint, or deselect")},
        {"F", tr("Fill notes")},
        {"P", tr("Pause")},
        {"Ctrl + Z", tr("Undo")},
        {"Ctrl + Y, Ctrl + Shift + Z", tr("Redo")},
        {"Ctrl + N, E, U", tr("New game; enter a puzzle; unfinished games")},
        {"Ctrl + O, L, S, P", tr("Open a file; its list of puzzles; export; print")},
        {"Ctrl + C, V", tr("Copy the digits as a line; paste a puzzle")},
        {"Tab", tr("Leave the board for the panel")},
        {"Ctrl + ,", tr("Settings")},
        {"F1, F11, Ctrl + Q", tr("This help; full screen; quit")},
    };
}

} // namespace ninefold
