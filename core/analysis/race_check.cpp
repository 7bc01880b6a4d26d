#include "core/analysis/race_check.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

#include "core/analysis/access_role.h"
#include "core/analysis/happens_before.h"
#include "core/analysis/shadow_memory.h"
#include "core/support/processor.h"

namespace warpglass {
namespace {

using ptx::Instruction;
using ptx::Opcode;

/// Past this, the histories of global memory are dropped and begin anew.
constexpr std::int64_t shadow_budget = 512 << 20;

struct BlockState {
    HappensBefore::BlockClocks clocks;
    Shadow shared;
};

/// The access being checked.
struct Current {
    const Instruction& instruction;
    const Context& context;
    const MemoryEvent& event;
    HappensBefore::BlockClocks& clocks;
    int lane = 0;
    Touch touch;
};

/// Whether the lane's store leaves these bytes as they are.
bool stores_bytes(const Current& current, int lane, const std::uint8_t* bytes) {
    const int size = ptx::size_of(current.instruction.type);
    for (int element = 0; element < current.instruction.width; ++element) {
        const std::uint64_t value = current.context.read(current.instruction.sources[1 + element], lane);
        if (std::memcmp(&value, bytes + element * size, size) != 0) return false;
    }
    return true;
}

bool lanes_store_alike(const Current& current, int other_lane) {
    const int elements = current.instruction.width;
    return std::ranges::all_of(current.instruction.read().subspan(1, elements), [&](const ptx::Operand& value) {
        return current.context.read(value, current.lane) == current.context.read(value, other_lane);
    });
}

/// Whether the current access is a store of the value that the earlier access saw or left.
bool keeps_value(const Current& current, const Touch& earlier) {
    if (current.instruction.opcode != Opcode::Store) return false;
    // Memory doesn't yet hold what the other lanes of this very store write.
    const int their_lane = static_cast<int>(earlier.thread) - current.context.warp.index * warp_size;
    const Access& access = current.event.access;
    const bool is_same_store = earlier.block == current.touch.block && earlier.pc == current.touch.pc &&
                               their_lane >= 0 && their_lane < current.lane &&
                               (access.lanes & lane_bit(their_lane)) != 0 &&
                               access.addresses[their_lane] == access.addresses[current.lane];
    if (is_same_store) return lanes_store_alike(current, their_lane);
    return stores_bytes(current, current.lane, &current.event.memory[current.event.offset_of(current.lane)]);
}

/// The first reader is kept for as long as a write could still race with it.
Touch& read_slot(WordHistory& history, const HappensBefore::BlockClocks& clocks, int thread) {
    return clocks.surely_follows(history.first_read, thread) ? history.first_read : history.last_read;
}

/// The quick way for a load of whole words, which most accesses are. Returns the lanes that need a closer look.
LaneMask note_reads(const Current& current, Shadow& shadow) {
    constexpr unsigned whole_word = 0xF;
    const int words = current.event.access.bytes / shadow_word_bytes;
    const int first_thread = current.context.warp.index * warp_size;
    const HappensBefore::BlockClocks& clocks = current.clocks;
    const std::uint32_t time = current.touch.time;
    const std::uint32_t pc = current.touch.pc;
    LaneMask unsettled = 0;
    for (int part = 0; part < words; ++part) {
        std::uint64_t settled_word = ~std::uint64_t{0};  // neighbouring lanes often read one word
        for (const int lane : Bits(current.event.access.lanes)) {
            const std::uint64_t word = current.event.offset_of(lane) / shadow_word_bytes + part;
            if (word == settled_word) continue;
            WordHistory& history = shadow.at(word);
            // Two readers since threads last synchronized are all that a later write needs.
            const bool has_two_readers = history.last_read.block == clocks.serial && history.last_read.time == time;
            if (has_two_readers && clocks.precedes_all_threads(history.write)) {
                settled_word = word;
                continue;
            }
            const int thread = first_thread + lane;
            if (!clocks.surely_follows(history.write, thread)) unsettled |= lane_bit(lane);
            if (has_two_readers) continue;
            read_slot(history, clocks, thread) = {.block = clocks.serial,
                                                  .time = time,
                                                  .thread = static_cast<std::uint32_t>(thread),
                                                  .pc = pc,
                                                  .bytes = whole_word};
        }
    }
    return unsettled;
}

class RaceCheck : public Checker {
public:
    void launch_began(const Grid& grid) override {
        if (blocks_.empty() && order_.is_worn_out()) {
            order_ = {};
            drop_global_histories();
        }
        order_.begin_launch(grid);
    }

    void block_began(const Grid& grid, const Block& block) override {
        blocks_.insert_or_assign(&block, BlockState{order_.begin_block(grid, block), Shadow(block.shared.size())});
    }

