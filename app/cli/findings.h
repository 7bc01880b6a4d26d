#pragma once

#include "core/analysis/finding.h"
#include "core/scenario/json_reader.h"
#include "core/scenario/scenario.h"

namespace warpglass::cli {

/// An entry of `findings`. `launch` is the one that it is in, and may be null.
Json finding_json(const Finding& finding, const Launch* launch);

}  // namespace warpglass::cli
