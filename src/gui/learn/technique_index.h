#pragma once

#include "game/course/course.h"

#include <QWidget>

#include <map>

class QLabel;
class QLineEdit;

namespace ninefold {

class Tile;

/// The classic techniques by level and the others by track, under a field that finds one by name.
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
    void addGroup(const QString& title, TechniqueSet techniques, const Course& course);
    [[nodiscard]] Tile* makeTile(Technique technique, const LessonProgress& progress,
                                 QWidget* group);
    void showMatches();
    [[nodiscard]] Tile* bestMatch() const;

    QLineEdit* m_field;
    QLabel* m_noMatch;
    std::map<Technique, Tile*> m_tiles;
};

} // namespace ninefold
