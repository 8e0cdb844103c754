#include "service/routes.h"

#include "core/line.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "generator/generator.h"
#include "logic/grading.h"
#include "logic/rating/rating.h"
#include "service/bodies.h"
#include "solver/solver.h"
#include "text/notation.h"
#include "text/reading/reading.h"
#include "text/teaching/hint_report.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <array>

namespace ninefold::service {
namespace {

Response badRequest(const QString& text)
{
    return errorResponse(Status::BadRequest, text);
}

Response outOfTime()
{
    return errorResponse(Status::Unavailable, "The work could not be finished in time.");
}

/// Forms have only text, so a whole number may always come as either. Empty for anything else.
QString digitsOf(const QJsonValue& value)
{
    const qint64 number = value.toInteger(-1);
    return number >= 0 ? QString::number(number) : value.toString();
}

/// What `size` and `rules` say. The rules come as a list, or as text with commas.
Result<PuzzleKind, Response> kindOf(const QJsonObject& fields, RulesFor purpose = RulesFor::Reading)
{
    std::optional<QString> size;
    if (fields.contains(u"size"))
        size = digitsOf(fields[u"size"]);
    std::optional<QString> rules;
    if (const QJsonValue list = fields[u"rules"]; !list.isUndefined() && list != QJsonArray())
        rules = list.toVariant().toStringList().join(u',');
    const auto kind = kindFromOptions(size, rules, purpose);
    // The message starts with the name of the option, whose dashes a field lacks.
    if (!kind)
        return badRequest(kind.error().mid(2));
    return *kind;
}

/// Ignoring one of the command line's options would answer another question than was asked.
std::optional<Response> refusalOfAny(const QJsonObject& fields, const QStringList& options)
{
    for (const QString& option : options) {
        if (fields.contains(option))
            return badRequest("This route does not take " + option + '.');
    }
    return std::nullopt;
}

/// For a route that knows no other board, which must not take one for the classic.
template <auto answer>
Response onlyClassic(const QJsonObject& fields, const std::stop_token& /*stop*/)
{
    const auto kind = kindOf(fields);
    if (!kind)
        return kind.error();
    return *kind == PuzzleKind() ? answer(fields)
                                 : badRequest("This route takes only classic 9x9 puzzles.");
}

// freeCodeCamp's protocol fixes the words of these two routes' errors, their order and status.

Response protocolError(const char* text)
{
    return errorResponse(Status::Ok, text);
}

Result<Grid, Response> protocolPuzzle(const QJsonValue& value)
{
    const std::string text = value.toString().toStdString();
    if (!value.isString() || text.find_first_not_of(".123456789") != std::string::npos)
        return protocolError("Invalid characters in puzzle");
    if (text.size() != classic::cellCount)
        return protocolError("Expected puzzle to be 81 characters long");
    return *parseLine(text);
}

Response answerSolve(const QJsonObject& fields)
{
    if (!fields.contains(u"puzzle"))
        return protocolError("Required field missing");
    const auto puzzle = protocolPuzzle(fields[u"puzzle"]);
    if (!puzzle)
        return puzzle.error();
    const std::optional<Grid> solution = findSolution(*puzzle);
    if (!solution)
        return protocolError("Puzzle cannot be solved");
    return jsonResponse(QJsonObject{{"solution", QString::fromStdString(toLine(*solution))}});
}

Response answerCheck(const QJsonObject& fields)
{
    if (!fields.contains(u"puzzle") || !fields.contains(u"coordinate")
        || !fields.contains(u"value"))
        return protocolError("Required field(s) missing");
    const auto puzzle = protocolPuzzle(fields[u"puzzle"]);
    if (!puzzle)
        return puzzle.error();
    const auto cell = cellFromCoordinate(fields[u"coordinate"].toString(), classic::side);
    if (!cell)
        return protocolError("Invalid coordinate");
    const auto digit = digitFromText(digitsOf(fields[u"value"]), classic::side);
    if (!digit)
        return protocolError("Invalid value");

    const Conflicts conflicts = conflictsOf(*puzzle, {*cell, *digit});
    QJsonObject answer{{"valid", !conflicts.any()}};
    if (conflicts.any())
        answer["conflict"] = QJsonArray::fromStringList(keywordsOf(conflicts));
    return jsonResponse(answer);
}

/// A form holds the array as JSON text.
Result<Grid, Response> gridOfBoard(const QJsonValue& board)
{
    const QJsonArray rows = board.isString()
                                ? QJsonDocument::fromJson(board.toString().toUtf8()).array()
                                : board.toArray();
    Grid grid;
    for (const Cell cell : classic::cells) {
        const QJsonArray row = rows.at(cell.row()).toArray();
        const int value = row.at(cell.column()).toInt(-1);
        if (rows.size() != classic::side || row.size() != classic::side || value < 0
            || value > classic::side)
            return badRequest("board must be nine arrays of nine whole numbers from 0 to 9.");
        grid.set(cell, classic::digitFrom(value));
    }
    return grid;
}

Result<Grid, Response> gridOfLine(const QJsonValue& line)
{
    if (!line.isString())
        return badRequest("Send board as an array, or puzzle as text.");
    const auto grid = parseLine(line.toString().toStdString());
    if (!grid)
        return badRequest(QString::fromStdString(inEnglish(grid.error())));
    return *grid;
}

Response answerValidate(const QJsonObject& fields)
{
    const auto grid =
        fields.contains(u"board") ? gridOfBoard(fields[u"board"]) : gridOfLine(fields[u"puzzle"]);
    return grid ? jsonResponse(QJsonObject{{"valid", isValidSolution(*grid)}}) : grid.error();
}

Result<PuzzleRequest, Response> requestOf(const QJsonObject& fields)
{
    if (const auto refusal = refusalOfAny(fields, {"technique", "symmetry", "count"}))
        return *refusal;
    const auto kind = kindOf(fields, RulesFor::Generating);
    if (!kind)
        return kind.error();
    PuzzleRequest request{.kind = *kind};
    if (fields.contains(u"level")) {
        request.level = levelFromId(fields[u"level"].toString().toLower().toStdString());
        if (!request.level)
            return badRequest("level must be easy, medium, hard, expert, master or extreme.");
    }
    if (fields.contains(u"clues")) {
        const auto clues = numberFromText(digitsOf(fields[u"clues"]));
        if (!clues)
            return badRequest("clues must be a whole number.");
        request.clues = static_cast<int>(std::min<std::uint64_t>(*clues, Cell::capacity + 1));
    }
    if (const auto error = checkRequest(request))
        return badRequest(QString::fromStdString(inEnglish(*error)));
    return request;
}

Response answerGenerate(const QJsonObject& fields, const std::stop_token& stop)
{
    const auto request = requestOf(fields);
    if (!request)
        return request.error();
    const auto seed = numberFromText(digitsOf(fields[u"seed"]));
    if (!seed && fields.contains(u"seed"))
        return badRequest("seed must be a whole number below 2^64, sent as text from 2^63 on.");

    const auto puzzle = generatePuzzle(*request, seed ? Seed{*seed} : freshSeed(), 0, stop);
    if (!puzzle)
        return outOfTime();
    const Level level = levelOf(puzzle->givens, Level::Master, stop).value_or(Level::Extreme);
    const std::optional<Rating> rating = ratingOf(puzzle->givens, stop);
    if (stop.stop_requested())
        return outOfTime();
    QJsonObject answer{{"puzzle", QString::fromStdString(puzzleLine(puzzle->givens))},
                       {"solution", QString::fromStdString(toLine(puzzle->solution))},
                       {"level", QString::fromStdString(std::string(idOf(level)))},
                       {"rating", rating ? QJsonValue(rating->tenths / 10.0) : QJsonValue()}};
    if (rating && rating->orMore)
        answer["ratingIsLowerBound"] = true;
    return jsonResponse(answer);
}

Response answerHint(const QJsonObject& fields, const std::stop_token& stop)
{
    if (const auto refusal = refusalOfAny(fields, {"technique", "all"}))
        return *refusal;
    const auto kind = kindOf(fields);
    if (!kind)
        return kind.error();
    if (!fields[u"puzzle"].isString())
        return badRequest("Send puzzle as text.");
    PuzzleStream stream = PuzzleStream::fromText(fields[u"puzzle"].toString());
    stream.addRules(*kind);
    const ReadResult input = readAll(std::move(stream), BadEntries::Refuse, stop);
    if (!input)
        return stop.stop_requested() ? outOfTime() : badRequest(Reading::error(input.error()));
    if (input->puzzles.size() > 1)
        return badRequest("Send one puzzle at a time.");
    const Puzzle puzzle = Puzzle(input->puzzles.front()).countedFromOne();
    const Layout& layout = puzzle.givens().layout();
    if (layout.isAsDrawn())
        return badRequest("The puzzle is played as drawn: not all of its rules are known.");
    if (fields.contains(u"size") && kind->side != layout.side())
        return badRequest("The puzzle does not have that size.");
    // A classic puzzle is judged as one, whatever words came with it.
    const std::vector<Waypoint> way =
        wayFrom((layout.hasFog() ? puzzle : puzzle.bare()).position(), stop);
    if (way.empty())
        return outOfTime();
    HintReport report;
    report.addStartOf(way);
    return jsonResponse(report.json());
}

constexpr std::array routes{
    Route{"/api/solve", onlyClassic<answerSolve>, false},
    Route{"/api/check", onlyClassic<answerCheck>, false},
    Route{"/api/validate", onlyClassic<answerValidate>, false},
    Route{"/api/generate", answerGenerate, true},
    Route{"/api/hint", answerHint, true},
};

} // namespace

const Route* routeFor(std::string_view path)
{
    const auto route = std::ranges::find(routes, path, &Route::path);
    return route == routes.end() ? nullptr : &*route;
}

} // namespace ninefold::service
