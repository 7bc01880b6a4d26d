#pragma once

#include <cstdint>
#include <vector>

#include "core/registers/live_holders.h"

namespace warpglass::registers {

/// What a holder holds from one write to the next.
struct Value {
    double size = 0;
    int writer = -1;  ///< -1 for one that comes into the block.
    bool is_predicate = false;
    bool is_live_after = false;
};

enum class StepKind : std::uint8_t {
    Copy,
    Integer,
    Float,
    Double,
    Special,   ///< Done by a narrow unit: a reciprocal, a conversion, a shuffle.
    NearLoad,  ///< From shared or constant memory.
    FarLoad,
    Store,  ///< Or another access that keeps its place: an atomic, a volatile load.
    Fence,  ///< A barrier or a call.
    Count
};

/// A machine instruction, or a routine.
struct Step {
    StepKind kind = StepKind::Integer;
    double room = 0;         ///< The registers that it needs for itself while it runs.
    std::vector<int> reads;  ///< Values, each once.
    std::vector<int> writes;
    std::vector<int> leaders;  ///< The steps that must come first, each once.
};

/// A block as a graph. Its steps stand in an order in which they can run.
struct DataFlow {
    std::vector<Step> steps;
    std::vector<Value> values;
};

/// Of `trips` runs through the block, one after the other, in the order of the PTX.
DataFlow data_flow_of(const Block& block, int trips, const LiveHolders& live, const ptx::Kernel& kernel,
                      const std::vector<Home>& homes);

}  // namespace warpglass::registers
