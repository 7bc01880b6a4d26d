#include "core/registers/data_flow.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/registers/value_kinds.h"

namespace warpglass::registers {
namespace {

using ptx::Instruction;
using ptx::Opcode;
using ptx::Space;

bool takes_narrow_unit(const Instruction& instruction) {
    const Opcode opcode = instruction.opcode;
    if (opcode == Opcode::Cvt) return is_float(instruction.type) != is_float(instruction.source_type);
    return instruction.cost == Cost::Special || opcode == Opcode::Popc || opcode == Opcode::Clz ||
           works_across_lanes(opcode);
}

StepKind kind_of(const Instruction& instruction) {
    if (is_control(instruction.opcode) || calls_routine(instruction)) return StepKind::Fence;
    if (instruction.opcode == Opcode::Load && !instruction.is_volatile) {
        const bool is_far = instruction.cost == Cost::Memory && instruction.space != Space::Shared;
        return is_far ? StepKind::FarLoad : StepKind::NearLoad;
    }
    if (accesses_memory(instruction.opcode)) return StepKind::Store;
    if (instruction.opcode == Opcode::Mov) return StepKind::Copy;
    if (instruction.cost == Cost::Double) return StepKind::Double;
    if (takes_narrow_unit(instruction)) return StepKind::Special;
    return is_float(instruction.type) ? StepKind::Float : StepKind::Integer;
}

/// The registers that a function or a routine takes for its own values.
double room_for(const Instruction& instruction) {
    constexpr double for_function = 20;  // the calling convention leaves these to it
    if (instruction.opcode == Opcode::Call || calls_runtime(instruction.opcode)) return for_function;
    if (!calls_routine(instruction)) return 0;
    const bool is_wide = size_of(instruction.type) == 8;
    switch (instruction.opcode) {
        case Opcode::Math: return is_wide ? 3 : 1;
        case Opcode::Div:
        case Opcode::Rem: return is_wide ? 15 : 6;
        default: return is_wide ? 6 : 2;  // a root or a reciprocal
    }
}

/// Tells which earlier steps an access to one state space must follow.
class AccessOrder {
public:
    /// `base` is the holder of the address. Accesses at different offsets from one base can't overlap.
    std::vector<int> add_load(int step, int base) {
        loads_since_store_.push_back(step);
        return {base == last_base_ ? last_store_elsewhere_ : last_store_};
    }

    std::vector<int> add_store(int step, int base) {
        std::vector<int> leaders = std::exchange(loads_since_store_, {});
        leaders.push_back(last_store_);
        if (base != last_base_) last_store_elsewhere_ = last_store_;
        last_store_ = step;
        last_base_ = base;
        return leaders;
    }

private:
    int last_store_ = -1;
    int last_base_ = -1;
    int last_store_elsewhere_ = -1;  ///< With another base than the last.
    std::vector<int> loads_since_store_;
};

/// Tells which earlier steps must be followed where some steps can't pass others.
class FenceOrder {
public:
    std::vector<int> add_fenced(int step) {
        fenced_.push_back(step);
        return {last_fence_};
    }

    std::vector<int> add_fence(int step) {
        fenced_.push_back(std::exchange(last_fence_, step));
        return std::exchange(fenced_, {});
    }

private:
    int last_fence_ = -1;
    std::vector<int> fenced_;  ///< Since then.
};

class FlowBuilder {
public:
    FlowBuilder(const std::vector<int>& live_before, const std::vector<Home>& homes) : homes_(homes) {
        for (const int holder : live_before) add_value(homes[holder], -1);
    }

    void add(const Instruction& instruction, int guard) {
        if (vanishes(instruction)) return;
        Step step{
            .kind = kind_of(instruction), .room = room_for(instruction), .reads = values_read(instruction, guard)};
        for (const int value : step.reads) step.leaders.push_back(flow_.values[value].writer);
        for (const ptx::Operand& result : instruction.written())
            step.writes.push_back(add_value(homes_[result.reg], count_of(flow_.steps)));
        keep_order(step, instruction);
        std::erase(step.leaders, -1);
        keep_each_once(step.leaders);
        flow_.steps.push_back(std::move(step));
    }

