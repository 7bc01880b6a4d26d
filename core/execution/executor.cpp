#include "core/execution/executor.h"

#include <algorithm>
#include <bit>

#include "core/execution/fast_paths.h"
#include "core/execution/memory_rows.h"
#include "core/execution/runtime_calls.h"
#include "core/execution/scalar.h"
#include "core/execution/spin.h"
#include "core/execution/vector.h"
#include "core/execution/warp_ops.h"

namespace warpglass {
namespace {

using ptx::Instruction;
using ptx::Opcode;

bool has_effect(const Instruction& instruction) {
    if (instruction.opcode == Opcode::Printf) return true;
    return ptx::writes_memory(instruction.opcode) && instruction.space != ptx::Space::Local;
}

bool is_private(const Instruction& instruction) {
    if (instruction.opcode == Opcode::ReadSpecial) return !ptx::reads_time_or_place(instruction.special());
    return ptx::is_lane_arithmetic(instruction.opcode);
}

/// Null for control instructions, which the executor runs itself.
Handler handler_of(const Instruction& instruction) {
    switch (ptx::family_of(instruction.opcode)) {
        case ptx::Family::Control: return nullptr;
        case ptx::Family::AcrossLanes: return warp_handler(instruction);
        case ptx::Family::Runtime: return call_runtime;
        case ptx::Family::Memory: return memory_handler(instruction);
        case ptx::Family::LaneArithmetic: break;
    }
    if (instruction.opcode == Opcode::ReadSpecial) return read_special_register;
    const Handler fast = fast_handler(instruction);
    return fast != nullptr ? fast : run_scalar;
}

/// Marks the backward branches of loops that may be waiting for another thread's write.
std::vector<bool> find_polling_loops(const ptx::Kernel& kernel) {
    std::vector<bool> polls(kernel.length());
    int last_poll = -1;
    for (int pc = 0; pc < kernel.length(); ++pc) {
        const Instruction& instruction = kernel.code[pc];
        if (instruction.opcode == Opcode::Atom || (instruction.opcode == Opcode::Load && instruction.is_volatile)) {
            last_poll = pc;
        }
        polls[pc] = instruction.opcode == Opcode::Branch && instruction.target <= last_poll;
    }
    return polls;
}

}  // namespace

Executor::Executor(Grid grid)
    : grid_(std::move(grid)),
      code_(grid_.kernel->code.data()),
      closes_polling_loop_(find_polling_loops(*grid_.kernel)),
      barriers_(grid_) {
    choose_handlers();
    find_private_code();
    narrow_constants_.reset(kernel().constants.size() * warp_size);
    wide_constants_.reset(narrow_constants_.size());
    for (std::size_t i = 0; i < wide_constants_.size(); ++i) {
        wide_constants_[i] = kernel().constants[i / warp_size];
        narrow_constants_[i] = static_cast<std::uint32_t>(wide_constants_[i]);
    }
}

void Executor::choose_handlers() {
    const int length = kernel().length();
    listeners_at_.resize(length);
    for (int pc = 0; pc < length; ++pc) {
        const Instruction& instruction = code_[pc];
        handlers_.push_back(handler_of(instruction));
        const bool is_access = ptx::family_of(instruction.opcode) == ptx::Family::Memory;
        patterns_.push_back(is_access ? &pattern_store_.emplace_back() : nullptr);
        for (Listener* listener : grid_.listeners) {
            if (listener->listens_to(grid_, pc)) listeners_at_[pc].push_back(listener);
        }
        const bool meets_lanes = instruction.is_sync || (pc + 1 < length && code_[pc + 1].is_sync);
        const bool is_noted = has_effect(instruction) && kernel().barriers > 0;
        const bool is_plain = !instruction.guard.exists() && !meets_lanes && !is_noted && listeners_at_[pc].empty();
        plain_handlers_.push_back(is_plain ? handlers_[pc] : nullptr);
    }
    patterns_.push_back(nullptr);  // a warp may have run up to the end
}

void Executor::find_private_code() {
    const int length = kernel().length();
    private_stretch_.resize(length + 1);
    for (int pc = length - 1; pc >= 0; --pc) {
        const bool stays_in_warp = is_private(code_[pc]) || only_reads_parameter(code_[pc], grid_);
        if (plain_handlers_[pc] != nullptr && stays_in_warp) private_stretch_[pc] = private_stretch_[pc + 1] + 1;
    }

    const bool can_wait = kernel().barriers > 0 || std::ranges::any_of(kernel().code, &Instruction::is_sync);
    const auto goes_on_at = [&](int pc) { return pc < length && !code_[pc].is_sync; };
    branch_privacy_.resize(length + 1, Privacy::Never);
    for (int pc = 0; pc < length; ++pc) {
        // A loop that polls looks at whether memory has changed, so it must do so on time.
        if (code_[pc].opcode != Opcode::Branch || closes_polling_loop_[pc] || !listeners_at_[pc].empty()) continue;
        if (goes_on_at(pc + 1) && goes_on_at(code_[pc].target))
            branch_privacy_[pc] = can_wait ? Privacy::WhileUnsplit : Privacy::Always;
    }
}

void Executor::start(Block& block, std::int64_t id) {
    grid_.begin();
    const ptx::Kernel& program = kernel();
    block.id = grid_.sampled_ids ? (*grid_.sampled_ids)[id] : id;
    block.index = grid_.blocks.position_of(block.id);
    block.live_warps = count_of(block.warps);
    block.barriers = {};
    block.shared.reset(program.dynamic_smem_offset + (program.uses_dynamic_smem ? grid_.dynamic_smem : 0));
    for (int index = 0; index < block.live_warps; ++index) {
        Warp& warp = *block.warps[index];
        warp.block = &block;
        warp.index = index;
        warp.threads = first_lanes(static_cast<int>(grid_.block.count()) - index * warp_size);
        warp.status = WarpStatus::Running;
        warp.paths.start(warp.threads, program.length());
        warp.narrow.reset(static_cast<std::size_t>(program.narrow_rows) * warp_size);
        warp.wide.reset(static_cast<std::size_t>(program.wide_rows) * warp_size);
        warp.local.assign(static_cast<std::size_t>(program.local_bytes) * warp_size, 0);
        warp.last_store.fill(-1);
        warp.spin = {};
    }
    for (Listener* listener : grid_.listeners) listener->block_began(grid_, block);
}

void Executor::end_block(const Block& block) {
    if (grid_.listeners.empty()) return;
    for (Listener* listener : grid_.listeners) listener->block_ended(grid_, block);
    ++ended_blocks_;
    if (ended_blocks_ < grid_.blocks.count()) return;
    for (Listener* listener : grid_.listeners) listener->launch_ended(grid_);
}

std::uint64_t Executor::value_of(Warp& warp, const ptx::Operand& operand, int lane) {
    return context_of(warp, {}).read(operand, lane);
}

WARPGLASS_AVX2 Executed Executor::step_with_avx2(Warp& warp, const Whereabouts& where) {
    return step_in_full(warp, where);
}

Executed Executor::step_in_full(Warp& warp, const Whereabouts& where) {
    Path& path = warp.paths.top();
    const bool has_met = path.wait == Wait::Excused;
    path.wait = Wait::None;
    Executed done{path.pc, path.lanes};
    const Instruction& instruction = code_[done.pc];
    Context context = context_of(warp, where);
    context.pc = done.pc;
    context.partners = has_met ? warp.meeting & ~done.lanes : 0;
    context.lanes = instruction.guard.exists() ? done.lanes & truth(context, instruction.guard) : done.lanes;
    access_.lanes = 0;

    if (context.lanes != 0 && !listeners_at_[done.pc].empty()) announce(context);
    if (context.lanes == 0) {
        warp.paths.jump(done.pc + 1);
    } else if (handlers_[done.pc] != nullptr) {
        run_handler(instruction, context);
    } else {
        run_control(instruction, context, done);
    }
    const bool may_change_path = warp.paths.empty() || warp.paths.top().is_blocked() ||
                                 (warp.paths.is_split() && code_[warp.paths.top().pc].is_sync);
    if (may_change_path) done.freed |= choose_path(context);
    return done;
}

void Executor::announce(const Context& context) const {
    for (Listener* listener : listeners_at_[context.pc]) listener->instruction(code_[context.pc], context);
}

void Executor::run_handler(const Instruction& instruction, Context& context) {
    handlers_[context.pc](instruction, context);
    if (has_effect(instruction) && kernel().barriers > 0) {
        Row<int> here;
        here.fill(context.pc);
        write_lanes(context.warp.last_store.data(), here, context.lanes);
    }
    context.warp.paths.jump(context.pc + 1);
}

void Executor::run_control(const Instruction& instruction, Context& context, Executed& done) {
    Paths& paths = context.warp.paths;
    switch (instruction.opcode) {
        case Opcode::Branch: done.split = branch(instruction, context.warp, context.lanes); break;
        case Opcode::BranchTable: done.split = branch_by_table(instruction, context); break;
        case Opcode::Exit:
            paths.top().pc = done.pc + 1;
            paths.retire(context.lanes);
            break;
        case Opcode::Barrier:
            barriers_.reach(instruction, context);
            paths.jump(done.pc + 1);
            if (instruction.mode == ptx::Mode::Arrive) {
                done.freed = barriers_.open_full(context);
            } else {
                paths.merge_waiting();
            }
            break;
        case Opcode::Trap: throw KernelFault(context.fault(FaultKind::Trap, std::countr_zero(context.lanes)));
        case Opcode::TooDeep: {
            Fault fault = context.fault(FaultKind::RecursionTooDeep, std::countr_zero(context.lanes));
            fault.extent = kernel().recursion_depth;
            throw KernelFault(std::move(fault));
        }
        default: paths.jump(done.pc + 1);
    }
}

bool Executor::branch_by_table(const Instruction& instruction, Context& context) {
    Paths& paths = context.warp.paths;
    const std::vector<int>& table = kernel().branch_tables[instruction.target];
    std::vector<Path> sides;
    for (const int lane : Bits(paths.top().lanes)) {
        int target = context.pc + 1;
        if ((context.lanes & lane_bit(lane)) != 0) {
            const std::uint64_t index = context.read(instruction.sources[0], lane);
            if (index >= table.size()) throw KernelFault(context.fault(FaultKind::Trap, lane));
            target = table[index];
        }
        auto side = std::ranges::find(sides, target, &Path::pc);
        if (side == sides.end()) side = sides.insert(side, Path{.pc = target});
        side->lanes |= lane_bit(lane);
    }
    if (sides.size() == 1) {
        paths.jump(sides.front().pc);
    } else {
        paths.split(sides, instruction.rejoin);
    }
    return sides.size() > 1;
}

/// A path yields only when it gets nowhere, so that ordinary loops diverge alike before and after Volta.
void Executor::watch_loop(Warp& warp, int branch_pc) {
    const bool may_yield = grid_.reconvergence == Reconvergence::Independent && warp.paths.is_split();
    const bool polls = may_yield && closes_polling_loop_[branch_pc];
    const bool is_due = warp.spin.trips % trips_between_checks == 0;
    if ((!polls && !is_due) || warp.paths.top().is_blocked()) return;
    const bool repeats = repeats_itself(warp, grid_, may_yield);
    if (may_yield && (repeats || (polls && is_due))) warp.paths.yield(0);
}

LaneMask Executor::lanes_about_to_exit(const Paths& paths) const {
    LaneMask lanes = 0;
    for (std::size_t i = 0; i < paths.entries().size(); ++i) {
        const Path& path = paths.entries()[i];
        if (path.is_blocked() || path.pc >= kernel().length()) continue;
        if (code_[path.pc].opcode == Opcode::Exit && !code_[path.pc].guard.exists()) lanes |= paths.standing_at(i);
    }
    return lanes;
}

bool Executor::must_wait_for_lanes(const Context& context) const {
    const Paths& paths = context.warp.paths;
    const Instruction& next = code_[paths.top().pc];
    if (!next.is_sync || grid_.reconvergence == Reconvergence::Stack || paths.top().wait == Wait::Excused) return false;
    LaneMask named = 0;
    for (const int lane : Bits(paths.top().lanes))
        named |= static_cast<LaneMask>(context.read(next.read().back(), lane));
    return (named & paths.live() & ~paths.top().lanes & ~lanes_about_to_exit(paths)) != 0;
}

bool Executor::hold_meeting(Context& context) const {
    Warp& warp = context.warp;
    warp.meeting = 0;
    for (const Path& path : warp.paths.entries()) {
        if (path.wait != Wait::Lanes || code_[path.pc].opcode == Opcode::WarpBarrier) continue;
        warp.meeting |= path.lanes;
        for (const int lane : Bits(path.lanes)) warp.brought[lane] = context.read(code_[path.pc].sources[0], lane);
    }
    return warp.paths.change_waits(Wait::Lanes, Wait::Excused);
}

bool Executor::find_another_path(Context& context) const {
    Paths& paths = context.warp.paths;
    const bool has_yielded = paths.yield(lanes_about_to_exit(paths));
    if (has_yielded) return true;
    return hold_meeting(context);
}

WarpMask Executor::choose_path(Context& context) {
    Warp& warp = context.warp;
    Paths& paths = warp.paths;
    while (!paths.empty()) {
        if (paths.top().is_blocked()) {
            const bool can_go_on = find_another_path(context);
            if (!can_go_on) break;
            continue;
        }
        if (!must_wait_for_lanes(context)) return 0;
        paths.top().wait = Wait::Lanes;
        const bool has_merged = paths.merge_waiting();
        if (has_merged) {
            paths.top().wait = Wait::None;
            paths.settle();
        }
    }
    warp.status = paths.empty() ? WarpStatus::Done : WarpStatus::AtBarrier;
    if (paths.empty()) --warp.block->live_warps;
    const WarpMask freed = kernel().barriers > 0 ? barriers_.warp_stopped(context) : 0;
    if (warp.block->live_warps == 0) end_block(*warp.block);
    return freed;
}

Fault Executor::deadlock_of(const Warp& warp) const {
    // A lock needs a loop that reads what others write, and lanes of this warp held back at a join.
    const Paths& paths = warp.paths;
    const LaneMask held = paths.live() & ~warp.spin.spinning & ~lanes_about_to_exit(paths);
    bool polls = false;
    for (int pc = warp.spin.pc; pc < kernel().length(); ++pc) {
        polls |= closes_polling_loop_[pc] && code_[pc].target <= warp.spin.pc;
    }
    const bool is_lock = grid_.reconvergence == Reconvergence::Stack && held != 0 && polls;
    const FaultKind kind = is_lock ? FaultKind::SpinDeadlock : FaultKind::EndlessLoop;
    return fault_at(kind, grid_, warp, warp.spin.pc, std::countr_zero(warp.spin.spinning));
}

}  // namespace warpglass
