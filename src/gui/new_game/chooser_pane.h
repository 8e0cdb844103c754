#pragma once

#include "game/course/course.h"
#include "game/statistics.h"
#include "gui/play/deal.h"

#include <QWidget>

#include <map>

class QBoxLayout;
class QKeyEvent;
class QLabel;

namespace ninefold {

class Dialogs;
class KindTiles;
class LevelList;
class PageButton;
struct Session;

/// Chooses a kind, a size and a level to deal, or leads to a puzzle of the player's own. On any of
/// the choices Up and Down pick a level and Enter plays. Left and Right pick a kind or, on the
/// sizes, a size.
class ChooserPane : public QWidget {
    Q_OBJECT

public:
    ChooserPane(Session& session, Dialogs& dialogs, QWidget* parent);

    /// Keeps the tiles and the button that plays in view.
    void fitInto(QSize room);

signals:
    void listWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QWidget* makeCard();
    [[nodiscard]] QWidget* makeSources(Dialogs& dialogs);
    /// What is wanted, or the nearest that is dealt.
    [[nodiscard]] Deal chosen() const;
    /// The one that teaches the chosen rule, while the player still needs it.
    [[nodiscard]] std::optional<Technique> lesson() const;
    bool handleKey(const QKeyEvent& key, const QObject* focus);
    void showKind();
    void showLevel();
    void play();

    Session& m_session;
    std::vector<Play> m_plays;
    Course m_course;
    /// Its size and level hold again once a kind that has them is chosen.
    Deal m_wanted;
    QLabel* m_title;
    QBoxLayout* m_left;
    QBoxLayout* m_right;
    QWidget* m_card = nullptr;
    QLabel* m_name = nullptr;
    QLabel* m_rule = nullptr;
    PageButton* m_learn = nullptr;
    LevelList* m_levels = nullptr;
    std::map<int, PageButton*> m_sizes;
    PageButton* m_play = nullptr;
    KindTiles* m_kinds = nullptr;
    QWidget* m_sources = nullptr;
    /// The card has room for no more than it needs.
    bool m_isTight = false;
};

} // namespace ninefold
