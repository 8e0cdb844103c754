#pragma once

#include "game/course/course.h"

#include <QWidget>

#include <map>

class QLabel;
class QLineEdit;

namespace ninefold {

class Tile;

/// Every technique by level, under a field that finds one by name.
class TechniqueIndex : public QWidget {
    Q_OBJECT

public:
    TechniqueIndex(const Course& course, QWidget* parent);

    void searchFor(const QString& text);

signals:
    void chosen(ninefold::Technique technique);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Tile* makeTile(Technique technique, const LessonProgress& progress,
                                 QWidget* group);
    void showMatches();
    [[nodiscard]] Tile* bestMatch() const;

    QLineEdit* m_field;
    QLabel* m_noMatch;
    std::map<Level, QWidget*> m_groups;
    std::map<Technique, Tile*> m_tiles;
};

} // namespace ninefold
