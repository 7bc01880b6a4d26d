#include "core/execution/grid.h"

#include <cstring>

namespace warpglass {

void Grid::begin() {
    if (has_begun) return;
    has_begun = true;
    for (const Upload& upload : uploads) device.write(upload.address, *upload.bytes);
    for (Listener* listener : listeners) listener->launch_began(*this);
}

Grid Grid::with_version(std::uint64_t& own) const {
    return {.device = device,
            .version = own,
            .kernel = kernel,
            .blocks = blocks,
            .block = block,
            .dynamic_smem = dynamic_smem,
            .reconvergence = reconvergence,
            .warp_formation = warp_formation,
            .sms = sms,
            .warp_slots = warp_slots,
            .blocks_per_sm = blocks_per_sm,
            .is_as_written = is_as_written,
            .parameters = parameters,
            .constants = constants,
            .launch = launch,
            .unordered_with = unordered_with,
            .listeners = listeners,
            .sampled_ids = sampled_ids,
            .has_begun = true};
}

int Grid::parameter_of(const DeviceAllocation& allocation) const {
    constexpr int pointer_bytes = 8;
    for (int index = 0; index < count_of(kernel->parameters); ++index) {
        const ptx::Parameter& parameter = kernel->parameters[index];
        for (int at = 0; at + pointer_bytes <= parameter.bytes; at += pointer_bytes) {
            std::uint64_t pointer = 0;
            std::memcpy(&pointer, &parameters[parameter.offset + at], pointer_bytes);
            if (allocation.holds(pointer, 0)) return index;
        }
    }
    return -1;
}

}  // namespace warpglass
