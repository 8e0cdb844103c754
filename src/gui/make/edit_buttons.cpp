#include "gui/make/edit_buttons.h"

#include "gui/keys.h"
#include "gui/make/clue_tool.h"
#include "gui/make/draft_board.h"
#include "gui/make/tool_words.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ninefold {

EditButtons::EditButtons(Group group, DraftBoard& board, QWidget* parent)
    : QWidget(parent), m_board(board), m_rows(new QVBoxLayout(this))
{
    m_rows->setContentsMargins({});
    if (group == Group::Typing) {
        addTypingButtons();
    } else {
        addShiftButtons();
        addPictureButtons();
    }
}

void EditButtons::arrange(const PanelMetrics& metrics)
{
    for (QBoxLayout* layout : findChildren<QBoxLayout*>())
        layout->setSpacing(metrics.gap());
    for (const Entry& entry : m_entries)
        fit(*entry.button, metrics.tall(37));
}

void EditButtons::showState()
{
    if (m_place)
        m_place->setText(ToolWords::placing(m_board.editor().state()));
    bool showsAny = false;
    for (const auto& [button, isShown, isEnabled] : m_entries) {
        const bool isUsable = isShown() && (!isEnabled || isEnabled());
        if (!isUsable && button->hasFocus())
            emit focusReleased();
        button->setVisible(isShown());
        button->setEnabled(isUsable);
        showsAny = showsAny || isShown();
    }
    setVisible(showsAny);
}

void EditButtons::fit(QPushButton& button, int height)
{
    button.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button.setFixedHeight(height);
    button.setMinimumWidth(button.fontMetrics().size(Qt::TextShowMnemonic, button.text()).width()
                           + 10);
}

void EditButtons::addTypingButtons()
{
    const Tool& tool = m_board.editor().state().tool;
    const auto typesNumbers = [&tool] {
        const auto* kind = std::get_if<ClueKind>(&tool);
        return kind && takesValue(*kind) && isSetByFigures(*kind);
    };
    const auto always = [] { return true; };
    addRow();
    add("zero", "0", [this] { m_board.type({}); }, typesNumbers);
    add(
        "blank", tr("Blank"), [this] { m_board.edit(&GridEditor::typeBlank); },
        [&tool] { return std::holds_alternative<CellTool>(tool); });
    add(
        "draftUndo", tr("Undo"), [this] { m_board.undo(); }, always,
        [this] { return m_board.allows(FrontBoard::Use::Undo); });
    add(
        "draftRedo", tr("Redo"), [this] { m_board.redo(); }, always,
        [this] { return m_board.allows(FrontBoard::Use::Redo); });
    add("draftErase", tr("Erase"), [this] { m_board.erase(); }, always);
}

void EditButtons::addShiftButtons()
{
    const GridEditor& editor = m_board.editor();
    // Clues would not move with the digits.
    const auto typesLine = [&editor] {
        return editor.tool() == digitTool && !editor.picture()
               && std::ranges::all_of(editor.draft().clues(), std::ranges::empty, &Clue::cells);
    };
    addRow();
    add(
        "insertCell", tr("&Insert cell"), [this] { m_board.edit(&GridEditor::insertCell); },
        typesLine)
        ->setToolTip(tr("Insert a blank at the cursor, and shift the later cells forward"));
    add(
        "removeCell", tr("Rem&ove cell"), [this] { m_board.edit(&GridEditor::removeCell); },
        typesLine)
        ->setToolTip(tr("Remove the cell at the cursor, and shift the later cells back"));
    m_place = add(
        "place", {}, [this] { m_board.useClueTool(&ClueTool::place); },
        [this, &editor] {
            // The cards need its room while a picture is checked.
            return !ToolWords::placing(editor.state()).isEmpty()
                   && m_board.correction().doubtful().empty();
        });
}

void EditButtons::addPictureButtons()
{
    const GridEditor& editor = m_board.editor();
    const PictureCorrection& correction = m_board.correction();
    const auto addWithKey = [&](const char* name, const QString& label, Qt::Key key,
                                const QString& tip, std::function<void()> act,
                                const Condition& isOfUse = {}) {
        const auto isShown = [&editor, &correction, isOfUse] {
            // The tools of other clues have keys of their own.
            const bool corrects =
                std::holds_alternative<CellTool>(editor.tool()) || editor.tool() == cageTool;
            return editor.picture() && (corrects || correction.isMovingCorners())
                   && (!isOfUse || isOfUse());
        };
        QPushButton* button = add(name, label, std::move(act), isShown);
        button->setShortcut(key);
        button->setToolTip(tip);
    };
    addRow();
    addWithKey(
        "nextDoubt", tr("Next to check (N)"), Qt::Key_N,
        tr("Go to the next cell that may be misread"), [this] { m_board.goToNextDoubt(); },
        [&correction] { return !correction.doubtful().empty(); });
    addWithKey("turn", tr("Turn (T)"), Qt::Key_T,
               tr("Turn the picture clockwise, and read it again"),
               [this] { m_board.turnPicture(); });
    addRow();
    addWithKey("switchRole", tr("Given/entry (G)"), Qt::Key_G,
               tr("Switch the selected digits between givens and your own entries"),
               [this] { m_board.edit(&GridEditor::switchRoles); });
    addWithKey("corners", tr("Corners (C)"), Qt::Key_C,
               tr("Point out where the grid is, and read it again"),
               [this] { m_board.toggleCorners(); });
}

void EditButtons::addRow()
{
    m_lastRow = new QHBoxLayout;
    m_rows->addLayout(m_lastRow);
}

QPushButton* EditButtons::add(const char* name, const QString& label, std::function<void()> act,
                              Condition isShown, Condition isEnabled)
{
    auto* button = new QPushButton(label, this);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, std::move(act));
    m_lastRow->addWidget(button, 1);
    m_entries.push_back({button, std::move(isShown), std::move(isEnabled)});
    return button;
}

} // namespace ninefold
