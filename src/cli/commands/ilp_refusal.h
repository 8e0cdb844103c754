#pragma once

#include "text/clue_names.h"

#include <QCoreApplication>

namespace ninefold::cli {

/// Why a puzzle with such a clue has no integer program.
[[nodiscard]] inline QString ilpRefusal(ClueKind kind)
{
    return QCoreApplication::translate("CommandLine",
                                       "The integer-programming engine cannot model this kind of "
                                       "clue: %1. The fast engine solves it.")
        .arg(ClueNames::of(kind));
}

} // namespace ninefold::cli
