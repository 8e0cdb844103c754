#include "formats/format.h"

#include <cstddef>

namespace ninefold {
namespace {

struct Facts {
    std::string_view id;
    std::string_view suffix;
    Capacity capacity;
};

/// In the order of the enumeration.
constexpr std::array<Facts, allFormats.size()> facts = {{
    {"line", "txt", Capacity::Givens},
    {"grid", "txt", Capacity::Givens},
    {"candidates", "txt", Capacity::EntriesAndCandidates},
    {"sdk", "sdk", Capacity::EntriesAndCandidates},
    {"ss", "ss", Capacity::EntriesAndCandidates},
    {"csv", "csv", Capacity::Givens},
    {"table", "tsv", Capacity::Givens},
    {"json", "json", Capacity::Everything},
    {"library", "txt", Capacity::EntriesAndCandidates},
    {"opensudoku", "opensudoku", Capacity::EntriesAndCandidates},
    {"link", "txt", Capacity::Givens},
}};

const Facts& factsOf(Format format)
{
    return facts.at(static_cast<std::size_t>(format));
}

} // namespace

std::string_view formatId(Format format)
{
    return factsOf(format).id;
}

std::string_view fileSuffix(Format format)
{
    return factsOf(format).suffix;
}

Capacity capacityOf(Format format)
{
    return factsOf(format).capacity;
}

} // namespace ninefold
