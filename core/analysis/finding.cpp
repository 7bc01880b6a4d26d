#include "core/analysis/finding.h"

namespace warpglass {

ThreadStep step_of(const Grid& grid, std::int64_t block_id, int thread_id, int pc) {
    return {.launch = grid.launch,
            .kernel = grid.kernel->name,
            .grid_shape = grid.blocks,
            .block_shape = grid.block,
            .block_id = block_id,
            .thread_id = thread_id,
            .pc = pc,
            .opcode = grid.kernel->code[pc].opcode,
            .place = grid.kernel->place_of(pc),
            .warp_formation = grid.warp_formation};
}

ThreadStep step_of(const Context& context, int lane) {
    return step_of(context.grid, context.warp.block->id, context.warp.index * warp_size + lane, context.pc);
}

Location location_of(const Context& context, const MemoryEvent& event, int lane) {
    const auto offset = static_cast<std::int64_t>(event.offset_of(lane));
    Location location{.space = event.access.space, .offset = offset};
    if (event.allocation != nullptr) {
        location.variable = event.allocation->name;
        location.parameter = context.grid.parameter_of(*event.allocation);
        location.allocation = event.allocation->address;
        return location;
    }
    for (const ptx::SharedVariable& variable : context.grid.kernel->shared_variables) {
        if (variable.offset > offset) break;
        location.variable = variable.name;
        location.offset = offset - variable.offset;
    }
    return location;
}

}  // namespace warpglass
