#include "core/occupancy/occupancy.h"

#include <algorithm>
#include <limits>

namespace warpglass {
namespace {

constexpr int most_block_depth = 64;
constexpr int most_barriers_per_block = 16;

void refuse(Occupancy& result, Resource resource, Obstacle obstacle, std::int64_t amount, std::int64_t most) {
    result.resources[resource].limit = 0;
    if (!result.refusal) result.refusal = Refusal{obstacle, amount, most};
}

Allocation divided(std::int64_t capacity, std::int64_t needed, std::int64_t granted) {
    Allocation allocation{capacity, needed, granted, std::nullopt};
    if (granted > 0) allocation.limit = static_cast<int>(capacity / granted);
    return allocation;
}

void allot_warps(Occupancy& result, const Architecture& arch, const Demand& demand) {
    const std::int64_t threads = demand.block.count();
    result.resources[Resource::Warps] = divided(arch.warp_slots(), result.warps_per_block, result.warps_per_block);
    if (threads > arch.max_threads_per_block) {
        refuse(result, Resource::Warps, Obstacle::ThreadsPerBlock, threads, arch.max_threads_per_block);
    } else if (demand.block.z > most_block_depth) {
        refuse(result, Resource::Warps, Obstacle::BlockDepth, demand.block.z, most_block_depth);
    } else if (result.warps_per_block > arch.warp_slots()) {
        refuse(result, Resource::Warps, Obstacle::WarpSlots, result.warps_per_block, arch.warp_slots());
    }
}

void allot_registers(Occupancy& result, const Architecture& arch, const Demand& demand) {
    const std::int64_t warps = result.warps_per_block;
    const auto per_warp = round_up<std::int64_t>(std::int64_t{demand.regs} * warp_size, arch.reg_unit);
    Allocation& registers = result.resources[Resource::Registers];
    registers = {arch.regs_per_sm, demand.regs * demand.block.count(), per_warp * warps, std::nullopt};
    if (demand.regs > arch.max_regs_per_thread) {
        refuse(result, Resource::Registers, Obstacle::RegistersPerThread, demand.regs, arch.max_regs_per_thread);
        return;
    }
    if (per_warp == 0) return;

    result.regs_per_warp = static_cast<int>(per_warp);
    result.warps_per_scheduler = arch.regs_per_sm / arch.schedulers / result.regs_per_warp;
    registers.limit = result.warps_per_scheduler * arch.schedulers / result.warps_per_block;

    // sm_60 has two schedulers, but refuses what the rest of Pascal, with four, can't launch.
    const int shares = arch.major == 6 && arch.minor == 0 ? 4 : arch.schedulers;
    const std::int64_t assumed = per_warp * round_up<std::int64_t>(warps, shares);
    const int most = std::min(arch.max_regs_per_block, arch.regs_per_sm);
    if (assumed > most) refuse(result, Resource::Registers, Obstacle::RegistersPerBlock, assumed, most);
}

int carveout_holding(const Architecture& arch, std::int64_t bytes) {
    for (const int kib : arch.carveouts_kib) {
        if (std::int64_t{kib} * 1024 >= bytes) return std::min(kib * 1024, arch.smem_per_sm);
    }
    return arch.smem_per_sm;
}

void allot_shared_memory(Occupancy& result, const Architecture& arch, const Demand& demand) {
    const auto granted = round_up<std::int64_t>(demand.smem() + arch.reserved_smem_per_block, arch.smem_unit);
    int carveout = demand.carveout ? carveout_holding(arch, *demand.carveout) : arch.smem_per_sm;
    if (carveout < granted) carveout = arch.is_volta_or_later() ? carveout_holding(arch, granted) : arch.smem_per_sm;
    result.resources[Resource::SharedMemory] = divided(carveout, demand.smem(), granted);
    result.needs_opt_in = demand.smem() > arch.smem_per_block_default;

    const int room = std::min(arch.smem_per_block_optin + arch.reserved_smem_per_block, arch.smem_per_sm);
    const int most = std::max(0, room / arch.smem_unit * arch.smem_unit - arch.reserved_smem_per_block);
    if (granted > room) {
        refuse(result, Resource::SharedMemory, Obstacle::SharedMemory, demand.smem(), most);
    } else if (demand.static_smem > arch.smem_per_block_default) {
        refuse(result, Resource::SharedMemory, Obstacle::StaticSharedMemory, demand.static_smem,
               arch.smem_per_block_default);
    }
}

void allot_barriers(Occupancy& result, const Architecture& arch, const Demand& demand) {
    int most = most_barriers_per_block;
    if (arch.barriers_per_sm > 0) {
        result.resources[Resource::Barriers] = divided(arch.barriers_per_sm, demand.barriers, demand.barriers);
        most = std::min(most, arch.barriers_per_sm);
    }
    if (demand.barriers > most) refuse(result, Resource::Barriers, Obstacle::Barriers, demand.barriers, most);
}

Occupancy allot(const Architecture& arch, const Demand& demand) {
    Occupancy result;
    result.warps_per_block = static_cast<int>(divide_up<std::int64_t>(demand.block.count(), warp_size));
    result.resources[Resource::Blocks] = divided(arch.max_blocks_per_sm, 1, 1);
    allot_warps(result, arch, demand);
    allot_registers(result, arch, demand);
    allot_shared_memory(result, arch, demand);
    allot_barriers(result, arch, demand);

    result.blocks_per_sm = std::numeric_limits<int>::max();
    for (const Allocation& allocation : result.resources.values) {
        result.blocks_per_sm = std::min(result.blocks_per_sm, allocation.limit.value_or(result.blocks_per_sm));
    }
    result.warps_per_sm = result.blocks_per_sm * result.warps_per_block;
    result.fraction = share(result.warps_per_sm, arch.warp_slots());
    return result;
}

void find_nearest_launches(Refusal& refusal, const Architecture& arch, const Demand& demand) {
    Demand smaller = demand;
    int threads = static_cast<int>(std::min<std::int64_t>(demand.block.count(), arch.max_threads_per_block));
    for (; threads > 0; threads = (threads - 1) / warp_size * warp_size) {
        smaller.block = {threads};
        if (blocks_per_sm(arch, smaller) > 0) break;
    }
    refusal.most_threads = threads;

    smaller = demand;
    smaller.regs = std::min(demand.regs, arch.max_regs_per_thread);
    while (smaller.regs > 0 && blocks_per_sm(arch, smaller) == 0) --smaller.regs;
    refusal.most_regs = smaller.regs;
}

}  // namespace

Problem Refusal::as_problem() const {
    return problem(ProblemKind::CannotLaunch, static_cast<int>(obstacle), amount, most, most_threads, most_regs);
}

std::vector<Resource> Occupancy::limited_by() const {
    std::vector<Resource> limiters;
    for (const Resource resource : every<Resource>()) {
        if (is_limited_by(resource)) limiters.push_back(resource);
    }
    return limiters;
}

Occupancy occupancy(const Architecture& arch, const Demand& demand) {
    Occupancy result = allot(arch, demand);
    if (result.refusal) find_nearest_launches(*result.refusal, arch, demand);
    return result;
}

int blocks_per_sm(const Architecture& arch, const Demand& demand) { return allot(arch, demand).blocks_per_sm; }

}  // namespace warpglass
