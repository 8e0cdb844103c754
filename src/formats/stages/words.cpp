#include "formats/stages/words.h"

#include <algorithm>

namespace ninefold::formats {
namespace {

bool partsWords(QChar character)
{
    if (isCellSymbol(character))
        return false;
    return character.isSpace() || QStringView(u",;:|\"'()[]{}<>=&/\\#!").contains(character)
           || character.script() == QChar::Script_Han;
}

/// What is left of a border once a chat has put a drawn grid on one line.
bool isBorder(QStringView word, qsizetype cellsPerWord)
{
    const auto isStroke = [](QChar character) { return QStringView(u"-+*.").contains(character); };
    return word.size() != cellsPerWord && word.contains(u"---")
           && std::ranges::all_of(word, isStroke);
}

/// Two commas would hide an empty cell, and brackets have their own stage.
bool joinsCells(QStringView gap)
{
    const auto isAllowed = [](QChar character) {
        return QStringView(u" \t,;|/\"'=-+*.").contains(character);
    };
    return std::ranges::all_of(gap, isAllowed)
           && gap.count(u',') + gap.count(u';') + gap.count(u'\t') <= 1;
}

Run runOf(const Tokens& words)
{
    Run run{.symbols = {}, .text = {words.front().begin(), words.back().end()}};
    const auto wordsPerRow =
        static_cast<std::size_t>(std::max<qsizetype>(classic::side / words[0].size(), 1));
    const auto gapBefore = [&](std::size_t index) {
        return between(words[index - 1], words[index]).trimmed();
    };
    for (std::size_t index = 0; index < words.size(); ++index) {
        run.symbols += words[index];
        if (index % wordsPerRow != 0 && gapBefore(index) != gapBefore(index % wordsPerRow))
            run.isRegular = false;
    }
    return run;
}

} // namespace

Tokens wordsOf(QStringView text)
{
    Tokens words;
    for (auto start = text.begin(); start != text.end();) {
        const auto end = std::find_if(start, text.end(), partsWords);
        if (end != start)
            words.emplace_back(start, end);
        start = std::find_if_not(end, text.end(), partsWords);
    }
    return words;
}

std::vector<Run> runsOf(const Tokens& words)
{
    std::vector<Run> runs;
    Tokens current;
    const auto finish = [&] {
        // A row of a candidate grid can list all nine digits in every cell.
        const bool isCandidates =
            std::ranges::all_of(current, [](QStringView word) { return word == u"123456789"; });
        if (!isCandidates)
            runs.push_back(runOf(current));
        current.clear();
    };
    for (const QStringView word : words) {
        if (!current.empty() && isBorder(word, current[0].size()))
            continue;
        const bool isCells = classic::cellCount % word.size() == 0 && isAllCellSymbols(word);
        if (!current.empty()
            && !(isCells && word.size() == current[0].size()
                 && joinsCells(between(current.back(), word))))
            finish();
        if (isCells)
            current.push_back(word);
    }
    finish();
    return runs;
}

Run longestRun(const Tokens& words)
{
    const std::vector<Run> runs = runsOf(words);
    return runs.empty()
               ? Run()
               : std::ranges::max(runs, {}, [](const Run& run) { return run.symbols.size(); });
}

} // namespace ninefold::formats
