#pragma once

#include "gui/make/draft_state.h"

#include <QObject>

#include <functional>
#include <vector>

class QAction;
class QMenu;
class QWidget;

namespace ninefold {

class DraftBoard;
class GridEditor;
struct Session;

/// The three menus of Make's panel. Their keys work while the panel is in view.
class MakeMenus : public QObject {
    Q_OBJECT

public:
    MakeMenus(Session& session, QWidget* panel);

    /// Every tool and rule, by the shape of its clue.
    [[nodiscard]] QMenu* rules() const { return m_rules; }
    [[nodiscard]] QMenu* assist() const { return m_assist; }
    [[nodiscard]] QMenu* drafts() const { return m_drafts; }
    [[nodiscard]] QAction* heading() const { return m_heading; }

    void showState();

signals:
    /// An action has been chosen, and typing goes on at the board.
    void chosen();

private:
    void addRules();
    /// They come first, so that the mouse need not look for them again.
    void listUsedTools(QAction* before);
    void addTool(QMenu& menu, Tool tool, const QKeySequence& key = {});
    void addBoardRule(QMenu& menu, const QString& label, const std::vector<ClueKind>& kinds);
    void addAssist();
    void addDrafts();
    void addToolKeys();
    /// With `isChecked`, it is checkable.
    QAction* add(QMenu& menu, const QString& name, const QString& label, std::function<void()> act,
                 const QKeySequence& key = {}, std::function<bool()> isChecked = {});
    void takeNextTool(int step);

    Session& m_session;
    DraftBoard& m_board;
    QWidget* m_panel;
    QMenu* m_rules;
    QMenu* m_assist;
    QMenu* m_drafts;
    QAction* m_heading = nullptr;
    QList<QAction*> m_usedTools;
    /// Each brings one action up to date.
    std::vector<std::function<void()>> m_updates;
};

} // namespace ninefold
