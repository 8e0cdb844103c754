#include "gui/print/booklet_entries.h"

#include "gui/print/print_words.h"
#include "text/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold {

Result<std::vector<BookletRow>, QString> BookletEntries::read(const QString& text, PuzzleKind usual)
{
    std::vector<BookletRow> rows;
    LevelCounts counts{};
    BookletRow model;
    const auto endKind = [&] {
        if (counts != LevelCounts{})
            std::ranges::copy(BookletRecipe::rowsOf(std::exchange(counts, {}), model),
                              std::back_inserter(rows));
    };
    for (const QString& entry : text.split(u',')) {
        const Result<BookletRow, QString> row = rowOf(entry.trimmed(), usual);
        if (!row)
            return row.error();
        if (row->kind != model.kind)
            endKind();
        model = *row;
        if ((counts[static_cast<std::size_t>(row->level)] += row->count) > mostOfOneLevel)
            return badEntry(entry);
    }
    endKind();
    if (rows.empty())
        return PrintWords::noPuzzles();
    if (std::ssize(rows) > mostBookletRows)
        return tr("A booklet has at most %1 entries.").arg(mostBookletRows);
    return rows;
}

Result<PuzzleKind, QString> BookletEntries::kindOf(const QString& entry, const QStringList& words,
                                                   PuzzleKind usual)
{
    static const QRegularExpression square(R"(^([1-9]\d?) *[x×] *\1$)");
    PuzzleKind kind = usual;
    std::optional<int> ownSide;
    for (const QString& word : words) {
        const int side = square.match(word).captured(1).toInt();
        if (const std::optional<Rule> rule = ruleFromId(word.toStdString())) {
            kind = kind.with(*rule);
        } else if (std::ranges::count(generatedSides, side) > 0) {
            if (std::exchange(ownSide, side).value_or(side) != side)
                return tr("The entry “%1” has two sizes.").arg(entry);
            kind.side = side;
        } else if (word != "mix" && word != "classic") {
            return tr("In “%1”, “%2” is neither a rule, such as killer, nor one of the sizes 4x4, "
                      "6x6, 9x9, 12x12 and 16x16.")
                .arg(entry, word);
        }
    }
    const qsizetype ruleWords = std::ranges::count_if(
        words, [](const QString& word) { return !square.match(word).hasMatch(); });
    if (!words.contains("mix") && !words.contains("classic"))
        return kind;
    if (ruleWords > 1)
        return tr("In “%1”, mix and classic go with a size, but with no other rule.").arg(entry);
    return words.contains("mix") ? anyMix(kind.side) : PuzzleKind{kind.side};
}

Result<BookletRow, QString> BookletEntries::rowOf(const QString& entry, PuzzleKind usual)
{
    QStringList words = entry.section(u'=', 0, 0).toLower().split(u'+');
    for (QString& word : words)
        word = word.trimmed();
    const std::optional<Level> level = levelFromId(words.takeFirst().toStdString());
    bool isNumber = false;
    const int count = entry.section(u'=', 1).toUShort(&isNumber);
    if (!level || !isNumber)
        return badEntry(entry);
    const Result<PuzzleKind, QString> kind = kindOf(entry, words, usual);
    if (!kind)
        return kind.error();
    const BookletRow row{*kind, *level, count};
    if (row.canBeMade())
        return row;
    const std::span<const Level> levels = levelsOf(*kind);
    const QString reason = levels.empty()
                               ? PrintWords::notDealt(*kind)
                               : tr("The hardest level for %1 is %2.")
                                     .arg(KindNames::of(*kind), Names::level(levels.back()));
    return tr("“%1” cannot be made. %2").arg(entry, reason);
}

QString BookletEntries::badEntry(const QString& entry)
{
    return tr("--booklet takes a level, perhaps a kind, and up to %1 puzzles in each entry, like "
              "easy=8,hard+killer=4,easy+6x6=2, not “%2”. The levels are easy, medium, hard, "
              "expert, master and extreme.")
        .arg(QString::number(mostOfOneLevel), entry);
}

} // namespace ninefold
