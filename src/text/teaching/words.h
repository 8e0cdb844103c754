#pragma once

#include "logic/forcing_pattern.h"
#include "logic/patterns.h"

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
    [[nodiscard]] static QString of(Digit digit) { return of(digit.value()); }
    /// "r3c5"
    [[nodiscard]] static QString of(Cell cell);
    [[nodiscard]] static QString of(House house);
    /// "rows 3 and 4", or "row 3 and box 2"
    [[nodiscard]] static QString of(HouseSet houses);
    /// "1, 2 and 5"
    template <typename Element>
    [[nodiscard]] static QString of(BitSet<Element> set)
    {
        return allOf(wordsFor(set));
    }
    /// "r3c5 is 7", or "r3c5 is not 7"
    [[nodiscard]] static QString of(const Claim& claim);
    [[nodiscard]] static QString claim(const ChainNode& node, bool holds);

    /// "1, 2 or 5"
    template <typename Element>
    [[nodiscard]] static QString anyOf(BitSet<Element> set)
    {
        return listed(wordsFor(set), tr("%1 or %2"));
    }
    [[nodiscard]] static QString allOf(const QStringList& items);
    /// Runs sentences together, passing over empty ones.
    [[nodiscard]] static QString paragraph(QStringList sentences);

    // Sentences that several techniques share.

    [[nodiscard]] static QString lookAtPlaces(Digit digit, HouseSet houses);
    [[nodiscard]] static QString onlyPlaces(House house, Digit digit, CellSet places);
    /// One link of any chain. Without a house, it lies within a cell.
    [[nodiscard]] static QString link(const ChainNode& from, const ChainNode& to,
                                      const ChainLink& link);

private:
    template <typename Element>
    static QStringList wordsFor(BitSet<Element> set)
    {
        QStringList words;
        for (const Element element : set)
            words.append(of(element));
        return words;
    }
    static QString listed(QStringList items, const QString& lastTwo);
};

/// Fills a translated sentence with digits, cells, houses and sets of them.
template <typename... Parts>
[[nodiscard]] QString say(const QString& sentence, const Parts&... parts)
{
    return sentence.arg(Words::of(parts)...);
}

} // namespace ninefold
