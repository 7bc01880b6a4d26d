#pragma once

#include "core/lessons/measure.h"

namespace warpglass {

/// Adds the figures of a timed run that has ended well. Its first warp must have been followed.
void read_run(const Run& run, Figures& figures);

}  // namespace warpglass
