#pragma once

#include <QCoreApplication>
#include <QString>

namespace ninefold {

struct BookletRow;
struct PrinterError;
struct PuzzleKind;

/// What printing says when something is wrong. It quotes the user's text: show it as plain text.
class PrintWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PrintWords)

public:
    [[nodiscard]] static QString error(const PrinterError& error);
    [[nodiscard]] static QString badPages(const QString& ranges, int pageCount);
    [[nodiscard]] static QString badAddress();
    [[nodiscard]] static QString badCode();
    [[nodiscard]] static QString otherEdition(const BookletRow& row);
    /// For a kind that has no levels.
    [[nodiscard]] static QString notDealt(PuzzleKind kind);
    [[nodiscard]] static QString noPuzzles();
    [[nodiscard]] static QString missingFont();
};

} // namespace ninefold
