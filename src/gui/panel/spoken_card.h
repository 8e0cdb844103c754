#pragma once

#include <QWidget>

class QLabel;

namespace ninefold {

/// A card of the panel, which screen readers can speak wherever the focus is.
class SpokenCard : public QWidget {
    Q_OBJECT

public:
    explicit SpokenCard(QWidget* parent);

    /// Has the accessible name spoken.
    void announce();

protected:
    [[nodiscard]] QLabel* addLabel(const char* name,
                                   Qt::Alignment alignment = Qt::AlignTop | Qt::AlignLeading);
};

} // namespace ninefold
