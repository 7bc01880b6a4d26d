#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "core/execution/barriers.h"
#include "core/execution/context.h"
#include "core/execution/lane_pattern.h"
#include "core/support/processor.h"

namespace warpglass {

/// What one issued instruction did.
struct Executed {
    int pc = 0;
    LaneMask lanes = 0;  ///< On the path, whatever their guard.
    bool split = false;
    WarpMask freed = 0;  ///< Warps of the block, by index, that a barrier let go.
};

/// Runs a launch's warps one instruction at a time, in whatever order it is asked to. It has no notion of time.
class Executor {
public:
    explicit Executor(Grid grid);
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    Executor(Executor&&) = delete;
    Executor& operator=(Executor&&) = delete;
    ~Executor() = default;

    Grid& grid() { return grid_; }
    const Grid& grid() const { return grid_; }
    const ptx::Kernel& kernel() const { return *grid_.kernel; }

    /// Readies a block, whose `warps` the caller has provided.
    void start(Block& block, std::int64_t id);
    /// Runs the next instruction of a running warp. Throws KernelFault.
    Executed step(Warp& warp, const Whereabouts& where) {
        Path& path = warp.paths.top();
        const Handler plain = plain_handlers_[path.pc];
        if (plain == nullptr) return uses_avx2_ ? step_with_avx2(warp, where) : step_in_full(warp, where);
        Executed done{path.pc, path.lanes};
        Context context = context_of(warp, where);
        context.pc = path.pc;
        context.lanes = path.lanes;
        plain(code_[path.pc], context);
        ++path.pc;
        if (path.pc != path.rejoin) return done;
        warp.paths.settle();
        done.freed = choose_path(context);
        return done;
    }

    /// Runs the instructions ahead that touch only the warp's own registers and stay on its path, and returns how
    /// many. No other warp can tell when they ran, and together they find their registers in the processor's cache.
    int run_private_stretch(Warp& warp);
    bool starts_private_stretch(int pc) const { return private_stretch_[pc] > 0; }
    /// Whether the warp's next instruction is a branch that is sure to leave it running. That is private too.
    bool is_at_private_branch(int pc, const Warp& warp) const {
        const Privacy privacy = branch_privacy_[pc];
        return privacy == Privacy::Always || (privacy == Privacy::WhileUnsplit && !warp.paths.is_split());
    }
    /// Returns whether the path split.
    bool run_private_branch(Warp& warp);
    /// If this instruction, the warp's next, goes to global memory, asks the processor for its first lane's bytes.
    void prefetch_for(int pc, const Warp& warp) const {
        const LanePattern* pattern = patterns_[pc];
        if (pattern == nullptr || !pattern->knows_a_place()) return;
        const ptx::Operand& base = code_[pc].sources[0];
        if (base.bank != ptx::Bank::Wide) return;
        pattern->prefetch_for(warp.wide[base.row * warp_size]);
    }
    /// Where the last load, store or atomic went.
    const Access& access() const { return access_; }
    std::uint64_t value_of(Warp& warp, const ptx::Operand& operand, int lane);

    /// What to report of a running warp when nothing on the chip can move.
    Fault deadlock_of(const Warp& warp) const;

private:
    /// Where paths can wait for a barrier or for lanes, a branch may bring one of those to the top.
    enum class Privacy : std::uint8_t { Never, WhileUnsplit, Always };

    static constexpr std::uint32_t trips_between_checks = 128;
    /// For instructions that read neither time nor place.
    static constexpr Whereabouts nowhere{};

