#pragma once

#include <QPushButton>

#include <functional>

namespace ninefold {

/// A small button that shows a drawing in place of its name.
class MarkButton : public QPushButton {
public:
    /// Paints around the origin, within 10 units of it, with a pen in the button's ink.
    using Glyph = std::function<void(QPainter&)>;

    MarkButton(const QString& objectName, Glyph glyph, QWidget* parent);

    /// For its tool tip and for screen readers.
    void setName(const QString& name, const QKeySequence& key);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Glyph m_glyph;
};

} // namespace ninefold
