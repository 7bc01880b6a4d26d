#pragma once

#include <memory>

#include "core/analysis/data_map.h"
#include "core/simulation/simulate.h"

namespace warpglass {

/// Runs the plan again, timed, for who wrote each element of a launch's buffers and of one block's shared memory.
Result<DataMap> map_data(const std::shared_ptr<const Plan>& plan, int launch, std::int64_t block,
                         Observer observer = {});

}  // namespace warpglass
