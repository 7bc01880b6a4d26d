#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/driver/workload.h"
#include "core/execution/executor.h"
#include "core/trace/run.h"

namespace warpglass {

/// What the SM needs to know about an instruction, packed for its inner loop.
struct alignas(64) TimedInstruction {
    Unit unit = Unit::Alu;
    bool is_global_access = false;
    bool is_global_load = false;
    bool starts_private_stretch = false;
    std::uint8_t destination_count = 0;
    std::uint8_t register_count = 0;
    int latency = 0;
    int line = -1;
    float interval = 0;
    std::array<int, 10> registers{};  ///< Numbered from 1, the destinations first. The rest are 0.

    std::span<const int> destinations() const { return {registers.data(), destination_count}; }
};

/// A launch while it runs: its memory and executor, and how far its grid has been handed out.
struct TimedLaunch {
    TimedLaunch(const Plan& whole, int position, LaunchRecord& into, std::shared_ptr<Workload> shared = {});

    /// Moves the buffers and printed text into the record.
    void hand_over_results();

    int index;
    const LaunchPlan& plan;
    LaunchRecord& record;
    std::shared_ptr<Workload> workload;
    Executor executor;
    std::vector<TimedInstruction> code;
    std::vector<int> order;  ///< Of its blocks; empty for the natural one.
    std::int64_t placed = 0;
    std::int64_t retired = 0;
};

}  // namespace warpglass
