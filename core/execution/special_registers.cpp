#include "core/execution/vector.h"
#include "core/execution/warp_ops.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::uint64_t;

int component(const Dim3& of, Special special) {
    const std::array parts{of.x, of.y, of.z};
    return parts[axis_of(special)];
}

uint64_t uniform_special(Special special, const Context& context) {
    const Grid& grid = context.grid;
    const Subject subject = subject_of(special);
    if (subject == Subject::BlockShape) return component(grid.block, special);
    if (subject == Subject::BlockIndex) return component(context.warp.block->index, special);
    if (subject == Subject::GridShape) return component(grid.blocks, special);
    switch (special) {
        case Special::WarpId: return context.where.slot;
        case Special::NwarpId: return grid.warp_slots;
        case Special::SmId: return context.where.sm;
        case Special::NsmId: return grid.sms;
        case Special::Clock:
        case Special::Clock64: return context.where.cycle;
        case Special::ClockHi: return context.where.cycle >> 32;
        case Special::GlobalTimer:
        case Special::GlobalTimerLo: return static_cast<uint64_t>(context.where.nanoseconds);
        case Special::GlobalTimerHi: return static_cast<uint64_t>(context.where.nanoseconds) >> 32;
        case Special::DynamicSmemSize: return grid.dynamic_smem;
        case Special::TotalSmemSize: return context.warp.block->shared.size();
        default: return 1;
    }
}

std::uint32_t lane_special(Special special, int lane) {
    switch (special) {
        case Special::LaneMaskEq: return lane_bit(lane);
        case Special::LaneMaskLe: return first_lanes(lane + 1);
        case Special::LaneMaskLt: return first_lanes(lane);
        case Special::LaneMaskGe: return ~first_lanes(lane);
        case Special::LaneMaskGt: return ~first_lanes(lane + 1);
        default: return lane;
    }
}

Dim3 next_thread(Dim3 thread, const Dim3& block) {
    if (thread.x + 1 < block.x) return {thread.x + 1, thread.y, thread.z};
    if (thread.y + 1 < block.y) return {0, thread.y + 1, thread.z};
    return {0, 0, thread.z + 1};
}

template <class W>
void read_thread_indices(Special special, const Context& context, Row<W>& values) {
    const Grid& grid = context.grid;
    const int first_lane = context.warp.index * warp_size;
    if (grid.warp_formation != WarpFormation::InOrder) {
        for (const int lane : Bits(context.lanes))
            values[lane] = component(grid.thread_index(first_lane + lane), special);
        return;
    }
    // Counting on spares the divisions, and most warps lie within one row of their block.
    Dim3 thread = grid.block.position_of(first_lane);
    if (thread.x + warp_size <= grid.block.x) {
        const int first = component(thread, special);
        const int step = special == Special::TidX ? 1 : 0;
        for (int lane = 0; lane < warp_size; ++lane) values[lane] = first + step * lane;
        return;
    }
    for (W& value : values) {
        value = component(thread, special);
        thread = next_thread(thread, grid.block);
    }
}

template <class W>
void write_special(const Instruction& instruction, Context& context) {
    const Special special = instruction.special();
    Row<W> values{};
    if (subject_of(special) == Subject::ThreadIndex) {
        read_thread_indices(special, context, values);
    } else if (subject_of(special) == Subject::Lane) {
        for (int lane = 0; lane < warp_size; ++lane) values[lane] = lane_special(special, lane);
    } else {
        values.fill(static_cast<W>(uniform_special(special, context)));
    }
    // A loop that watches the clock is not endless, however alike its trips look.
    if (reads_time(special)) ++context.grid.version;
    write_lanes(context.register_row<W>(instruction.destinations[0]), values, context.lanes);
}

}  // namespace

void read_special_register(const Instruction& instruction, Context& context) {
    if (instruction.destinations[0].bank == Bank::Wide) {
        write_special<uint64_t>(instruction, context);
    } else {
        write_special<std::uint32_t>(instruction, context);
    }
}

}  // namespace warpglass