    void block_ended(const Grid& /*grid*/, const Block& block) override { blocks_.erase(&block); }

    bool listens_to(const Grid& grid, int pc) const override {
        const Instruction& instruction = grid.kernel->code[pc];
        return instruction.opcode == Opcode::Fence || instruction.opcode == Opcode::WarpBarrier || instruction.is_sync;
    }

    void instruction(const Instruction& instruction, const Context& context) override {
        HappensBefore::BlockClocks& clocks = blocks_.at(context.warp.block).clocks;
        if (instruction.opcode == Opcode::Fence) {
            order_.fence(clocks);
            return;
        }
        // Lanes on other paths run their own `__syncwarp` later, but have arrived by now.
        const auto named =
            static_cast<LaneMask>(context.read(instruction.read().back(), std::countr_zero(context.lanes)));
        order_.warp_barrier(clocks, context.warp.index, named | context.lanes);
    }

    void barrier_opened(const Context& context, WarpMask arrived, WarpMask freed) override {
        order_.barrier(blocks_.at(context.warp.block).clocks, arrived, freed);
    }

    void access(const Instruction& instruction, const Context& context, const MemoryEvent& event) override {
        BlockState& block = blocks_.at(context.warp.block);
        Current current{instruction, context, event, block.clocks};
        current.touch.block = block.clocks.serial;
        current.touch.time = order_.now();
        current.touch.pc = context.pc;
        if (event.allocation == nullptr) {
            check_lanes(current, block.shared);
        } else {
            check_global(current);
        }
        if (instruction.opcode == Opcode::Atom || instruction.is_volatile) synchronize(current);
    }

    void released(const DeviceAllocation& allocation) override {
        const auto found = global_.find(allocation.address);
        if (found == global_.end()) return;
        global_bytes_ -= found->second.bytes();
        global_.erase(found);
    }

    std::vector<Finding> findings() const override {
        std::vector<Finding> found;
        for (const Suspect& suspect : suspects_) {
            const bool is_excused = suspect.load_against_atomic && peeks_.contains(*suspect.load_against_atomic);
            if (!is_excused) found.push_back(suspect.finding);
        }
        return found;
    }

private:
    /// An instruction of some kernel. `kernels_` keeps the pointer valid.
    using Site = const Instruction*;
    struct Suspect {
        Finding finding;
        std::optional<Site> load_against_atomic;
    };

    void drop_global_histories() {
        global_.clear();
        global_bytes_ = 0;
    }

    void check_global(Current& current) {
        if (global_bytes_ > shadow_budget) drop_global_histories();
        const DeviceAllocation& allocation = *current.event.allocation;
        Shadow& shadow = global_.try_emplace(allocation.address, allocation.bytes.size()).first->second;
        const std::int64_t before = shadow.bytes();
        check_lanes(current, shadow);
        global_bytes_ += shadow.bytes() - before;
    }

    void synchronize(const Current& current) {
        const Instruction& instruction = current.instruction;
        if (ptx::releases(instruction.ordering)) order_.fence(current.clocks);
        if (instruction.opcode != Opcode::Store) order_.observe(current.clocks, current.context.warp.index);
        if (instruction.opcode != Opcode::Load) order_.signal(current.clocks);
    }

    void check_lanes(Current& current, Shadow& shadow) {
        const bool is_word_load =
            current.instruction.opcode == Opcode::Load && current.event.access.bytes >= shadow_word_bytes;
        const LaneMask unsettled = is_word_load ? note_reads(current, shadow) : current.event.access.lanes;
        for (const int lane : Bits(unsettled)) check_lane(current, lane, shadow);
    }

    void check_lane(Current& current, int lane, Shadow& shadow) {
        const int bytes = current.event.access.bytes;
        const std::uint64_t offset = current.event.offset_of(lane);
        const int thread = current.context.warp.index * warp_size + lane;
        current.lane = lane;
        current.touch.thread = thread;
        current.touch.bytes = ((1U << std::min(bytes, shadow_word_bytes)) - 1) << (offset % shadow_word_bytes);
        for (int word = 0; word < divide_up(bytes, shadow_word_bytes); ++word) {
            WordHistory& history = shadow.at(offset / shadow_word_bytes + word);
            if (current.instruction.opcode != Opcode::Load) {
                check_write(current, history);
                continue;
            }
            if (!current.clocks.surely_follows(history.write, thread)) compare(current, history.write);
            read_slot(history, current.clocks, thread) = current.touch;
        }
    }

