#include "formats/format.h"

#include "core/layout.h"
#include "formats/fpuzzles/fpuzzles.h"

#include <cstddef>

namespace ninefold {
namespace {

enum class Boards : std::uint8_t { Classic, Plain, All };

struct Facts {
    std::string_view id;
    std::string_view suffix;
    Capacity capacity;
    Boards boards = Boards::Classic;
};

/// In the order of the enumeration.
constexpr std::array<Facts, allFormats.size()> facts = {{
    {"line", "txt", Capacity::Givens, Boards::All},
    {"grid", "txt", Capacity::Givens, Boards::Plain},
    {"candidates", "txt", Capacity::EntriesAndCandidates},
    {"sdk", "sdk", Capacity::EntriesAndCandidates},
    {"ss", "ss", Capacity::EntriesAndCandidates},
    {"csv", "csv", Capacity::Givens, Boards::All},
    {"table", "tsv", Capacity::Givens, Boards::Plain},
    {"json", "json", Capacity::Everything, Boards::All},
    {"library", "txt", Capacity::EntriesAndCandidates},
    {"opensudoku", "opensudoku", Capacity::EntriesAndCandidates},
    {"link", "txt", Capacity::Givens, Boards::All},
    {"fpuzzles", "json", Capacity::EntriesAndCandidates, Boards::All},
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

bool canHold(Format format, const Layout& layout)
{
    if (format == Format::FPuzzles)
        return formats::canWriteFPuzzles(layout);
    const Boards boards = factsOf(format).boards;
    return boards == Boards::All
           || (boards == Boards::Plain ? isPlain(layout) : isPlainClassic(layout));
}

bool isPlain(const Layout& layout)
{
    return layout.isClassic()
           || (!layout.kind().hasRules() && !layout.hasFog()
               && layout.boxShape() == usualBoxShape(layout.side()));
}

bool isPlainClassic(const Layout& layout)
{
    return isPlain(layout) && layout.side() == classic::side;
}

bool isPassedOn(const Layout& layout)
{
    return layout.publication() && (!isPlainClassic(layout) || formats::isImprinted(layout));
}

} // namespace ninefold
