#pragma once

#include "core/layout.h"

#include <QCoreApplication>
#include <QPolygonF>
#include <QStringList>

namespace ninefold {

/// What a screen reader says of a setter's drawings in a cell, on its edges, and outside it.
class DrawingSpeech {
    Q_DECLARE_TR_FUNCTIONS(ninefold::DrawingSpeech)

public:
    [[nodiscard]] static QStringList at(const Layout& layout, Cell cell);

private:
    DrawingSpeech(const Layout& layout, Cell cell, bool isHidden);

    // Each is empty for a drawing that is elsewhere, or cannot be seen.
    [[nodiscard]] QString of(const drawn::Line& line) const;
    [[nodiscard]] QString of(const drawn::Box& box) const;
    [[nodiscard]] QString of(const drawn::Label& label) const;
    [[nodiscard]] QString of(const drawn::Area& area) const;
    [[nodiscard]] QString ofStroke(const drawn::Line& line, const QPolygonF& points) const;
    [[nodiscard]] QString placed(const QString& thing, QPointF point) const;
    [[nodiscard]] QStringList namesOf(const std::vector<QPoint>& places) const;

    [[nodiscard]] static QString shapeOf(const drawn::Box& box);
    [[nodiscard]] static QString colorOf(drawn::Rgba color);
    [[nodiscard]] static QString sideOf(QPoint step);

    const Layout& m_layout;
    QPoint m_place;
    /// Fog hides the drawing wherever it lies in this cell.
    bool m_isHidden;
};

} // namespace ninefold
