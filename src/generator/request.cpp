#include "generator/clue_styles.h"
#include "generator/generator.h"

// What can be told about a request without a search.

namespace ninefold {
namespace {

int leastClues(PuzzleKind kind)
{
    if (kind == PuzzleKind())
        return fewestClues;
    // Without cages or clues, two digits that are both missing can trade places.
    return clueStylesOf(kind).empty() ? kind.side - 1 : 0;
}

/// Why a kind has no levels.
GenerateError refusalOf(PuzzleKind kind)
{
    using enum GenerateError::Code;
    for (const Rule rule : allRules) {
        if (kind.has(rule) && !isDealt(rule))
            return {.code = UnsupportedRule, .rule = rule};
    }
    for (const Rule rule : allRules) {
        if (kind.has(rule) && isSetByClues(rule)
            && levelsOf(PuzzleKind{kind.side}.with(rule)).empty())
            return {.code = UnsupportedSize, .rule = rule};
    }
    const bool fitsWindows = !kind.has(Rule::Windoku) || kind.side == classic::side;
    return {isSetByClues(kind) && fitsWindows ? UnsupportedMix : UnsupportedKind};
}

std::optional<Rule> ruleAbove(Technique technique, PuzzleKind kind)
{
    for (const ClueStyle& style : clueStylesOf(kind)) {
        if (isSetByClues(kind) && style.firstTechnique > technique)
            return style.rule;
    }
    return std::nullopt;
}

int mostClues(const PuzzleRequest& request)
{
    const int cells = request.kind.side * request.kind.side;
    // With no single on the board, three digits or more are each missing twice or more.
    if (impliedLevel(request) > Level::Easy)
        return cells - 6;
    // Up to three blanks, one of them is always the last of its house.
    if (request.technique == Technique::HiddenSingle)
        return cells - 4;
    return request.technique ? cells - 1 : cells;
}

} // namespace

std::optional<Level> impliedLevel(const PuzzleRequest& request)
{
    return request.level || !request.technique ? request.level : levelOf(*request.technique);
}

std::optional<GenerateError> checkRequest(const PuzzleRequest& request)
{
    using enum GenerateError::Code;
    if (request.level && request.technique && levelOf(*request.technique) > *request.level)
        return GenerateError{TechniqueAboveLevel};
    const std::span<const Level> levels = levelsOf(request.kind);
    if (levels.empty())
        return refusalOf(request.kind);
    if (request.technique && !techniquesFor(request.kind).contains(*request.technique))
        return GenerateError{TechniqueOfOtherKind};
    if (request.technique && !request.level) {
        if (const std::optional<Rule> rule = ruleAbove(*request.technique, request.kind))
            return GenerateError{.code = TechniqueBelowRule, .rule = *rule};
    }
    if (impliedLevel(request) > levels.back())
        return GenerateError{LevelOutOfReach};
    if (request.clues && *request.clues < leastClues(request.kind))
        return GenerateError{TooFewClues, leastClues(request.kind)};
    if (request.clues > mostClues(request))
        return GenerateError{TooManyClues, mostClues(request)};
    const bool pairsEveryCell =
        request.kind.side % 2 == 0
        && (request.symmetry == Symmetry::Rotational || request.symmetry == Symmetry::Mirror);
    if (pairsEveryCell && request.clues.value_or(0) % 2 != 0)
        return GenerateError{OddClues};
    return std::nullopt;
}

std::string inEnglish(const GenerateError& error)
{
    const std::string limit = std::to_string(error.clueLimit);
    const std::string rule(idOf(error.rule));
    switch (error.code) {
    case GenerateError::Code::TooFewClues:
        return "A puzzle with one solution and fewer than " + limit + " clues is impossible.";
    case GenerateError::Code::TooManyClues:
        return "Such a puzzle has at most " + limit + " clues.";
    case GenerateError::Code::TechniqueAboveLevel:
        return "The technique belongs to a higher level than the one asked for.";
    case GenerateError::Code::UnsupportedKind:
        return "The size must be 4, 6, 9, 12 or 16, and 9 for a windoku.";
    case GenerateError::Code::UnsupportedRule:
        return "Puzzles with the rule " + rule + " can be played, but not generated.";
    case GenerateError::Code::UnsupportedSize:
        return "With the rule " + rule + ", the size must be 6 or 9.";
    case GenerateError::Code::UnsupportedMix:
        return "A mix has at most three rules, and only one of jigsaw, diagonal, windoku and "
               "anti-knight. At size 6 it has two rules, and neither is diagonal or anti-knight.";
    case GenerateError::Code::TechniqueBelowRule:
        return "The rule " + rule + " needs a harder technique than that. Ask for a level too.";
    case GenerateError::Code::LevelOutOfReach:
        return "Puzzles of this size and these rules do not get that hard.";
    case GenerateError::Code::TechniqueOfOtherKind:
        return "The technique does not occur under these rules.";
    case GenerateError::Code::OddClues:
        return "With this symmetry and size, the number of clues must be even.";
    case GenerateError::Code::Stopped:
        break;
    }
    return "The search was stopped.";
}

} // namespace ninefold
