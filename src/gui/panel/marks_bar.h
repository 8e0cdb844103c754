#pragma once

#include "game/candidate_marks.h"
#include "gui/play/candidate_marker.h"

#include <QWidget>

#include <map>

namespace ninefold {

class MarkButton;

/// The expert's marks for the mouse: a row of tools, and a row of filters.
class MarksBar : public QWidget {
    Q_OBJECT

public:
    /// Each does what an action of the Marks menu does.
    enum class Tool : std::uint8_t {
        FirstColor,
        SecondColor,
        StrongLink,
        WeakLink,
        Clear,
        Bookmark,
        Return,
        Pairs,
    };

    explicit MarksBar(QWidget* parent = nullptr);

    /// The button then shows the action's name and state, and triggers it.
    void bind(Tool tool, QAction* action);
    void arrange(int rowHeight, int spacing);
    void showState(const CandidateMarker& marker, const Layout& board, Filter filter);

signals:
    void filterPressed(ninefold::Filter filter);
    void colorChosen(ninefold::Color color);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Opens the nine colors below a color tool's button.
    void offerColors(Tool tool);
    void placeFilters();

    std::map<Tool, MarkButton*> m_tools;
    Table<Digit, MarkButton*> m_filters;
    QWidget* m_toolRow;
    QWidget* m_filterRows;
    std::array<Color, 2> m_colors{};
    DigitSet m_digits;
    Symbols m_symbols = Symbols::FromOne;
    int m_rowHeight = 32;
};

} // namespace ninefold
