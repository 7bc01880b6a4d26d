#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/execution/context.h"

namespace warpglass {

/// The last write to one element of a buffer.
struct CellWrite {
    std::uint32_t cycle = 0;
    int pc = -1;  ///< -1 when it was never written.
    int block = 0;
    int thread = 0;
};

struct BufferMap {
    int parameter = -1;
    std::string name;                 ///< Of a shared buffer.
    std::uint64_t dense_address = 0;  ///< As in an Access.
    ptx::Type type = ptx::Type::F32;
    std::int64_t count = 0;  ///< Of all its elements. Only the first `DataMap::most_cells` are mapped.
    Bytes before;
    Bytes after;
    std::vector<CellWrite> writes;  ///< Empty when it is only read.
};

/// One element that a thread stored in shared memory.
struct SharedWrite {
    Cycle cycle = 0;
    int offset = 0;
    int bytes = 0;
    std::uint64_t bits = 0;  ///< For an atomic, its operand.
    int pc = 0;
    int thread = 0;
};

/// Who wrote what, and when: in the buffers of one launch, and in the shared memory of one of its blocks.
struct DataMap {
    static constexpr std::int64_t most_cells = 4 << 20;
    static constexpr std::size_t most_shared_writes = 1 << 20;

    int launch = 0;
    std::int64_t block = 0;
    std::vector<BufferMap> buffers;
    std::vector<SharedWrite> shared;  ///< In order.
    bool has_all_shared_writes = true;
};

class DataMapper : public Listener {
public:
    /// `outline` names the launch, the block, and the buffers with their addresses, types and counts.
    explicit DataMapper(DataMap outline) : map_(std::move(outline)) {}

    void launch_began(const Grid& grid) override;
    void launch_ended(const Grid& grid) override;
    void access(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) override;

    /// When the run is over. After a fault, the buffers' `after` is empty.
    DataMap take() { return std::move(map_); }

private:
    void copy_buffers(const Grid& grid, Bytes BufferMap::* into);
    void note_global(const Context& context, const MemoryEvent& event);
    void note_shared(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event);

    DataMap map_;
};

}  // namespace warpglass
