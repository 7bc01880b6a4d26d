#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/ptx/types.h"
#include "core/simulation/sweep.h"

namespace warpglass {

/// A register's or an element's value, in the fewest digits that read back the same.
std::string value_text(std::uint64_t bits, ptx::Type type);

/// A sweep as CSV. A point with no result yet has empty figures. `estimates` has each point's note, if they were
/// estimated.
std::string sweep_csv(const std::vector<SweepPoint>& points, const std::vector<std::optional<SweepResult>>& results,
                      const std::vector<std::string>& estimates = {});

}  // namespace warpglass
