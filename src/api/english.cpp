#include "api/english.h"

namespace ninefold {

std::string inEnglish(const LineError& error)
{
    if (error.code == LineError::Code::WrongLength)
        return "A puzzle has 81 cells, not " + std::to_string(error.length) + '.';
    return "Character " + std::to_string(error.offset + 1) + " is neither a digit nor a dot.";
}

std::string inEnglish(const GenerateError& error)
{
    const std::string limit = std::to_string(error.clueLimit);
    switch (error.code) {
    case GenerateError::Code::TooFewClues:
        return "A puzzle with one solution and fewer than " + limit + " clues is impossible.";
    case GenerateError::Code::TooManyClues:
        return "Such a puzzle has at most " + limit + " clues.";
    case GenerateError::Code::TechniqueAboveLevel:
        return "The technique belongs to a higher level than the one asked for.";
    case GenerateError::Code::Stopped:
        break;
    }
    return "The search was stopped.";
}

} // namespace ninefold
