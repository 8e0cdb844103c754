#pragma once

#include "core/rules.h"

#include <string_view>
#include <utility>
#include <vector>

namespace ninefold {

/// The keywords of the command line, the service and the library: "row", "cage", "thermo".
[[nodiscard]] inline std::vector<std::string_view> idsOf(const Conflicts& conflicts)
{
    std::vector<std::string_view> ids;
    for (const auto& [applies, id] :
         {std::pair{conflicts.row, "row"}, std::pair{conflicts.column, "column"},
          std::pair{conflicts.box, "region"}, std::pair{conflicts.diagonal, "diagonal"},
          std::pair{conflicts.window, "window"}, std::pair{conflicts.cage, "cage"}}) {
        if (applies)
            ids.emplace_back(id);
    }
    for (const Rule rule : conflicts.others)
        ids.push_back(idOf(rule));
    return ids;
}

} // namespace ninefold
