#pragma once

#include "core/layout.h"
#include "logic/forcing_pattern.h"
#include "logic/patterns.h"
#include "text/names.h"

#include <QCoreApplication>
#include <QStringList>

namespace ninefold {

/// The phrases that fill the placeholders of a hint, and the translation context of all hints.
class Words {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Words)

public:
    [[nodiscard]] static QString of(const QString& text) { return text; }
    [[nodiscard]] static QString of(int number) { return QString::number(number); }
    [[nodiscard]] static QString of(QChar letter) { return letter; }
    /// "r3c5"
    [[nodiscard]] static QString of(Cell cell);

    /// "the 17 cage at r3c5"
    [[nodiscard]] static QString of(const Cage& cage);
    /// "r1c2 and r1c5"
    [[nodiscard]] static QString of(CellSet cells) { return allOf(wordsFor(cells)); }

    // What digits and houses are called depends on the layout.

    [[nodiscard]] static QString on(const Layout& layout, Digit digit)
    {
        return Names::digit(layout, digit);
    }
    /// "1, 2 and 5"
    [[nodiscard]] static QString on(const Layout& layout, DigitSet digits)
    {
        return allOf(wordsFor(layout, digits));
    }
    /// "r3c5 is 7", or "r3c5 is not 7"
    [[nodiscard]] static QString on(const Layout& layout, const Claim& claim);
    [[nodiscard]] static QString claim(const Layout& layout, const ChainNode& node, bool holds);
    [[nodiscard]] static QString on(const Layout& layout, House house);
    /// "rows 3 and 4", or "row 3 and box 2"
    [[nodiscard]] static QString on(const Layout& layout, HouseSet houses);
    /// "the arrow from r1c1 to r3c3"
    [[nodiscard]] static QString on(const Layout& layout, ClueId clue);
    [[nodiscard]] static QString on(const Layout& /*layout*/, const auto& part) { return of(part); }

    /// "thermometer", "17 cage" or "X"
    [[nodiscard]] static QString nounOf(const Clue& clue);
    /// "six", so that a count is not taken for a digit.
    [[nodiscard]] static QString countOf(int count);
    [[nodiscard]] static QString capitalized(const QString& sentence);

    /// "1, 2 or 5"
    [[nodiscard]] static QString anyOf(const Layout& layout, DigitSet digits)
    {
        return anyOf(wordsFor(layout, digits));
    }
    [[nodiscard]] static QString anyOf(CellSet cells) { return anyOf(wordsFor(cells)); }
    [[nodiscard]] static QString anyOf(const QStringList& items);
    [[nodiscard]] static QString allOf(const QStringList& items);
    /// "row, column or box": the kinds of houses that the layout has.
    [[nodiscard]] static QString anyHouse(const Layout& layout);
    /// The same for the houses, the cages and the other areas without repeats that the cells lie
    /// in.
    [[nodiscard]] static QString anyAreaOf(const Layout& layout, CellSet cells);
    /// "row or box", with none twice.
    [[nodiscard]] static QString anyKindOf(QStringList kinds);
    /// "row", "box" or "window"
    [[nodiscard]] static QString kindOf(const Layout& layout, House house);
    /// The kind of house, cage or other area by which a cell sees all the others.
    [[nodiscard]] static QString kindShared(const Layout& layout, Cell cell, CellSet others);
    /// Whether the clue parts cells by how far apart they are, and not by an area that they share.
    [[nodiscard]] static bool isMove(const Clue& clue);
    /// Runs sentences together, passing over empty ones.
    [[nodiscard]] static QString paragraph(QStringList sentences);

    /// The room that a text takes, in Latin letters.
    [[nodiscard]] static qsizetype widthOf(const QString& text);
    /// The cells that a text calls by their short names.
    [[nodiscard]] static CellSet cellsIn(const QString& text);

    /// "17 − 3 = 14", or just "14" where there is nothing to work out.
    [[nodiscard]] static QString equation(const QString& terms, int result);

    // Sentences that several techniques share.

    [[nodiscard]] static QString lookAtPlaces(const Layout& layout, Digit digit, HouseSet houses);
    [[nodiscard]] static QString onlyPlaces(const Layout& layout, House house, Digit digit,
                                            CellSet places);
    /// What the digits of the houses add up to.
    [[nodiscard]] static QString totalOf(const Layout& layout, HouseSet houses);
    /// One link of any chain. Without a house or a clue, it lies within a cell.
    [[nodiscard]] static QString link(const Layout& layout, const ChainNode& from,
                                      const ChainNode& to, const ChainLink& link);

    /// One for each element.
    [[nodiscard]] static QStringList wordsFor(CellSet cells);
    [[nodiscard]] static QStringList wordsFor(const Layout& layout, DigitSet digits)
    {
        return Names::spelled(layout, digits).split(u' ', Qt::SkipEmptyParts);
    }

private:
    static QStringList kindsOfHousesAt(const Layout& layout, CellSet cells);
    static QString listed(QStringList items, const QString& lastTwo);
};

/// Fills a translated sentence with numbers, cells and cages.
template <typename... Parts>
[[nodiscard]] QString say(const QString& sentence, const Parts&... parts)
{
    return sentence.arg(Words::of(parts)...);
}

/// The same for a sentence that names digits or houses too.
template <typename... Parts>
[[nodiscard]] QString say(const Layout& layout, const QString& sentence, const Parts&... parts)
{
    return sentence.arg(Words::on(layout, parts)...);
}

} // namespace ninefold