    Context context_of(Warp& warp, const Whereabouts& where) {
        return {.grid = grid_,
                .warp = warp,
                .narrow_constants = narrow_constants_.data(),
                .wide_constants = wide_constants_.data(),
                .where = where,
                .access = access_,
                .patterns = patterns_.data()};
    }
    void choose_handlers();
    void find_private_code();
    WARPGLASS_OUT_OF_LINE void announce(const Context& context) const;
    void run_handler(const ptx::Instruction& instruction, Context& context);
    void end_block(const Block& block);
    WARPGLASS_AVX2 Executed step_with_avx2(Warp& warp, const Whereabouts& where);
    Executed step_in_full(Warp& warp, const Whereabouts& where);
    void run_control(const ptx::Instruction& instruction, Context& context, Executed& done);
    /// `taking` are the lanes whose guard holds. Returns whether the path split.
    bool branch(const ptx::Instruction& instruction, Warp& warp, LaneMask taking);
    /// For a branch back, once `spin.trips` counts it.
    WARPGLASS_OUT_OF_LINE void watch_loop(Warp& warp, int branch_pc);
    WARPGLASS_OUT_OF_LINE bool branch_by_table(const ptx::Instruction& instruction, Context& context);
    /// Leaves the warp with a path that can run, or stopped. Returns the warps that its stopping frees.
    WARPGLASS_OUT_OF_LINE WarpMask choose_path(Context& context);
    /// One try at that. False when every path waits at a barrier.
    bool find_another_path(Context& context) const;
    /// Lets every path that waits for lanes go on. False when none does.
    bool hold_meeting(Context& context) const;
    bool must_wait_for_lanes(const Context& context) const;
    LaneMask lanes_about_to_exit(const Paths& paths) const;

    Grid grid_;
    const ptx::Instruction* code_;
    std::vector<Handler> handlers_;
    /// Null where more can happen than that all lanes run the instruction and go on to the next.
    std::vector<Handler> plain_handlers_;
    std::vector<std::vector<Listener*>> listeners_at_;
    std::int64_t ended_blocks_ = 0;
    std::vector<int> private_stretch_;  ///< Its length from each instruction on.
    std::vector<Privacy> branch_privacy_;
    bool uses_avx2_ = has_avx2();
    std::vector<bool> closes_polling_loop_;
    Storage<std::uint32_t> narrow_constants_;
    Storage<std::uint64_t> wide_constants_;
    Barriers barriers_;
    Access access_;
    std::deque<LanePattern> pattern_store_;
    std::vector<LanePattern*> patterns_;  ///< By pc.
};

inline int Executor::run_private_stretch(Warp& warp) {
    Path& path = warp.paths.top();
    // Arriving where the path rejoins changes the stack, so that last step is left to `step`.
    int count = private_stretch_[path.pc];
    if (path.rejoin > path.pc) count = std::min(count, path.rejoin - path.pc - 1);
    Context context = context_of(warp, nowhere);
    context.lanes = path.lanes;
    const ptx::Instruction* instruction = code_ + path.pc;
    const Handler* const first = &plain_handlers_[path.pc];
    path.pc += count;
    for (const Handler handler : std::span(first, count)) {
        handler(*instruction, context);
        ++instruction;
    }
    return count;
}

inline bool Executor::run_private_branch(Warp& warp) {
    const Path& path = warp.paths.top();
    const ptx::Instruction& instruction = code_[path.pc];
    const LaneMask holds = instruction.guard.exists() ? truth(context_of(warp, nowhere), instruction.guard) : all_lanes;
    return branch(instruction, warp, path.lanes & holds);
}

inline bool Executor::branch(const ptx::Instruction& instruction, Warp& warp, LaneMask taking) {
    Paths& paths = warp.paths;
    const int pc = paths.top().pc;
    const int target = taking != 0 ? instruction.target : pc + 1;
    const LaneMask staying = paths.top().lanes & ~taking;
    const bool splits = staying != 0 && target != pc + 1;
    if (splits) {
        paths.split_in_two({.pc = target, .lanes = taking}, {.pc = pc + 1, .lanes = staying}, instruction.rejoin);
    } else {
        paths.jump(target);
    }
    if (target > pc || paths.empty()) return splits;
    ++warp.spin.trips;
    if (paths.is_split() || warp.spin.trips % trips_between_checks == 0) watch_loop(warp, pc);
    return splits;
}

}  // namespace warpglass
