#pragma once

#include "core/candidate.h"
#include "game/edits.h"
#include "gui/play/candidate_marker.h"
#include "gui/play/pen_input.h"

#include <QCoreApplication>
#include <QObject>

#include <optional>
#include <vector>

namespace ninefold {

struct Session;

/// Turns digits from the keyboard and the pad into edits of the selected cells.
class CellInput : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::CellInput)

public:
    explicit CellInput(Session& session);

    [[nodiscard]] const Layout& layout() const;

    /// Those of the current note style, in the order of their buttons. Color and Pen are among them
    /// with the expert tools, on a setter's puzzle, on any variant for those who write corner
    /// marks, or while they are in use.
    [[nodiscard]] std::vector<InputMode> modes() const;
    [[nodiscard]] InputMode mode() const { return inCurrentStyle(m_mode); }
    /// Nothing while the marker has a tool.
    [[nodiscard]] std::optional<InputMode> modeInUse() const;
    /// Puts down the marker's tool.
    void setMode(InputMode mode);
    void nextMode();
    [[nodiscard]] CandidateMarker& marker() { return m_marker; }
    [[nodiscard]] const CandidateMarker& marker() const { return m_marker; }
    [[nodiscard]] PenInput& pen() { return m_pen; }
    [[nodiscard]] bool hasPen() const { return modeInUse() == InputMode::Pen; }
    /// Those of the marker and the pen, with which a digit key writes nothing.
    void putDownTools();
    /// The key of the pad that looks pressed: the pen's color, or else the held digit.
    [[nodiscard]] std::optional<Digit> chosenKey() const;

    /// False while the board is hidden or finished.
    [[nodiscard]] bool canWrite() const;

    /// In the current mode, or with the marker's tool. For the pen it chooses the color.
    void write(Digit digit);
    /// While candidates are being colored, `InputMode::Color` chooses their color.
    void write(Digit digit, InputMode mode);
    void erase() { erase(mode()); }
    void erase(InputMode mode);
    /// In the selected cells where there are several, and otherwise in all.
    void fillNotes();
    /// Strikes a set of a cage, or brings it back.
    void toggleSet(StruckSet set);
    void setAutoNotes(bool shown);

    /// Writes the digit or, in digit-first input, picks it up or puts it down.
    void pressPad(Digit digit);
    /// In digit-first input, writes the held digit.
    void clickCell(Cell cell);
    /// Whether a click writes a held digit, and so cannot also mean a note.
    [[nodiscard]] bool clickWrites() const;
    void clickNote(Candidate note);
    /// With a link tool, links the two.
    void dragNote(Candidate from, Candidate to);
    /// Places the cell's lone candidate, or else selects the cells that are like it.
    void doubleClickCell(Cell cell);

    /// Highlighted across the board and, in digit-first input, written by a click.
    [[nodiscard]] std::optional<Digit> heldDigit() const { return m_held; }
    /// With the expert tools it filters instead.
    void highlight(Digit digit);
    void dropHeldDigit();

private:
    void toggleHeldDigit(Digit digit);
    [[nodiscard]] InputMode inCurrentStyle(InputMode mode) const;
    /// Its player may well be used to SudokuPad.
    [[nodiscard]] bool isFromSetter() const;
    void useOn(CellSet cells, Digit digit);
    bool writeInto(CellSet cells, Digit digit, InputMode mode);
    /// False where nothing changed.
    bool edit(const Position& after);
    void explainRefusal(CellSet cells, Digit digit, InputMode mode);
    void explainGiven();
    /// The note that was just written in its fixed place was typed as a mark of that mode.
    void offerCornerMarks(Digit digit, InputMode mode);
    void explain(const QString& title, const QString& body);

    Session& m_session;
    CandidateMarker m_marker{m_session};
    PenInput m_pen{m_session};
    InputMode m_mode = InputMode::Digit;
    std::optional<Digit> m_held;
    bool m_clickChangedNote = false;
    int m_cornerMarkOffers = 0;
};

} // namespace ninefold
