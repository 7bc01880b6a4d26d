#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "core/execution/context.h"

namespace warpglass {

/// What accesses asked of memory, beside the least that their bytes need.
struct AccessCost {
    std::int64_t global_requests = 0;
    std::int64_t sectors = 0;
    std::int64_t ideal_sectors = 0;
    std::int64_t shared_requests = 0;
    std::int64_t bank_passes = 0;
    std::int64_t ideal_bank_passes = 0;

    AccessCost& operator+=(const AccessCost& more);
    bool operator==(const AccessCost&) const = default;
};

/// Counts sectors and bank passes for each instruction.
class AccessProfile : public Listener {
public:
    bool has_twins() const override { return true; }
    Listener* make_twin() override;
    void launch_began(const Grid& grid) override;
    void access(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) override;

    /// One entry for each of the kernel's `lines`, in that order.
    std::vector<AccessCost> by_line(int launch, const ptx::Kernel& kernel) const;

private:
    /// An instruction mostly repeats its last pattern in another place, which then needs no counting.
    struct Tally {
        AccessCost total;
        AccessCost cost_of_pattern;
        std::uint64_t pattern = 0;
        std::uint64_t phase = 0;  ///< Where in a word of shared memory it began; or, after those, where in a sector.
    };

    void turn_to(int launch);

    std::map<int, std::vector<Tally>> by_instruction_;  ///< By launch.
    int latest_launch_ = -1;
    std::span<Tally> latest_;
    std::vector<std::unique_ptr<AccessProfile>> twins_;
};

}  // namespace warpglass
