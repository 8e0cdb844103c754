#include "text/breach_words.h"

#include "text/clue_names.h"
#include "text/names.h"

namespace ninefold {

QString BreachWords::among(const Grid& grid, CellSet cells)
{
    const Layout& layout = grid.layout();
    for (const Breach& breach : breachesOf(grid)) {
        if (const CellSet culprits = breach.cells & cells; !culprits.empty())
            return tr("This rule is broken at %1: %2")
                .arg(Names::cell(culprits.first()),
                     ClueNames::ruleOf(layout, layout.clue(breach.clue)));
    }
    return {};
}

} // namespace ninefold
