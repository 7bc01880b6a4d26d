#pragma once

#include <cstdint>
#include <vector>

#include "core/execution/footprint.h"
#include "core/trace/logs.h"

namespace warpglass {

enum class RequestKind : std::uint8_t { Read, Write, Atomic };

/// What an SM asks of the L2 about one line, with room for the answer. Times are in core cycles.
struct L2Request {
    LineUse use;
    Cycle cycle = 0;  ///< In which the SM made it.
    double sent = 0;
    RequestKind kind = RequestKind::Read;
    bool is_partial = false;   ///< A write that leaves some bytes of its sectors as they were.
    bool brings_data = false;  ///< The answer takes the SM's port.
    std::uint8_t turns = 1;    ///< An atomic's lanes on one address.
    int owner = 0;             ///< Its MSHR if it brings data, and else its access.

    Level level = Level::L2;
    double accepted = 0;  ///< When it could leave its SM.
    double done = 0;
};

/// One SM's requests of one quantum.
struct Outbox {
    std::vector<L2Request> requests;
    double held_until = 0;  ///< A slice with a full queue holds up all that the SM sends.
};

}  // namespace warpglass
