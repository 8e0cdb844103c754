#pragma once

#include "logic/finders/search.h"

#include <string_view>

namespace ninefold::finders {

struct CatalogEntry {
    Technique technique;
    std::string_view id;
    Level level;
    void (*find)(Search&);
    Limits limits{};
};

[[nodiscard]] const CatalogEntry& entryOf(Technique technique);

} // namespace ninefold::finders
