#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/execution/context.h"

namespace warpglass {

enum class FindingKind : std::uint8_t {
    Race,
    SameValue,        ///< Unordered accesses that can't change what anyone reads. A note.
    WarpSynchronous,  ///< Lanes of a warp pass data through volatile memory. A note.
    Uninitialized,
    Shuffle,  ///< A value from a lane that took no part reaches memory.
    Count
};

inline constexpr auto finding_names = spellings<FindingKind>({{FindingKind::Race, "race"},
                                                              {FindingKind::SameValue, "same-value"},
                                                              {FindingKind::WarpSynchronous, "warp-synchronous"},
                                                              {FindingKind::Uninitialized, "uninitialized"},
                                                              {FindingKind::Shuffle, "shuffle"}});

constexpr bool is_note(FindingKind kind) {
    return kind == FindingKind::SameValue || kind == FindingKind::WarpSynchronous;
}

/// One thread at one instruction.
struct ThreadStep {
    int launch = 0;
    std::string kernel;
    Dim3 grid_shape;
    Dim3 block_shape;
    std::int64_t block_id = 0;
    int thread_id = 0;  ///< Its lane, counted through the whole block.
    int pc = 0;
    ptx::Opcode opcode = ptx::Opcode::Load;
    Place place;
    WarpFormation warp_formation = WarpFormation::InOrder;

    Dim3 block() const { return grid_shape.position_of(block_id); }
    Dim3 thread() const { return block_shape.position_of(thread_in_lane(warp_formation, block_shape, thread_id)); }
    int warp() const { return thread_id / warp_size; }
};

/// The memory that a finding is about.
struct Location {
    ptx::Space space = ptx::Space::Global;
    std::string variable;          ///< As in the PTX, or a shared buffer's name; may be empty.
    int parameter = -1;            ///< That points into the allocation, if one does.
    std::uint64_t allocation = 0;  ///< Its address, in global memory.
    std::int64_t offset = 0;       ///< Bytes from the start of the variable or allocation.
};

/// Something that a checker holds against a kernel. Unlike a fault, it doesn't stop the run.
struct Finding {
    FindingKind kind = FindingKind::Race;
    ThreadStep at;
    /// The earlier access of a race, or the absent lane of a shuffle.
    std::optional<ThreadStep> other;
    std::optional<Location> location;
    Cycle cycle = 0;  ///< Under the timing model.
};

ThreadStep step_of(const Grid& grid, std::int64_t block_id, int thread_id, int pc);
ThreadStep step_of(const Context& context, int lane);
Location location_of(const Context& context, const MemoryEvent& event, int lane);

/// A listener that finds fault.
class Checker : public Listener {
public:
    /// In the order found. It may hold several for one line.
    virtual std::vector<Finding> findings() const = 0;
};

}  // namespace warpglass