    void check_write(const Current& current, WordHistory& history) {
        const int thread = current.touch.thread;
        for (const Touch* read : {&history.first_read, &history.last_read}) {
            if (current.instruction.opcode == Opcode::Atom) note_peek(current, *read);
            if (!current.clocks.surely_follows(*read, thread)) compare(current, *read);
        }
        std::optional<FindingKind> clash;
        if (!current.clocks.surely_follows(history.write, thread)) clash = compare(current, history.write);
        history.write = current.touch;
        history.write.is_agreed = clash == FindingKind::SameValue ? 1 : 0;
    }

    /// A thread that looks at a word just before its own atomic on it, as a compare-and-swap loop does, expects a
    /// stale value. Such a load doesn't race with atomics.
    void note_peek(const Current& current, const Touch& read) {
        const bool is_own = read.block == current.touch.block && read.thread == current.touch.thread;
        if (!is_own || read.time < current.clocks.ordered_until) return;
        kernels_.insert(current.context.grid.kernel);
        peeks_.insert(&current.context.grid.kernel->code[read.pc]);
    }

    AccessRole role_at(const Grid& grid, int pc) {
        const auto [entry, is_new] = roles_.try_emplace(&grid.kernel->code[pc]);
        if (is_new) {
            kernels_.insert(grid.kernel);
            entry->second = role_of(*grid.kernel, pc);
        }
        return entry->second;
    }

    /// Reports what is wrong with the pair, if anything, and returns its kind.
    WARPGLASS_OUT_OF_LINE std::optional<FindingKind> compare(const Current& current, const Touch& earlier) {
        if ((earlier.bytes & current.touch.bytes) == 0) return std::nullopt;
        const Grid& their_grid = order_.grid_of(earlier);
        const bool are_atomics =
            current.instruction.opcode == Opcode::Atom && their_grid.kernel->code[earlier.pc].opcode == Opcode::Atom;
        if (are_atomics || order_.follows(earlier, current.clocks, current.touch.thread)) return std::nullopt;

        const AccessRole mine = role_at(current.context.grid, current.context.pc);
        const AccessRole theirs = role_at(their_grid, earlier.pc);
        const bool both_expect_others = mine != AccessRole::Plain && theirs != AccessRole::Plain;
        const bool one_synchronizes = mine == AccessRole::Synchronizing || theirs == AccessRole::Synchronizing;
        if (both_expect_others && one_synchronizes) return std::nullopt;

        const bool is_one_warp =
            earlier.block == current.touch.block && earlier.thread / warp_size == current.touch.thread / warp_size;
        const bool one_is_volatile = mine == AccessRole::Volatile || theirs == AccessRole::Volatile;
        const bool reads_agreed_value = current.instruction.opcode == Opcode::Load && earlier.is_agreed != 0;
        FindingKind kind = FindingKind::Race;
        if (is_one_warp && one_is_volatile) {
            kind = FindingKind::WarpSynchronous;
        } else if (reads_agreed_value || keeps_value(current, earlier)) {
            kind = FindingKind::SameValue;
        }
        report(kind, current, earlier, their_grid);
        return kind;
    }

    void report(FindingKind kind, const Current& current, const Touch& earlier, const Grid& their_grid) {
        const Site mine = &current.instruction;
        const Site theirs = &their_grid.kernel->code[earlier.pc];
        std::optional<Site> load_against_atomic;
        if (mine->opcode == Opcode::Load && theirs->opcode == Opcode::Atom) load_against_atomic = mine;
        if (mine->opcode == Opcode::Atom && theirs->opcode == Opcode::Load) load_against_atomic = theirs;
        const bool is_new = reported_.emplace(kind, mine, load_against_atomic).second;
        if (!is_new) return;
        const Finding finding{.kind = kind,
                              .at = step_of(current.context, current.lane),
                              .other = step_of(their_grid, order_.block_id_of(earlier), earlier.thread, earlier.pc),
                              .location = location_of(current.context, current.event, current.lane),
                              .cycle = current.context.where.cycle};
        suspects_.push_back({finding, load_against_atomic});
    }

    HappensBefore order_;
    std::unordered_map<const Block*, BlockState> blocks_;
    std::unordered_map<std::uint64_t, Shadow> global_;  ///< By the allocation's address.
    std::int64_t global_bytes_ = 0;

    std::set<std::shared_ptr<const ptx::Kernel>> kernels_;
    std::unordered_map<Site, AccessRole> roles_;
    std::set<Site> peeks_;
    std::set<std::tuple<FindingKind, Site, std::optional<Site>>> reported_;
    std::vector<Suspect> suspects_;
};

}  // namespace

std::unique_ptr<Checker> make_race_check() { return std::make_unique<RaceCheck>(); }

}  // namespace warpglass
