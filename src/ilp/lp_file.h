#pragma once

#include "ilp/model.h"

#include <string>

namespace ninefold::ilp {

/// The model in CPLEX LP format, for any other solver.
[[nodiscard]] std::string toLpFile(const Model& model);

} // namespace ninefold::ilp
