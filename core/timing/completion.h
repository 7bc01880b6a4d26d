#pragma once

#include "core/trace/logs.h"

namespace warpglass {

/// An access whose finishing time has become known.
struct Completion {
    int slot = 0;
    int operation = 0;
    int logged_as = -1;  ///< Its place among the issues of the SM's log, if it has one.
    Level level = Level::None;
    Cycle ready = 0;
    Cycle left_queue = 0;
};

}  // namespace warpglass
