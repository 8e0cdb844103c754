#include "gui/make/make_menus.h"

#include "gui/kit/opened.h"
#include "gui/make/draft_board.h"
#include "gui/make/drafts_dialog.h"
#include "gui/make/heading_dialog.h"
#include "gui/make/tool_words.h"
#include "gui/session/session.h"
#include "text/names.h"

#include <QMenu>

namespace ninefold {
namespace {

/// The names of clues and levels have no mnemonic, so each gets the first letter that is free.
QString withMnemonic(QString label, const QMenu& menu)
{
    for (qsizetype place = 0; place < label.size() && !label.contains(u'&'); ++place) {
        const QString marked = QString(u'&') + label[place];
        const auto hasIt = [&marked](const QAction* other) {
            return other->text().contains(marked, Qt::CaseInsensitive);
        };
        if (label[place].script() == QChar::Script_Latin
            && std::ranges::none_of(menu.actions(), hasIt))
            label.insert(place, u'&');
    }
    return label;
}

} // namespace

MakeMenus::MakeMenus(Session& session, QWidget* panel)
    : QObject(panel), m_session(session), m_board(session.draftBoard()), m_panel(panel),
      m_rules(new QMenu(panel)), m_assist(new QMenu(panel)), m_drafts(new QMenu(panel))
{
    addRules();
    addAssist();
    addDrafts();
    addToolKeys();
}

void MakeMenus::showState()
{
    for (const std::function<void()>& update : m_updates)
        update();
}

void MakeMenus::addRules()
{
    using enum ClueShape;
    addTool(*m_rules, digitTool, Qt::ALT | Qt::Key_D);
    addTool(*m_rules, cageTool, Qt::ALT | Qt::Key_C);
    addTool(*m_rules, regionTool, Qt::ALT | Qt::Key_R);
    QAction* separator = m_rules->addSeparator();
    connect(m_rules, &QMenu::aboutToShow, this, [this, separator] { listUsedTools(separator); });
    const std::vector<std::pair<QString, std::vector<ClueShape>>> groups{
        {tr("&Lines"), {Line, Arrow}},
        {tr("&Between Cells"), {Edge, Corner}},
        {tr("In a &Cell"), {ClueShape::Cell}},
        {tr("&Areas"), {Area, TwinAreas}},
        {tr("&Outside the Board"), {Outside, OutsideDiagonal}}};
    for (const auto& [title, shapes] : groups) {
        QMenu* menu = m_rules->addMenu(title);
        for (const ClueKind kind : allClueKinds) {
            if (Tool(kind) != cageTool && std::ranges::count(shapes, shapeOf(kind)) > 0)
                addTool(*menu, kind);
        }
    }
    QMenu* board = m_rules->addMenu(tr("&Whole Board"));
    addBoardRule(*board, tr("Both diagonals"),
                 {ClueKind::FallingDiagonal, ClueKind::RisingDiagonal});
    for (const ClueKind kind : allClueKinds) {
        if (shapeOf(kind) == Board)
            addBoardRule(*board, ToolWords::name(kind), {kind});
    }
}

void MakeMenus::listUsedTools(QAction* before)
{
    qDeleteAll(std::exchange(m_usedTools, {}));
    for (const Tool tool : m_board.editor().usedTools()) {
        if (std::holds_alternative<CellTool>(tool) || tool == cageTool)
            continue;
        m_usedTools << new QAction(ToolWords::name(tool), this);
        connect(m_usedTools.last(), &QAction::triggered,
                m_rules->findChild<QAction*>(keywordOf(tool)), &QAction::trigger);
    }
    m_rules->insertActions(before, m_usedTools);
}

void MakeMenus::addTool(QMenu& menu, Tool tool, const QKeySequence& key)
{
    QAction* action = add(
        menu, keywordOf(tool), ToolWords::name(tool),
        [this, tool] { m_board.edit([tool](GridEditor& editor) { editor.setTool(tool); }); }, key);
    if (const auto* kind = std::get_if<ClueKind>(&tool))
        action->setToolTip(ClueNames::ruleOf(*Layout::classic(), *kind));
}

void MakeMenus::addBoardRule(QMenu& menu, const QString& label, const std::vector<ClueKind>& kinds)
{
    const Draft& draft = m_board.editor().draft();
    const auto applies = [&draft, kinds] {
        return std::ranges::all_of(kinds, std::bind_front(&Draft::has, &draft));
    };
    const auto toggle = [this, kinds, applies] {
        m_board.edit([&](GridEditor& editor) { editor.setRules(kinds, !applies()); });
    };
    const ClueKind first = kinds.front();
    const QString name = QString::fromUtf8(kinds.size() == 1 ? idOf(first) : idOf(ruleOf(first)));
    QAction* action = add(menu, name, label, toggle, {}, applies);
    m_updates.emplace_back([action, &draft, first] { action->setEnabled(draft.allows(first)); });
}

void MakeMenus::addAssist()
{
    DraftAdvice& advice = m_board.advice();
    add(
        *m_assist, "possibleDigits", tr("Show the &Possible Digits"),
        [&advice] { advice.setCandidatesShown(!advice.showsCandidates()); }, Qt::ALT | Qt::Key_B,
        [&advice] { return advice.showsCandidates(); });
    add(
        *m_assist, "markNeedless", tr("Mark the Clues That Are &Not Needed"),
        [&advice] { advice.setNeedlessMarked(!advice.marksNeedless()); }, {},
        [&advice] { return advice.marksNeedless(); });
    m_assist->addSeparator();
    QMenu* mirror = m_assist->addMenu(tr("&Mirror Each Given"));
    for (const Symmetry symmetry : allSymmetries) {
        add(
            *mirror, "mirror-" + QString::fromUtf8(idOf(symmetry)), ToolWords::name(symmetry),
            [this, symmetry] {
                m_board.edit([symmetry](GridEditor& editor) { editor.setSymmetry(symmetry); });
            },
            {}, [this, symmetry] { return m_board.editor().state().symmetry == symmetry; });
    }
    QMenu* finish = m_assist->addMenu(tr("&Finish with Givens"));
    for (const Level level : allLevels) {
        add(*finish, "finish-" + QString::fromUtf8(idOf(level)), Names::level(level),
            [&advice, level] { advice.finish(level); });
    }
    m_updates.emplace_back([finish, &advice, &draft = m_board.editor().draft()] {
        finish->setEnabled(advice.maySolve() || (draft.isEmpty() && !draft.fault()));
    });
}

void MakeMenus::addDrafts()
{
    m_heading = add(
        *m_drafts, "heading", tr("&Title and Rules…"),
        [this] { opened(new HeadingDialog(m_board, m_panel)); }, Qt::ALT | Qt::Key_W);
    m_drafts->addSeparator();
    add(
        *m_drafts, "newDraft", tr("&New Draft"), [this] { m_board.edit(&GridEditor::openBlank); },
        Qt::ALT | Qt::Key_L);
    add(*m_drafts, "openDraft", tr("&Open a Draft…"),
        [this] { opened(new DraftsDialog(m_session, m_panel)); });
    add(*m_drafts, "editGame", tr("&Edit the Puzzle That You Are Playing"),
        [this] { m_session.editPuzzle(); });
}

void MakeMenus::addToolKeys()
{
    m_rules->addSeparator();
    add(
        *m_rules, "nextTool", tr("&Next Tool in Use"), [this] { takeNextTool(1); },
        Qt::Key_PageDown);
    add(
        *m_rules, "previousTool", tr("&Previous Tool in Use"), [this] { takeNextTool(-1); },
        Qt::Key_PageUp);
}

QAction* MakeMenus::add(QMenu& menu, const QString& name, const QString& label,
                        std::function<void()> act, const QKeySequence& key,
                        std::function<bool()> isChecked)
{
    QAction* action = menu.addAction(withMnemonic(label, menu));
    action->setObjectName(name);
    menu.setToolTipsVisible(true);
    connect(action, &QAction::triggered, this, [this, act = std::move(act)] {
        emit chosen();
        act();
        showState();
    });
    if (!key.isEmpty()) {
        action->setShortcut(key);
        m_panel->addAction(action);
    }
    if (isChecked) {
        action->setCheckable(true);
        m_updates.emplace_back(
            [action, isChecked = std::move(isChecked)] { action->setChecked(isChecked()); });
    }
    return action;
}

void MakeMenus::takeNextTool(int step)
{
    const std::vector<Tool> tools = m_board.editor().usedTools();
    const auto place = std::ranges::find(tools, m_board.editor().tool()) - tools.begin();
    const Tool next =
        tools.at(static_cast<std::size_t>(place + step + std::ssize(tools)) % tools.size());
    m_board.edit([next](GridEditor& editor) { editor.setTool(next); });
}

} // namespace ninefold
