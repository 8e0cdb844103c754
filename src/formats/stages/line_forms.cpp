#include "core/puzzle_text.h"
#include "core/rules.h"
#include "formats/marks.h"
#include "formats/stages/relations.h"
#include "formats/stages/rows.h"
#include "formats/strict/boards.h"

#include <algorithm>
#include <set>

namespace ninefold::formats {
namespace {

/// One word, or cells in several of one size, as in `5 3 .` and `53..7.... 6..195...`.
struct Run {
    Tokens words;
    QString symbols;

    [[nodiscard]] QStringView gapBefore(std::size_t index) const
    {
        return QStringView(words[index - 1].end(), words[index].begin()).trimmed();
    }
};

/// A word of dashes or stars alone is a border, but one of dots or zeros is an empty grid.
bool isMostlyCells(QStringView word, int percent = 85)
{
    const auto isDigit = [](QChar character) { return digitOf(character).has_value(); };
    return (countCellSymbols(word) + word.count(u'+')) * 100 >= word.size() * percent
           && (std::ranges::any_of(word, isDigit)
               || (usualBlank(word) == u'.' && !word.contains(u"--")));
}

bool looksLikeCells(QStringView word)
{
    return word.size() >= nearlyAll
           && isMostlyCells(word, word.size() == classic::cellCount ? 60 : 85);
}

bool isRegionMap(QStringView word)
{
    return sideOf(word.size()) && !word.contains(u'.') && word.count(u'0') <= 2 * classic::side
           && readRegionMap(symbolsOf(word));
}

/// Two commas would hide an empty cell, and brackets have their own stage. What is left of borders
/// may stand between cells, once a chat has put a drawn grid on one line.
bool continues(const Run& run, QStringView word)
{
    static const QRegularExpression gap(R"(^[ |/"'=+*.-]*[,;\t]?[ |/"'=+*.-]*$)");
    const QStringView last = run.words.back();
    const QStringView between(last.end(), word.begin());
    return word.size() == last.size() && word.size() <= 3 * classic::side
           && classic::cellCount % word.size() == 0 && isAllCellSymbols(word)
           && isAllCellSymbols(last) && (between == u" " || between.toString().contains(gap));
}

std::vector<Run> runsOf(const Tokens& words)
{
    const auto isStroke = [](QChar character) { return QStringView(u"-+*.").contains(character); };
    std::vector<Run> runs;
    const auto begin = [&](QStringView word) { runs.push_back({{word}, word.toString()}); };
    for (const QStringView word : words) {
        const QStringView head = word.first(word.size() / 2);
        if (!runs.empty() && continues(runs.back(), word)) {
            runs.back().words.push_back(word);
            runs.back().symbols += word;
        } else if (word.size() % 2 == 0
                   && (isRegionMap(head) || isRegionMap(word.sliced(head.size())))) {
            // A jigsaw's cells and its map may be run together.
            begin(head);
            begin(word.sliced(head.size()));
        } else if (!word.contains(u"---") || !std::ranges::all_of(word, isStroke) || runs.empty()) {
            begin(word);
        }
    }
    // A row of a candidate grid can list all nine digits in every cell.
    std::erase_if(runs, [](const Run& run) {
        return std::ranges::count(run.words, QStringView(u"123456789")) == std::ssize(run.words);
    });
    return runs;
}

/// Its solution may follow in the same run.
std::optional<PositionResult> readSpreadCells(const Run& run)
{
    const QStringView cells = QStringView(run.symbols).left(classic::cellCount);
    const QStringView rest = QStringView(run.symbols).mid(classic::cellCount);
    if (cells.size() != classic::cellCount || !isMostlyCells(cells)
        || !(rest.isEmpty() || (rest.size() == cells.size() && digitSetOf(rest))))
        return std::nullopt;
    // The separators must repeat row after row, or one row has lent a cell to the next.
    const auto perRow =
        static_cast<std::size_t>(std::max<qsizetype>(classic::side / run.words[0].size(), 1));
    std::set<QStringView> places;
    for (std::size_t index = 0; index < run.words.size(); ++index) {
        if (index % perRow != 0 && run.gapBefore(index) != run.gapBefore(index % perRow))
            return std::nullopt;
        places.insert(run.words[index].left(2));
    }
    // Words of three digits may as well be a row, a column and a digit each.
    PositionResult position = readSymbols(cells);
    if (places.size() == 3 * nine && !(position && obeysRules(position->givens)))
        return ReadError{.code = Code::NoPuzzle};
    return position;
}

/// Sheds Markdown's emphasis, or the mark that ends a sentence, unless that could be a blank.
QString withoutPunctuation(const QString& word, bool isInProse)
{
    static const QRegularExpression emphasis(R"(^(([*_])\2?)((?:(?!\2).){81})\1$)");
    static const QRegularExpression sentence(R"(^([^.?]{81})[.?]{1,4}$|^([^?]{81})\?{1,4}$)");
    if (word.size() == classic::cellCount)
        return word;
    QRegularExpressionMatch match = emphasis.match(word);
    match = match.hasMatch() || !isInProse ? match : sentence.match(word);
    return match.hasMatch() ? match.captured(match.lastCapturedIndex()) : word;
}

std::optional<PositionResult> readRun(const Run& run, Trust trust, bool isInProse)
{
    const QString& word = run.symbols;
    if (run.words.size() > 1)
        return readSpreadCells(run);
    if (word.size() != classic::cellCount && sideOf(word.size())) {
        auto other = readOtherSize(symbolsOf(word), trust);
        // Sixteen symbols with a fault in them are more likely a row of a 16x16 grid.
        if (other && (*other || word.size() > largestSide || isRegionMap(word)))
            return other;
    }
    if (!looksLikeCells(word) && !isRegionMap(word))
        return std::nullopt;
    return readSymbols(withoutPunctuation(word, isInProse));
}

/// HoDoKu's list of deleted candidates, which follows the grid: digit, row and column.
PositionResult withDeletions(Position position, QStringView before, QStringView after)
{
    static const QRegularExpression head(R"(:\d{4}[-\w]{0,4}:\w{0,9}:$)");
    static const QRegularExpression list(R"(^:((?: *+[1-9]{3}\b)*+) *(?::|$))");
    if (!after.startsWith(u':'))
        return position;
    const bool hasHead = before.right(24).toString().contains(head);
    const QRegularExpressionMatch match = list.match(after.toString());
    if (hasHead && !match.hasMatch())
        return ReadError{.code = Code::BadProgress, .draft = position.givens};
    const QStringList triples = match.captured(1).split(u' ', Qt::SkipEmptyParts);
    CandidateTable removed;
    // Without a sign of this format, one number is rather a count of solutions.
    for (const QString& triple :
         hasHead || triples.size() > 1 || position.hasProgress() ? triples : QStringList()) {
        const Cell cell = Cell::at(triple[1].digitValue() - 1, triple[2].digitValue() - 1);
        removed[cell].insert(Digit(triple[0].digitValue()));
    }
    removeCandidates(position, removed);
    return position;
}

std::optional<Find> scientificNotation(const Line& line)
{
    static const QRegularExpression number(R"((?<![\w.])\d(?:[.,]\d+)?[eE]\+?(?:[5-7]\d|80)\b)");
    const QRegularExpressionMatch match = number.match(line.text);
    if (!match.hasMatch())
        return std::nullopt;
    return ReadError{
        .code = Code::ScientificNotation, .line = line.number, .detail = match.captured().left(30)};
}

/// The text of Ninefold's library, where rules, regions and clues follow the cells.
std::optional<Find> findLibraryText(const Line& line)
{
    static const QRegularExpression form(
        R"(^\s*\S{16,}\s+(?:regions=|[\d?]+=r\d|([a-z][-+a-z]+)))");
    const QRegularExpressionMatch match = form.match(line.text);
    const QString id = match.captured(1);
    if (!match.hasMatch()
        || (!id.isEmpty() && !id.startsWith(u"diagonal") && !clueKindFromId(id.toStdString())))
        return std::nullopt;
    const QStringList words = line.text.simplified().split(u' ');
    LayoutPlan plan{.side = sideOf(words.value(0).size()).value_or(0)};
    if (plan.side == 0)
        return std::nullopt;
    const Tokens cells = symbolsOf(words[0]);
    std::optional<PositionResult> position =
        plan.side == classic::side ? readTokens(cells) : readOtherSize(cells, Trust::Always);
    for (const QString& word : words.mid(1)) {
        if (position && *position && !addRule(plan, word.toStdString()))
            position = ReadError{.code = Code::BadRule, .detail = word.left(40)};
    }
    // Without clues or regions, a word that is no rule shows that the words are a title.
    if (!position || (!*position && !line.text.contains(u'=')))
        return std::nullopt;
    plan.symbols = *position ? (*position)->layout().symbols() : plan.symbols;
    return Find(movedTo(plan, *position), 0).announcedOn(line.number);
}

/// Undoes CSV's quoting, and the apostrophe that keeps a field from being a formula.
QString fieldText(QString text)
{
    static const QRegularExpression quoted(
        R"re(^(?:"(?=[,;]))?[\s,;:#|]*+"(?:'(?=[-=+@]))?(.*)"[\s,;]*$)re");
    static const QRegularExpression marks(
        QStringLiteral(R"(^[\s,;:#|"'`+，：；]++|(?<![\s,;:#|"'`+，：；])[\s,;:#|"'`+，：；]++$)"));
    // A doubled quote stands for one, and others end a field and begin the next.
    static const QRegularExpression inner(R"re("(?|(")|([,;\t] ?)"))re");
    const QRegularExpressionMatch match = quoted.match(text);
    return match.hasMatch() ? match.captured(1).replace(inner, QStringLiteral("\\1"))
                            : text.remove(marks);
}

/// What the line says before and after its grids: an id, a name, a rating, or anything else.
void describe(Finds& finds, const Line& line, QStringView grids)
{
    static const QRegularExpression code(R"(^:|://|[=(\[<])");
    static const QRegularExpression sentence("^(?=.{25})(?:[^ ]* ){4}");
    // A title keeps its full-width forms if the cells have none.
    const QString& text = line.raw.contains(grids) ? line.raw : line.text;
    const QString before = text.first(text.indexOf(grids));
    const QString after = text.sliced(before.size() + grids.size());
    const bool isCode = before.contains(code);
    const bool isProse = !isCode && before.contains(sentence);
    if (!isCode && !isProse)
        finds[0].suggestTitle(fieldText(before) + u' ' + fieldText(after));
    const bool hasMoves = before.startsWith(u':') || finds[0].puzzle.hasProgress();
    Surroundings beside = Surroundings::ofTitle(hasMoves ? QString() : before + u' ' + after);
    const qsizetype fields = before.contains(u'/') ? 0 : before.count(u'=');
    if (isProse || fields > 0)
        beside.add(fields == 1 ? Surroundings::ofLine(after) : Surroundings::ofData(before));
    for (Find& find : finds)
        find.surround(beside);
}

Finds findInRuns(const Line& line, const Tokens& words, Trust trust)
{
    const QStringView text = line.text;
    std::vector<Run> runs = runsOf(words);
    // Beside a word that holds all the cells, other numbers are ids or moves.
    const auto isWhole = [](const Run& run) { return looksLikeCells(run.words[0]); };
    const bool hasWhole = std::ranges::any_of(runs, isWhole);
    std::erase_if(runs, [&](const Run& run) {
        return hasWhole ? run.words[0].size() < nearlyAll : run.symbols.size() < largestSide;
    });
    const bool hasMap = runs.size() > 1 && std::ranges::any_of(runs, isRegionMap, &Run::symbols);
    Finds finds;
    QStringView grids;
    for (const Run& run : runs) {
        const QStringView cells(run.words.front().begin(), run.words.back().end());
        const QStringView after(cells.end(), text.end());
        // A number in prose is rarely a small board, unless it has blanks.
        const bool isField = cells.begin() == words[0].begin()
                                 ? !digitSetOf(cells) || !after.startsWith(u' ')
                                 : !digitSetOf(cells) && cells.size() > largestSide;
        const Trust own = isField ? trust : Trust::IfProper;
        auto result = readRun(run, hasMap ? Trust::Always : own, words.size() > 1);
        if (!result)
            continue;
        if (finds.empty() && *result && (*result)->layout().isClassic())
            result = withDeletions(**result, {text.begin(), cells.begin()}, after);
        Find& find = finds.emplace_back(*result, line.number);
        // The grids on a line belong together, and an empty one is a puzzle only if it comes first.
        if (finds.size() == 1 && !find.fault && find.givens().filledCells().empty())
            find.label = QStringLiteral("puzzle");
        else if (runs.size() > 1)
            find.label = run.symbols.left(largestSide) + QStringLiteral("… #")
                         + QString::number(finds.size());
        grids = {grids.isNull() ? cells.begin() : grids.begin(), cells.end()};
    }
    const auto isMisshapen = [](const Find& find) {
        return find.fault && find.fault->side == classic::side && !find.isRegionMap()
               && find.fault->code != Code::BadProgress && find.fault->code != Code::NoPuzzle;
    };
    if (std::ranges::all_of(finds, isMisshapen))
        return {};
    relate(finds);
    if (grids.size() < text.trimmed().size())
        describe(finds, line, grids);
    const std::optional<Find> lost = finds[0].isFull() ? scientificNotation(line) : std::nullopt;
    return lost ? Finds{*lost} : finds;
}

} // namespace

Finds findInLine(const Line& line, Trust trust)
{
    static const QRegularExpression spacesForBlanks("^(?=.*  )(?=(?: *[1-9]++){11})[1-9 ]{81}$");
    if (line.text.size() < largestSide)
        return {};
    if (std::optional<Find> find = findLibraryText(line))
        return {*std::move(find)};
    const Tokens words = wordsOf(line.text);
    if (Finds finds = findInRuns(line, words, trust);
        !finds.empty() || line.text.size() < classic::cellCount - 1)
        return finds;
    if (line.text.contains(spacesForBlanks))
        return {Find(readSymbols(QString(line.text).replace(u' ', u'.')), line.number)};
    // One row of a table may hold all the cells, with empty fields for blanks.
    const QStringList row = {line.text};
    const Tokens fields = splitRows(row)[0];
    if (fields.size() == classic::cellCount && std::ranges::all_of(fields, isPlainCell)
        && std::ranges::any_of(fields, &QStringView::isEmpty))
        return {Find(readTokens(fields), line.number)};
    const auto other =
        words.size() > largestSide ? readOtherSize(words, Trust::IfProper) : std::nullopt;
    return other ? Finds{Find(*other, line.number)} : Finds();
}

std::optional<Find> diagnoseLine(const Line& line)
{
    constexpr int giantSide = 25;
    if (std::optional<Find> lost = scientificNotation(line))
        return lost;
    // Each full-width cell of GBK is two bytes that are not UTF-8.
    if (line.text.contains(QString(2 * nearlyAll, QChar::ReplacementCharacter)))
        return ReadError{.code = Code::NotUtf8, .line = line.number};
    const Tokens words = wordsOf(line.text);
    const std::vector<Run> runs = runsOf(words);
    if (runs.empty())
        return std::nullopt;
    QString cells =
        std::ranges::max(runs, {}, [](const Run& run) { return run.symbols.size(); }).symbols;
    if (cells.size() == giantSide * giantSide && cells.count(usualBlank(cells)) > giantSide * 4)
        return ReadError{.code = Code::OtherSize, .line = line.number, .found = giantSide};
    // A stray character may have cut the cells in two, or a slip made their groups uneven.
    const QString text = line.text.trimmed();
    if (words.size() < classic::side && looksLikeCells(text) && isMostlyCells(text, 95)
        && (text.size() == classic::cellCount || cells.size() < classic::cellCount - 2))
        cells = text;
    else if (cells.size() < nearlyAll && countCellSymbols(text) >= nearlyAll
             && usualBlank(text) == u'.' && std::ranges::all_of(words, isAllCellSymbols))
        cells = QString(text).removeIf([](QChar character) { return !isCellSymbol(character); });

    const bool isAlone = words.size() == 1;
    const bool isSure =
        looksLikeCells(cells)
        || (cells.contains(longDash) && cells.size() > 2 * classic::side && isMostlyCells(cells));
    const bool isScrap =
        (isAlone && cells.size() == classic::cellCount && !isAllCellSymbols(cells))
        || ((isAlone || cells.size() > 3 * classic::side) && isMostlyCells(cells, 75));
    if (!isSure && !isScrap)
        return std::nullopt;
    // Cells without a fault were passed over for their separators.
    const PositionResult result = readSymbols(cells);
    Find find(result ? ReadError{.code = Code::UnevenRows} : result.error(), line.number, {});
    find.isDoubtful = !isSure || (result && usualBlank(cells).isNull());
    return find;
}

} // namespace ninefold::formats
