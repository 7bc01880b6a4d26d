#include "core/occupancy/steps.h"

namespace warpglass {
namespace {

std::vector<Step> register_steps(const Architecture& arch, const Demand& demand, const Occupancy& result, int blocks) {
    constexpr Resource resource = Resource::Registers;
    const int warps = result.warps_per_scheduler * arch.schedulers;
    const Step pool{StepKind::RegisterPool, resource, {arch.regs_per_sm, result.regs_per_warp, warps}};
    const Step shares{StepKind::RegisterShares,
                      resource,
                      {arch.regs_per_sm, arch.schedulers, result.regs_per_warp, result.warps_per_scheduler, warps}};
    const std::int64_t asked = std::int64_t{demand.regs} * warp_size;
    return {{StepKind::RegistersPerWarp, resource, {demand.regs, asked, arch.reg_unit, result.regs_per_warp}},
            arch.schedulers == 1 ? pool : shares,
            {StepKind::RegisterLimit, resource, {warps, result.warps_per_block, blocks}}};
}

std::vector<Step> steps_of(Resource resource, const Architecture& arch, const Demand& demand, const Occupancy& result) {
    const Allocation& sum = result.resources[resource];
    if (!sum.limit) {
        if (resource == Resource::SharedMemory) return {{StepKind::SharedUnused, resource, {}}};
        return {};
    }
    const int blocks = *sum.limit;
    if (blocks == 0) return {{StepKind::Forbidden, resource, {}}};
    switch (resource) {
        case Resource::Warps:
            return {{StepKind::WarpsPerBlock, resource, {demand.block.count(), sum.granted}},
                    {StepKind::WarpLimit, resource, {sum.capacity, sum.granted, blocks}}};
        case Resource::Blocks: return {{StepKind::BlockLimit, resource, {blocks}}};
        case Resource::Registers: return register_steps(arch, demand, result, blocks);
        case Resource::SharedMemory:
            return {{StepKind::SharedPerBlock,
                     resource,
                     {sum.needed, arch.reserved_smem_per_block, arch.smem_unit, sum.granted}},
                    {StepKind::SharedLimit, resource, {sum.capacity, sum.granted, blocks}}};
        case Resource::Barriers: return {{StepKind::BarrierLimit, resource, {sum.capacity, sum.granted, blocks}}};
        case Resource::Count: break;
    }
    return {};
}

/// Tutorials divide the SM's threads by the block's, where hardware counts whole warps.
Allocation as_tutorials_count(Resource resource, const Architecture& arch, const Demand& demand, Allocation sum) {
    if (resource == Resource::Warps) {
        sum.capacity = arch.max_threads_per_sm;
        sum.needed = demand.block.count();
    }
    return sum;
}

}  // namespace

std::vector<Step> worked_steps(const Architecture& arch, const Demand& demand) {
    const Occupancy result = occupancy(arch, demand);
    std::vector<Step> steps;
    for (const Resource resource : every<Resource>()) {
        const std::vector<Step> own = steps_of(resource, arch, demand, result);
        steps.insert(steps.end(), own.begin(), own.end());

        const Allocation sum = as_tutorials_count(resource, arch, demand, result.resources[resource]);
        const auto plain = sum.by_plain_division();
        if (plain && sum.limit && *plain != *sum.limit) {
            steps.push_back({StepKind::PlainDivision, resource, {sum.capacity, sum.needed, *plain, *sum.limit}});
        }
    }
    steps.push_back({StepKind::Result,
                     Resource::Warps,
                     {result.blocks_per_sm, result.warps_per_block, result.warps_per_sm, arch.warp_slots()}});
    return steps;
}

}  // namespace warpglass
