#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/gpu/timing.h"
#include "core/ptx/kernel.h"

namespace warpglass {

/// A scheduler has the first two to itself, and the SM shares the rest.
enum class Pipe : std::uint8_t { Float, Integer, Special, Double, LoadStore, Count };

constexpr bool is_shared(Pipe pipe) { return pipe != Pipe::Float && pipe != Pipe::Integer; }

enum class AccessKind : std::uint8_t {
    None,
    Load,
    UncachedLoad,
    Store,
    Atomic,
    Reduction,  ///< An atomic whose result nobody reads.
    Constant,   ///< A load from constant memory, by an index.
    SpillLoad,
    SpillStore,
};

/// When one lane does an atomic for all of its warp.
enum class Joins : std::uint8_t { Never, WholeWarps, AnyLanes };

/// What an operation asks of memory.
struct AccessPlan {
    AccessKind kind = AccessKind::None;
    Joins joins = Joins::Never;
    bool is_global = false;  ///< Or local, or generic: it may go to the L1.
    int bytes = 0;           ///< Per lane, of a spill or of merged loads; else 0.
    int offset = 0;          ///< A spill's, in local memory. For merged loads, from the first one's address.

    bool is_spill() const { return kind == AccessKind::SpillLoad || kind == AccessKind::SpillStore; }
    bool is_global_load() const { return is_global && (kind == AccessKind::Load || kind == AccessKind::UncachedLoad); }
};

/// Entries of the scoreboard. Most operations have few, and a fixed count needs no branch, so the first ones are
/// padded with an entry that does no harm.
template <std::size_t Usual>
struct EntryList {
    std::array<int, Usual> first{};
    std::vector<int> more;
};

/// What takes one issue slot.
struct Operation {
    int index = 0;         ///< In the plan.
    int pc = 0;            ///< The PTX instruction that it does, or helps with.
    int runs_to = 0;       ///< When it issues, the PTX before this pc has been executed.
    int instructions = 0;  ///< Of the PTX, that count as run when it issues.
    int stretch = 0;
    int end_of_stretch = 0;  ///< Its `end_pc`.
    bool ends_stretch = false;
    /// It goes to a scheduler's own unit, the next one is in the same stretch, and neither has a long list.
    bool is_routine = false;
    bool has_long_list = false;  ///< Whether any of the three lists below has `more`.
    Pipe pipe = Pipe::Float;
    int latency = 0;
    double interval = 0;
    AccessPlan access;
    int access_number = 0;  ///< Among the accesses of its stretch.
    // What it reads and what it overwrites, unless the stretch's earlier operations show that to be there:
    EntryList<2> needs_loaded;
    EntryList<3> needs_computed;
    EntryList<1> results;
};

/// Straight code, which a warp enters at the top and runs on the same lanes to the end.
struct CodeStretch {
    int first_pc = 0;
    int end_pc = 0;
    std::vector<int> own_lines;     ///< Source lines that have all their code here.
    std::vector<int> common_lines;  ///< Those with code in other stretches too.
};

/// The operations that a GPU issues for a kernel. Only timing reads it: results come from the PTX, in its own order.
struct IssuePlan {
    static constexpr int always_ready = 0;  ///< Pads the needs.
    static constexpr int never_read = 1;    ///< Pads `results`.
    static constexpr int none = -1;

    std::vector<Operation> operations;
    std::vector<CodeStretch> stretches;
    int scoreboard_entries = 2;
    int most_accesses = 0;  ///< In one stretch.
    int local_bytes = 0;    ///< Per thread, with the spills.
    // By pc:
    std::vector<int> first_operation;  ///< Of its stretch.
    std::vector<int> counted_with;     ///< The operation with which it counts as run.
    std::vector<int> accessed_by;      ///< The operation that needs its addresses, or `none`.
};

inline bool needs_a_load(const Operation& operation) {
    return operation.needs_loaded.first.front() != IssuePlan::always_ready;
}

/// With `timing.assembles`, what the vendor's assembler would make of the kernel; else an operation per instruction.
/// Either way, this many bytes of each thread's registers live in local memory.
IssuePlan plan_issue(const ptx::Kernel& kernel, const Timing& timing, int spill_bytes);

}  // namespace warpglass