    DataFlow finish(const std::vector<int>& live_after) {
        for (const int holder : live_after) {
            if (value_in_.contains(holder)) flow_.values[value_in_[holder]].is_live_after = true;
        }
        return std::move(flow_);
    }

private:
    /// It computes nothing, names a constant, or gives another name to what a holder has.
    bool vanishes(const Instruction& instruction) const {
        const Opcode opcode = instruction.opcode;
        if (opcode == Opcode::Nop || opcode == Opcode::Branch || opcode == Opcode::Exit) return true;
        const auto takes_no_register = [&](const ptx::Operand& result) {
            return homes_[result.reg].holder != result.reg || homes_[result.reg].size == 0;
        };
        return !instruction.written().empty() && std::ranges::all_of(instruction.written(), takes_no_register);
    }

    int add_value(const Home& home, int writer) {
        value_in_[home.holder] = count_of(flow_.values);
        flow_.values.push_back({.size = home.size, .writer = writer, .is_predicate = home.is_predicate});
        return value_in_[home.holder];
    }

    std::vector<int> values_read(const Instruction& instruction, int guard) const {
        std::vector<int> values;
        const auto read = [&](int reg) {
            if (reg < 0) return;
            const auto found = value_in_.find(homes_[reg].holder);
            if (found != value_in_.end()) values.push_back(found->second);
        };
        for (const ptx::Operand& source : instruction.read()) read(source.reg);
        read(instruction.guard.reg);
        read(guard);
        const bool is_guarded = guard >= 0 || instruction.guard.exists();
        for (const ptx::Operand& result : instruction.written()) {
            // Lanes that a guard leaves out keep the old value.
            if (is_guarded && homes_[result.reg].is_rewritten) read(result.reg);
        }
        keep_each_once(values);
        return values;
    }

    /// No access passes a barrier, and only integer arithmetic passes a call.
    void keep_order(Step& step, const Instruction& instruction) {
        const int index = count_of(flow_.steps);
        const auto follow = [&](const std::vector<int>& earlier) {
            step.leaders.insert(step.leaders.end(), earlier.begin(), earlier.end());
        };
        if (step.kind == StepKind::Fence) {
            follow(barriers_.add_fence(index));
            if (calls_routine(instruction)) follow(calls_.add_fence(index));
            return;
        }
        if (step.kind != StepKind::Copy && step.kind != StepKind::Integer) follow(calls_.add_fenced(index));
        if (!accesses_memory(instruction.opcode)) return;
        follow(barriers_.add_fenced(index));
        if (instruction.is_read_only || reads_constant_bank(instruction)) return;
        AccessOrder& accesses = accesses_[instruction.space == Space::Generic ? Space::Global : instruction.space];
        const ptx::Operand& address = instruction.sources[0];
        const int base = address.is_register() ? homes_[address.reg].holder : -1;
        follow(step.kind == StepKind::Store ? accesses.add_store(index, base) : accesses.add_load(index, base));
    }

    const std::vector<Home>& homes_;
    DataFlow flow_;
    std::map<int, int> value_in_;  ///< By holder.
    std::map<Space, AccessOrder> accesses_;
    FenceOrder barriers_;
    FenceOrder calls_;
};

}  // namespace

DataFlow data_flow_of(const Block& block, int trips, const LiveHolders& live, const ptx::Kernel& kernel,
                      const std::vector<Home>& homes) {
    FlowBuilder builder(live.before, homes);
    for (int trip = 0; trip < trips; ++trip) {
        for (const Member& member : block.members) builder.add(kernel.code[member.pc], member.guard);
    }
    return builder.finish(live.after);
}

}  // namespace warpglass::registers
