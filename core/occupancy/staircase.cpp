#include "core/occupancy/staircase.h"

#include <algorithm>

namespace warpglass {
namespace {

Tread tread_at(const Architecture& arch, const Demand& demand, Axis axis, int value) {
    const Demand there = moved(demand, axis, value);
    const int blocks = blocks_per_sm(arch, there);
    return {value, value, blocks, blocks * divide_up(static_cast<int>(there.block.count()), warp_size)};
}

/// The last value that is allocated like `value`, so that a sweep can stride and stay exact.
int last_alike(const Architecture& arch, const Demand& demand, Axis axis, int value) {
    if (axis == Axis::Threads && demand.smem_per_thread == 0) return round_up(value, warp_size);
    if (axis != Axis::SharedMemory) return value;
    return round_up(value + arch.reserved_smem_per_block, arch.smem_unit) - arch.reserved_smem_per_block;
}

/// Within one carveout, more shared memory never admits more blocks, so a tread's end can be bisected.
int end_of_shared_tread(const Architecture& arch, const Demand& demand, const Tread& tread, int most) {
    int inside = tread.last;
    for (int outside = most + 1; outside - inside > 1;) {
        const int middle = inside + (outside - inside) / 2;
        if (tread_at(arch, demand, Axis::SharedMemory, middle).blocks == tread.blocks) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    return inside;
}

}  // namespace

Range range_of(const Architecture& arch, Axis axis) {
    switch (axis) {
        case Axis::Threads: return {1, arch.max_threads_per_block};
        case Axis::Registers: return {1, arch.max_regs_per_thread};
        case Axis::SharedMemory: return {0, arch.smem_per_block_optin};
        case Axis::Count: break;
    }
    return {};
}

int value_on(Axis axis, const Demand& demand) {
    switch (axis) {
        case Axis::Threads: return static_cast<int>(demand.block.count());
        case Axis::Registers: return demand.regs;
        case Axis::SharedMemory: return static_cast<int>(std::min<std::int64_t>(demand.smem(), 1 << 30));
        case Axis::Count: break;
    }
    return 0;
}

Demand moved(Demand demand, Axis axis, int value) {
    if (axis == Axis::Threads) {
        demand.block = {value};
    } else if (axis == Axis::Registers) {
        demand.regs = value;
    } else {
        demand.static_smem = std::min(demand.static_smem, value);
        demand.dynamic_smem = value - demand.static_smem;
        demand.smem_per_thread = 0;
    }
    return demand;
}

std::vector<Tread> staircase(const Architecture& arch, const Demand& demand, Axis axis) {
    const Range range = range_of(arch, axis);
    std::vector<Tread> treads;
    for (int value = range.least; value <= range.most; value = treads.back().last + 1) {
        Tread tread = tread_at(arch, demand, axis, value);
        if (axis == Axis::SharedMemory && !demand.carveout) {
            tread.last = end_of_shared_tread(arch, demand, tread, range.most);
        } else {
            tread.last = std::min(last_alike(arch, demand, axis, value), range.most);
        }
        if (!treads.empty() && treads.back().warps == tread.warps && treads.back().blocks == tread.blocks) {
            treads.back().last = tread.last;
        } else {
            treads.push_back(tread);
        }
    }
    return treads;
}

Headroom headroom(const Architecture& arch, const Demand& demand, Axis axis) {
    const int value = value_on(axis, demand);
    Headroom room{tread_at(arch, demand, axis, value), std::nullopt, std::nullopt};
    for (const Tread& tread : staircase(arch, demand, axis)) {
        if (tread.first <= value && value <= tread.last) room.here = tread;
        if (tread.warps == room.here.warps) continue;
        if (tread.last < value) room.below = tread;
        if (tread.first > value && !room.above) room.above = tread;
    }
    return room;
}

}  // namespace warpglass
