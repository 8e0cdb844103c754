#pragma once

#include "formats/format.h"
#include "formats/output_file.h"
#include "formats/read_error.h"

#include <QCoreApplication>
#include <QString>

namespace ninefold {

/// The words for reading and writing puzzles. They quote the user's text: show them as plain text.
class Reading {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Reading)

public:
    /// Whole sentences that name the cause, after the line where it has one: "Line 3: ...".
    [[nodiscard]] static QString error(const ReadError& error);
    /// The same for an input that gave no puzzle at all, whose first line needs no naming.
    [[nodiscard]] static QString refusal(const ReadError& error);
    /// Why regions or clues make no board.
    [[nodiscard]] static QString error(const LayoutError& error);
    /// Names the file and the cause.
    [[nodiscard]] static QString error(const WriteError& error);
    /// The first rule that the digits break, and where. Empty if they break none.
    [[nodiscard]] static QString brokenRule(const Grid& digits);
    /// "Candidate grid"
    [[nodiscard]] static QString format(Format format);
    /// Where the painter could draw only a part of a puzzle.
    [[nodiscard]] static QString tooMuchToPaint();
    /// Where `canHold` says no.
    [[nodiscard]] static QString cannotHold(Format target);

private:
    static QString cause(const ReadError& error);
    static QString wrongLength(int found);
    static QString badCell(const ReadError& error);
    static QString badClue(const ReadError& error);
    static QString unusedData(const ReadError& error);
    static QString otherRule(const QString& key);
};

} // namespace ninefold
