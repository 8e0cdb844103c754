#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace ninefold {

class StepListing;

/// Shows a list of steps to choose from, in place of the pad.
class StepList : public QWidget {
    Q_OBJECT

public:
    explicit StepList(QWidget* parent = nullptr);

    /// Adds the groups that are new since the last call. Null empties the list and hides it.
    void showListing(const StepListing* listing);
    /// Selects the step, or the folded run that holds it.
    void showStep(std::size_t step);
    /// Only two steps and no caption, which leaves the height to the card.
    void setLow(bool isLow);

signals:
    void stepChosen(std::size_t step);
    void playWanted();

private:
    QLabel* m_caption;
    QPushButton* m_play;
    QTreeWidget* m_tree;
    /// Only to tell one listing from the next.
    const StepListing* m_shown = nullptr;
    /// Paging through a walk leaves its runs folded.
    bool m_unfoldsToShow = false;
    /// The list is following the card, and not the player.
    bool m_isFollowing = false;
};

} // namespace ninefold
