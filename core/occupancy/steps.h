#pragma once

#include <cstdint>
#include <vector>

#include "core/occupancy/occupancy.h"

namespace warpglass {

/// One line of the occupancy sum. The comment on each kind lists its figures.
enum class StepKind : std::uint8_t {
    WarpsPerBlock,     // threads, warps
    WarpLimit,         // warp slots, warps per block, blocks
    BlockLimit,        // blocks
    RegistersPerWarp,  // per thread, per warp, the unit, rounded
    RegisterPool,      // the file, per warp, warps
    RegisterShares,    // the file, schedulers, per warp, warps per scheduler, warps
    RegisterLimit,     // warps, warps per block, blocks
    SharedPerBlock,    // asked, reserved, the unit, granted
    SharedLimit,       // the carveout, granted, blocks
    SharedUnused,      //
    BarrierLimit,      // barriers per SM, per block, blocks
    Forbidden,         // (the resource's limit per block is broken)
    PlainDivision,     // the capacity, needed, its answer, the true answer
    Result,            // blocks, warps per block, warps, warp slots
};

struct Step {
    StepKind kind = StepKind::Result;
    Resource resource = Resource::Warps;
    std::vector<std::int64_t> figures;
};

/// The sum line by line, with a remark wherever plain division would give another answer.
std::vector<Step> worked_steps(const Architecture& arch, const Demand& demand);

}  // namespace warpglass
