#pragma once

#include <QListView>

namespace ninefold {

class CardModel;

/// Puzzles as cards, in as many columns as fit. It takes the height that its page can spare.
class CardList : public QListView {
    Q_OBJECT

public:
    CardList(CardModel& cards, QWidget* parent);

    /// Makes it the only selected card. Past the end stands for the last.
    void goToRow(int row);

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// By Enter or a double click.
    void chosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void updateGeometries() override;

private:
    const CardModel& m_cards;
};

} // namespace ninefold
