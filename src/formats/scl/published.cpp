#include "formats/scl/published.h"

#include "core/rules.h"
#include "formats/fpuzzles/keys.h"
#include "formats/recognition/recognition.h"
#include "formats/scl/fitting.h"
#include "formats/stages/cells.h"
#include "formats/strict/boards.h"
#include "formats/strict/json.h"
#include "solver/solver.h"

#include <algorithm>

namespace ninefold::formats::scl {
namespace {

/// It looks only at the sizes of lists and texts, so that nothing is built of a file that is too
/// large.
std::optional<ReadError> limitPassedBy(const QJsonObject& scl, const QByteArray& source)
{
    constexpr qsizetype charactersOfPoint = 4;
    qsizetype drawings = 0;
    qsizetype points = 0;
    qsizetype characters = 0;
    for (const QStringView list :
         {u"lines", u"arrows", u"underlays", u"overlays", u"cages", u"regions", u"triggereffect"}) {
        for (const QJsonValue item : scl[list].toArray()) {
            ++drawings;
            points += item.toArray().size() + item[u"wayPoints"].toArray().size()
                      + item[u"cells"].toArray().size()
                      + item[u"d"].toString().size() / charactersOfPoint;
            for (const QJsonValue& text : {item[u"text"], item[u"value"], item[u"trigger"][u"cell"],
                                           item[u"effect"][u"cells"]})
                characters += textIn(text).size();
        }
    }
    for (const QStringView name : {u"metadata", u"metaData"}) {
        for (const QStringView key : {u"rules", u"msgcorrect"})
            characters += scl[name][key].toVariant().toStringList().join(QString()).size();
    }
    const QJsonArray rows = scl[u"cells"].toArray();
    qsizetype side = rows.size();
    for (const QJsonValue row : rows)
        side = std::max(side, row.toArray().size());

    if (source.size() > limits::puzzleBytes)
        return ReadError{.code = Code::PuzzleTooLarge};
    if (side > 2 * qsizetype{largestSide})
        return ReadError{.code = Code::BoardTooLarge, .found = side};
    if (drawings > limits::drawings || points > limits::points)
        return ReadError{.code = drawings > limits::drawings ? Code::TooManyDrawings
                                                             : Code::TooManyPoints};
    if (characters > limits::puzzleCharacters)
        return ReadError{.code = Code::TooManyWords};
    return std::nullopt;
}

QByteArray textOf(const QJsonObject& source)
{
    return QJsonDocument(source).toJson(QJsonDocument::Compact);
}

std::vector<Clue> statedIn(const PublishedFile& file, const Contents& contents)
{
    LayoutPlan plan{.clues = file.stated};
    // SudokuPad's converter lists the rules of the whole board, and repeats two in the metadata.
    const QStringList listed = contents.document[u"global"].toVariant().toStringList();
    for (const ClueKind kind :
         {ClueKind::AntiKnight, ClueKind::AntiKing, ClueKind::NonConsecutive}) {
        if (const QString key = fpuzzles::keyOf(kind).name;
            contents.says(key) || listed.contains(key))
            plan = plan.with(kind);
    }
    return plan.clues;
}

/// Nothing unless the board is sound.
std::optional<Position> positionOn(Fitted fitted, const PublishedFile& file)
{
    fitted.publication.source = textOf(file.source).toStdString();
    fitted.publication.format = file.format;
    const std::optional<Grid> givens = fitted.grid();
    if (!givens)
        return std::nullopt;
    Position position{*givens};
    const Layout& layout = position.layout();
    for (const auto& [place, number] : file.entries) {
        for (const Cell cell :
             fitted.cutout.cellsOf({Cell().offsetTo(place)}) & givens->blankCells())
            position.marks[cell].entry = layout.digitFrom(valueOfNumber(number, layout.symbols()));
    }
    return position;
}

/// With the rules that the user asked for, unless it then has no solution or several.
std::optional<Puzzle> proven(const Position& position, const JudgeOptions& options)
{
    const PositionResult ruled = withRules(position, options.rules);
    if (!ruled)
        return std::nullopt;
    // The bare board of a classic puzzle has the faster solver.
    const Grid givens = Puzzle(ruled->givens).bare().givens();
    const auto outcome = solveWithin(givens, guessesToSolve(givens), options.stop);
    if (!outcome || outcome->verdict != Verdict::Unique)
        return std::nullopt;
    // The setter's file, which would be passed on, lacks a rule that was asked for.
    const bool isAsPublished = ruled->layout().clues() == position.layout().clues();
    Puzzle puzzle = isAsPublished ? Puzzle(*ruled) : Puzzle(*ruled).bare();
    puzzle.setProvenSolution(outcome->solution.on(puzzle.givens().sharedLayout()));
    return puzzle;
}

/// Keys with exactly one solution overrule a stored one, which may be stale.
std::optional<Puzzle> byKeys(const PublishedFile& file, const JudgeOptions& options)
{
    std::optional<Puzzle> bare = file.keyed ? proven(file.keyed->position, options) : std::nullopt;
    if (!bare || bare->givens().layout().clues() != file.keyed->position.layout().clues())
        return bare;
    const Contents contents(file.keyed->drawings);
    Publication publication = publicationOf(contents, contents.whole);
    publication.source = textOf(file.keyed->source).toStdString();
    publication.format = file.format;
    publication.drawsAll = file.keyed->drawsAll;
    publication.solution.emplace();
    const Grid& solution = *bare->provenSolution();
    for (const Cell cell : solution.layout().cells())
        publication.solution->digits[cell] = solution[cell];

    LayoutPlan plan = solution.layout().plan();
    plan.publication = SharedPublication(std::move(publication));
    Puzzle puzzle(*movedTo(plan, bare->position()));
    puzzle.setProvenSolution(solution.on(puzzle.givens().sharedLayout()));
    return puzzle;
}

std::optional<Puzzle> byDrawings(const PublishedFile& file, const JudgeOptions& options)
{
    if (file.keyed && file.keyed->isComplete)
        return std::nullopt;
    const Contents contents(file.scl);
    std::optional<Fitted> fitted = fittedAsSudoku(contents);
    if (!fitted)
        return std::nullopt;
    fitted->plan.clues = statedIn(file, contents);
    // The cells of a key's clue are counted with the margin. Its drawing is still there to be read.
    if (fitted->cutout.rows != contents.whole.rows)
        std::erase_if(fitted->plan.clues, [](const Clue& clue) { return !clue.cells.empty(); });
    const std::optional<Recognition> reading =
        recognized({fitted->plan, fitted->publication, fitted->givens});
    if (!reading)
        return std::nullopt;
    fitted->plan = reading->plan;
    const std::optional<Position> position = positionOn(*fitted, file);
    if (!position)
        return std::nullopt;
    // The player waits for the proof, which a reading that lacks a rule will hardly get.
    const Guesses patience{static_cast<std::uint64_t>(guessesToSolve(position->givens)) / 16};
    if (!reading->isWhole && !solveWithin(position->givens, patience, options.stop))
        return std::nullopt;
    const std::optional<StoredSolution>& stored = fitted->publication.solution;
    std::optional<Puzzle> puzzle = proven(*position, options);
    return puzzle && (!stored || meets(*puzzle->provenSolution(), *stored)) ? puzzle : std::nullopt;
}

/// A Sudoku with nothing but givens and regions is one like any other, however many solutions it
/// has. A stored solution may be the only sign of a rule that the setter stated elsewhere.
std::optional<Position> plainPositionOf(const Contents& contents, const PublishedFile& file)
{
    static const QRegularExpression usualRules(R"(^(?:normal sudoku rules apply\.?)?$)", anyCase);
    std::optional<Fitted> fitted = fittedAsSudoku(contents);
    if (!fitted || file.format != Publication::Format::Scl || fitted->plan.regions.empty()
        || fitted->publication.drawings.size() != fitted->plan.regions.size()
        || fitted->publication.fog || fitted->publication.solution
        || !fitted->publication.message.empty() || !contents.text(u"rules").contains(usualRules))
        return std::nullopt;
    fitted->plan.clues = statedIn(file, contents);
    const std::optional<Grid> givens = fitted->grid();
    return givens ? std::optional(Puzzle(*givens).bare().position()) : std::nullopt;
}

} // namespace

Find readPublished(const PublishedFile& file)
{
    if (std::optional<ReadError> refusal = limitPassedBy(file.scl, textOf(file.source)))
        return *refusal;
    const Contents contents(file.scl);
    if (contents.whole.columns == 0)
        return damagedCode;
    const Result<Fitted, ReadError> fitted = fittedAsDrawn(contents, statedIn(file, contents));
    if (!fitted)
        return fitted.error();

    const std::optional<Position> plain = plainPositionOf(contents, file);
    Find find = Puzzle(plain ? *plain : positionOn(*fitted, file).value(), contents.text(u"title"));
    find.puzzle.setAuthor(contents.text(u"author"));
    if (!plain) {
        find.interpret = [file](Find& found, const JudgeOptions& options) {
            std::optional<Puzzle> understood = byKeys(file, options);
            if (understood || (understood = byDrawings(file, options))) {
                found.puzzle = found.puzzle.with(understood->position());
                found.puzzle.setProvenSolution(*understood->provenSolution());
            }
        };
    }
    return find;
}

} // namespace ninefold::formats::scl
