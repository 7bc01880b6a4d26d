#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/gpu/gpu.h"
#include "core/support/setting.h"

namespace warpglass {

/// Edits to a GPU's figures, as `--set` gives them.
using Overrides = std::map<std::string, std::string>;

/// Every numeric figure of `gpu`, pointing into it.
std::vector<Setting> gpu_settings(Gpu& gpu);

/// Applies the edits. Limits that must agree with an edited one follow it, unless they are edited too.
Result<Gpu> with_overrides(Gpu gpu, const Overrides& overrides);

}  // namespace warpglass
