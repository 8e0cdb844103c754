#pragma once

#include <QLayout>
#include <optional>

namespace ninefold {

/// Places its items in as many rows as the width calls for, so that no page scrolls sideways.
class WrapLayout : public QLayout {
public:
    /// With `leastColumnWidth`, the items fill columns of equal width, as many as fit. Without it,
    /// each has its own width.
    explicit WrapLayout(int gap, std::optional<int> leastColumnWidth = {});
    ~WrapLayout() override;
    Q_DISABLE_COPY_MOVE(WrapLayout)

    void addItem(QLayoutItem* item) override { m_items << item; }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override;

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSize() const override;
    void setGeometry(const QRect& rect) override;

private:
    [[nodiscard]] QList<QLayoutItem*> shownItems() const;
    /// One for each item that is shown.
    [[nodiscard]] QList<QRect> placesIn(int width) const;

    int m_gap;
    std::optional<int> m_leastColumnWidth;
    QList<QLayoutItem*> m_items;
};

} // namespace ninefold
