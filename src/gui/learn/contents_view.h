#pragma once

#include "game/course/course.h"
#include "gui/pages/page.h"

#include <map>

class QBoxLayout;

namespace ninefold {

class PageButton;
class TechniqueIndex;

/// The contents of Learn: the tracks, their chapters and each chapter's lessons, or the index.
class ContentsView : public ScrollingPage {
    Q_OBJECT

public:
    /// The course must outlive it.
    ContentsView(Session& session, const Course& course, QWidget* parent);

    /// Shows the chapter of the topic's technique; else of a rule at the board that is still to
    /// learn; else of the next lesson.
    void enter(const PageTopic& topic) override;
    /// Gives the focus back to that technique, after it was read about.
    void returnFrom(Technique technique);
    [[nodiscard]] bool showsIndex() const { return m_index != nullptr; }

signals:
    void readingChosen(ninefold::Technique technique);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Opens the chapter of `wanted`, or else of the track's next lesson.
    void showTrack(Track track, std::optional<Technique> wanted = {});
    void showChapter(const Chapter& chapter);
    void showIndex();
    void showRefreshers();
    void replaceBody(QWidget* body);
    void arrange();

    Session& m_session;
    const Course& m_course;
    QBoxLayout* m_header;
    std::map<Track, PageButton*> m_trackChips;
    PageButton* m_indexChip = nullptr;
    QWidget* m_refreshers = nullptr;
    QWidget* m_body = nullptr;
    // These are parts of the body, which shows either a track or the index.
    TechniqueIndex* m_index = nullptr;
    QWidget* m_chapters = nullptr;
    QWidget* m_lessons = nullptr;
};

} // namespace ninefold
