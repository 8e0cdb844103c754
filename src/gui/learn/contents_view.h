#pragma once

#include "game/study.h"
#include "gui/pages/page.h"
#include "text/teaching/chapters.h"

#include <map>

class QBoxLayout;

namespace ninefold {

class PageButton;
struct Preferences;
class TechniqueIndex;

/// The contents of Learn: the tracks, their chapters and each chapter's lessons, or the index.
class ContentsView : public ScrollingPage {
    Q_OBJECT

public:
    /// The encounters and the preferences must outlive it.
    ContentsView(const std::vector<Encounter>& encounters, const Preferences& preferences,
                 QWidget* parent);

    /// Shows the chapter of the topic's technique, or else of the suggested one.
    void enter(const PageTopic& topic) override;
    /// Gives the focus back to that technique, after its lesson was open.
    void returnFrom(Technique technique);

signals:
    void techniqueChosen(ninefold::Technique technique);
    void firstLessonChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Opens the chapter of `wanted`, or else the first that is not learned.
    void showTrack(Track track, std::optional<Technique> wanted);
    void showChapter(const Chapter& chapter);
    void showIndex();
    void replaceBody(QWidget* body);
    void arrange();
    [[nodiscard]] bool isNewcomer() const;
    [[nodiscard]] int learnedCountOf(const Chapter& chapter) const;

    const std::vector<Encounter>& m_encounters;
    const Preferences& m_preferences;
    std::optional<Technique> m_suggested;
    QBoxLayout* m_header;
    std::map<Track, PageButton*> m_trackChips;
    PageButton* m_indexChip = nullptr;
    QWidget* m_body = nullptr;
    // These are parts of the body, which shows either a track or the index.
    TechniqueIndex* m_index = nullptr;
    QWidget* m_chapters = nullptr;
    QWidget* m_lessons = nullptr;
};

} // namespace ninefold
