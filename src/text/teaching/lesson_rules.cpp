#include "text/teaching/lesson_rules.h"

#include "text/names.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace ninefold {
namespace {

using Numbers = std::vector<int>;

Numbers numbersAt(const Grid& digits, const Cells& cells)
{
    Numbers numbers;
    for (const Cell cell : cells)
        numbers.push_back(digits.digitAt(cell).value());
    return numbers;
}

QString joinedBy(const char* sign, const Numbers& numbers)
{
    QStringList terms;
    for (const int number : numbers)
        terms << QString::number(number);
    return terms.join(QString::fromUtf8(sign));
}

QString additionOf(const Numbers& numbers)
{
    const int sum = std::accumulate(numbers.begin(), numbers.end(), 0);
    return numbers.size() < 2
               ? QString()
               : joinedBy("\u00a0+\u00a0", numbers) + "\u00a0=\u00a0" + QString::number(sum);
}

QString differencesAlong(const Numbers& numbers)
{
    QStringList differences;
    for (std::size_t index = 1; index < numbers.size(); ++index) {
        const auto [low, high] = std::minmax(numbers[index - 1], numbers[index]);
        differences
            << QString("%1\u00a0−\u00a0%2\u00a0=\u00a0%3").arg(high).arg(low).arg(high - low);
    }
    return QLocale().createSeparatedList(differences);
}

/// The cells that the rule speaks of, which in a sandwich are only those between its crusts.
Cells cellsToShow(const Grid& digits, const Clue& clue)
{
    if (clue.kind != ClueKind::Sandwich)
        return clue.cells;
    const auto isCrust = [&digits](Cell cell) {
        return digits[cell] == Digit(1) || digits[cell] == Digit(digits.layout().side());
    };
    const auto first = std::next(std::ranges::find_if(clue.cells, isCrust));
    return {first, std::find_if(first, clue.cells.end(), isCrust)};
}

/// Empty for a kind that no lesson introduces.
QString arithmeticOf(ClueKind kind, const Numbers& numbers)
{
    switch (kind) {
    case ClueKind::Cage:
    case ClueKind::Arrow:
    case ClueKind::Xv:
    case ClueKind::Sandwich:
    case ClueKind::LittleKiller:
        return additionOf(numbers);
    case ClueKind::Thermometer:
        return joinedBy("\u00a0<\u00a0", numbers);
    case ClueKind::WhiteDot:
    case ClueKind::Whispers:
        return differencesAlong(numbers);
    case ClueKind::BlackDot: {
        const auto [low, high] = std::ranges::minmax(numbers);
        return QString("%1\u00a0×\u00a0%2\u00a0=\u00a0%3").arg(high / low).arg(low).arg(high);
    }
    default:
        return {};
    }
}

} // namespace

Frame LessonRules::pageFor(const Grid& digits)
{
    const Layout& layout = digits.layout();
    Frame page{.title = tr("How to play %1").arg(KindNames::of(layout.kind())),
               .text = KindNames::rulesOf(layout)};
    if (layout.kind().has(Rule::AntiKnight))
        showKnightsMoves(digits, page);
    // Three cells show a rule best.
    std::vector<Clue> clues = layout.clues();
    std::ranges::stable_sort(clues, {},
                             [](const Clue& clue) { return std::abs(clue.area().size() - 3); });
    for (const Clue& clue : clues) {
        if (page.drawing.shaded.empty() && digits.filledCells().containsAll(clue.area()))
            showClue(digits, clue, page);
    }
    return page;
}

void LessonRules::showClue(const Grid& digits, const Clue& clue, Frame& page)
{
    const Cells cells = cellsToShow(digits, clue);
    const Numbers numbers = numbersAt(digits, cells);
    Cells added = cells;
    // The path of an arrow starts in its circle.
    std::erase_if(added, [&clue](Cell cell) { return setOf(clue.partners).contains(cell); });
    const QString arithmetic = arithmeticOf(clue.kind, numbersAt(digits, added));
    if (clue.kind == ClueKind::Renban) {
        const auto [low, high] = std::ranges::minmax(numbers);
        page.text += '\n' + tr("The shaded line holds the run %1 to %2.").arg(low).arg(high);
    } else if (arithmetic.isEmpty()) {
        return;
    } else if (clue.kind == ClueKind::Sandwich) {
        const Digit highest(digits.layout().side());
        page.text += '\n'
                     + tr("Between the ringed 1 and %1, the shaded cells make %2.")
                           .arg(Names::digit(digits.layout(), highest), arithmetic);
        for (const Digit crust : {Digit(1), highest})
            page.drawing.mark(digits.cellsWith(crust) & clue.area(), crust, Role::Witness);
    } else {
        page.text += '\n' + tr("In the shaded cells, %1.").arg(arithmetic);
    }
    const std::vector<Clue>& all = digits.layout().clues();
    page.drawing.clues = {static_cast<ClueId>(std::ranges::find(all, clue) - all.begin())};
    page.drawing.shaded = setOf(cells);
}

void LessonRules::showKnightsMoves(const Grid& digits, Frame& page)
{
    const Layout& layout = digits.layout();
    const Cell knight = std::ranges::max(listOf(digits.filledCells()), {}, [&](Cell cell) {
        const CellSet reached = layout.cluePeersOf(cell);
        return std::pair(reached.size(), (reached & digits.blankCells()).size());
    });
    page.text += '\n'
                 + tr("So the ringed %1 rules out %1 in every shaded cell.")
                       .arg(digits.digitAt(knight).value());
    page.drawing.shaded = layout.cluePeersOf(knight);
    page.drawing.mark({knight}, digits.digitAt(knight), Role::Witness);
}

} // namespace ninefold
