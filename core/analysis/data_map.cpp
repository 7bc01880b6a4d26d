#include "core/analysis/data_map.h"

#include <algorithm>

namespace warpglass {
namespace {

std::int64_t mapped_cells(const BufferMap& buffer) { return std::min(buffer.count, DataMap::most_cells); }

}  // namespace

void DataMapper::copy_buffers(const Grid& grid, Bytes BufferMap::* into) {
    if (grid.launch != map_.launch) return;
    for (const auto& allocation : grid.device.allocations()) {
        const auto buffer = std::ranges::find(map_.buffers, allocation->dense_address, &BufferMap::dense_address);
        if (buffer == map_.buffers.end()) continue;
        Bytes bytes(mapped_cells(*buffer) * ptx::size_of(buffer->type));
        std::copy_n(allocation->bytes.begin(), std::min(bytes.size(), allocation->bytes.size()), bytes.begin());
        (*buffer).*into = std::move(bytes);
    }
}

void DataMapper::launch_began(const Grid& grid) { copy_buffers(grid, &BufferMap::before); }

void DataMapper::launch_ended(const Grid& grid) { copy_buffers(grid, &BufferMap::after); }

void DataMapper::access(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) {
    if (context.grid.launch != map_.launch || !ptx::writes_memory(instruction.opcode)) return;
    if (event.allocation != nullptr) {
        note_global(context, event);
    } else if (context.warp.block->id == map_.block) {
        note_shared(instruction, context, event);
    }
}

void DataMapper::note_global(const Context& context, const MemoryEvent& event) {
    const auto buffer = std::ranges::find(map_.buffers, event.start, &BufferMap::dense_address);
    if (buffer == map_.buffers.end()) return;
    buffer->writes.resize(mapped_cells(*buffer));
    const std::uint64_t cell_bytes = ptx::size_of(buffer->type);
    for (const int lane : Bits(event.access.lanes)) {
        const CellWrite write{.cycle = static_cast<std::uint32_t>(context.where.cycle),
                              .pc = context.pc,
                              .block = static_cast<int>(context.warp.block->id),
                              .thread = context.warp.index * warp_size + lane};
        const std::uint64_t offset = event.offset_of(lane);
        const std::uint64_t end = divide_up<std::uint64_t>(offset + event.access.bytes, cell_bytes);
        for (std::uint64_t cell = offset / cell_bytes; cell < end && cell < buffer->writes.size(); ++cell) {
            buffer->writes[cell] = write;
        }
    }
}

void DataMapper::note_shared(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) {
    if (map_.shared.size() >= DataMap::most_shared_writes) {
        map_.has_all_shared_writes = false;
        return;
    }
    const int size = ptx::size_of(instruction.type);
    for (const int lane : Bits(event.access.lanes)) {
        for (int element = 0; element < instruction.width; ++element) {
            map_.shared.push_back({.cycle = context.where.cycle,
                                   .offset = static_cast<int>(event.offset_of(lane)) + element * size,
                                   .bytes = size,
                                   .bits = context.read(instruction.sources[1 + element], lane),
                                   .pc = context.pc,
                                   .thread = context.warp.index * warp_size + lane});
        }
    }
}

}  // namespace warpglass
