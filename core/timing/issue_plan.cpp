#include "core/timing/issue_plan.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/timing/draft.h"

namespace warpglass {
namespace {

using ptx::Instruction;
using ptx::Opcode;

/// A warp can change its path, or stop, after any control instruction, and on both sides of one that meets lanes.
std::vector<CodeStretch> find_stretches(const ptx::Kernel& kernel) {
    std::vector<bool> starts(kernel.length() + 1);
    starts[0] = true;
    for (int pc = 0; pc < kernel.length(); ++pc) {
        const Instruction& instruction = kernel.code[pc];
        if (instruction.is_sync) starts[pc] = true;
        if (instruction.is_sync || ptx::is_control(instruction.opcode)) starts[pc + 1] = true;
        if (instruction.opcode == Opcode::Branch) starts[instruction.target] = true;
        if (instruction.is_branch() && instruction.rejoin >= 0) starts[instruction.rejoin] = true;
    }
    for (const std::vector<int>& table : kernel.branch_tables) {
        for (const int target : table) starts[target] = true;
    }

    std::vector<CodeStretch> stretches;
    for (int pc = 0; pc < kernel.length(); ++pc) {
        if (starts[pc]) stretches.push_back({.first_pc = pc});
        CodeStretch& stretch = stretches.back();
        stretch.end_pc = pc + 1;
        const int line = kernel.code[pc].line;
        if (line >= 0 && (stretch.lines.empty() || stretch.lines.back() != line)) stretch.lines.push_back(line);
    }
    return stretches;
}

AccessKind access_kind_of(const Instruction& instruction) {
    if (instruction.cost != Cost::Memory) return AccessKind::None;
    if (instruction.opcode == Opcode::Store) return AccessKind::Store;
    if (instruction.opcode == Opcode::Atom) return AccessKind::Atomic;
    return instruction.skips_l1 ? AccessKind::UncachedLoad : AccessKind::Load;
}

std::vector<int> registers_among(std::span<const ptx::Operand> operands) {
    std::vector<int> registers;
    for (const ptx::Operand& operand : operands) {
        if (operand.is_register()) registers.push_back(operand.reg);
    }
    return registers;
}

Drafts first_drafts(const ptx::Kernel& kernel, const std::vector<CodeStretch>& stretches, const RegisterUses& uses) {
    Drafts drafts;
    for (int stretch = 0; stretch < count_of(stretches); ++stretch) {
        for (int pc = stretches[stretch].first_pc; pc < stretches[stretch].end_pc; ++pc) {
            const Instruction& instruction = kernel.code[pc];
            OperationDraft draft{.pc = pc, .stretch = stretch, .cost = instruction.cost};
            draft.access.kind = access_kind_of(instruction);
            draft.access.is_global = instruction.cost == Cost::Memory && instruction.space != ptx::Space::Shared;
            if (ptx::accesses_memory(instruction.opcode)) draft.address = uses.address_of(instruction);
            draft.reads = registers_among(instruction.read());
            if (instruction.guard.is_register()) draft.reads.push_back(instruction.guard.reg);
            draft.writes = registers_among(instruction.written());
            drafts.push_back(std::move(draft));
        }
    }
    return drafts;
}

/// A stretch keeps one operation at least, which takes the warp on to the next.
void drop_folded(Drafts& drafts, const std::vector<CodeStretch>& stretches) {
    for (const CodeStretch& stretch : stretches) {
        const auto first = drafts.begin() + stretch.first_pc;
        if (std::all_of(first, drafts.begin() + stretch.end_pc,
                        [](const OperationDraft& draft) { return draft.is_folded; })) {
            *first = {.pc = first->pc, .stretch = first->stretch};
        }
    }
    std::erase_if(drafts, [](const OperationDraft& draft) { return draft.is_folded; });
}

Pipe pipe_of(Cost cost, const Instruction& instruction, const Timing& timing) {
    switch (timing.unit_of(cost)) {
        case Unit::Special: return Pipe::Special;
        case Unit::Double: return Pipe::Double;
        case Unit::LoadStore: return Pipe::LoadStore;
        case Unit::Alu:
        case Unit::Count: break;
    }
    // Integers are multiplied where floats are, and the assembler sends moves to whichever has room.
    const bool is_float_work = cost == Cost::Fma || cost == Cost::IntegerMultiply ||
                               instruction.opcode == Opcode::Mov ||
                               (cost == Cost::Add && ptx::is_float(instruction.type));
    return timing.separate_integer_unit != 0 && !is_float_work ? Pipe::Integer : Pipe::Float;
}

/// Turns drafts into the operations of a plan.
class Emitter {
public:
    Emitter(IssuePlan& plan, const ptx::Kernel& kernel, const Timing& timing)
        : plan_(plan), kernel_(kernel), timing_(timing), numbers_(kernel.registers.size(), IssuePlan::always_ready) {
        plan.first_operation.resize(kernel.length());
        plan.counted_with.resize(kernel.length(), IssuePlan::none);
        plan.accessed_by.resize(kernel.length(), IssuePlan::none);
    }

    void emit(const Drafts& drafts) {
        for (const OperationDraft& draft : drafts) {
            for (const int reg : draft.writes) {
                if (numbers_[reg] == IssuePlan::always_ready) numbers_[reg] = plan_.registers++;
            }
        }
        auto draft = drafts.begin();
        for (int index = 0; index < count_of(plan_.stretches); ++index) {
            const CodeStretch& stretch = plan_.stretches[index];
            const int first = count_of(plan_.operations);
            executed_ = stretch.first_pc;
            for (; draft != drafts.end() && draft->stretch == index; ++draft) emit(*draft);
            close(stretch, first);
        }
    }

private:
    template <std::size_t Usual>
    RegisterList<Usual> listed(std::vector<int> registers, int padding) const {
        for (int& reg : registers) reg = numbers_[reg];
        std::erase(registers, IssuePlan::always_ready);
        std::ranges::sort(registers);
        registers.erase(std::unique(registers.begin(), registers.end()), registers.end());
        registers.resize(std::max(registers.size(), Usual), padding);
        RegisterList<Usual> list{.more = {registers.begin() + Usual, registers.end()}};
        std::copy_n(registers.begin(), Usual, list.first.begin());
        return list;
    }

    /// What other warps could notice, or what reads the clock, is executed just when it issues.
    bool is_private(int pc) const {
        const Instruction& instruction = kernel_.code[pc];
        if (instruction.opcode == Opcode::ReadSpecial) return !ptx::reads_time(instruction.special());
        return ptx::is_lane_arithmetic(instruction.opcode) || instruction.cost == Cost::Parameter;
    }

    void execute_for(const OperationDraft& draft) {
        if (draft.access.is_spill()) return;
        const Instruction& instruction = kernel_.code[draft.pc];
        const bool may_leave_stretch = instruction.is_sync || ptx::is_control(instruction.opcode);
        if (may_leave_stretch) return;
        if (!is_private(draft.pc) || draft.access.kind != AccessKind::None)
            executed_ = std::max(executed_, draft.pc + 1);
        while (executed_ <= draft.pc && is_private(executed_)) ++executed_;
    }

    /// All of a sequence but its last operation, which stands for its latency and its use of the unit.
    void emit_lead_in(const OperationDraft& draft, const Operation& last) {
        for (int i = 1; i < draft.slots; ++i) {
            const bool is_integer = timing_.separate_integer_unit != 0 && i % 2 == 1;
            const Cost cost = is_integer ? Cost::Simple : Cost::Fma;
            Operation step{.pc = draft.pc, .runs_to = executed_, .stretch = draft.stretch};
            step.pipe = is_integer ? Pipe::Integer : Pipe::Float;
            step.latency = timing_.latency[cost];
            step.interval = static_cast<float>(timing_.interval[cost]);
            step.results = listed<1>({}, IssuePlan::never_read);
            if (i == 1) step.needs = last.needs;
            plan_.operations.push_back(std::move(step));
        }
    }

    /// From Volta on the registers lie in two banks, each good for an operand a cycle. What the operation before read
    /// is still at hand.
    float cycles_to_read(const OperationDraft& draft) const {
        constexpr float banks = 2;
        std::vector<int> fresh = last_reads_;
        for (const int reg : draft.reads) {
            if (std::ranges::count(fresh, reg) == 0) fresh.push_back(reg);
        }
        return static_cast<float>(std::min<std::size_t>(fresh.size() - last_reads_.size(), 3)) / banks;
    }

    void emit(const OperationDraft& draft) {
        std::vector<int> needs = draft.reads;
        needs.insert(needs.end(), draft.writes.begin(), draft.writes.end());
        Operation operation{.pc = draft.pc, .stretch = draft.stretch, .access = draft.access};
        operation.pipe = pipe_of(draft.cost, kernel_.code[draft.pc], timing_);
        operation.needs = listed<4>(needs, IssuePlan::always_ready);
        operation.results = listed<1>(draft.writes, IssuePlan::never_read);
        const auto whole =
            static_cast<int>(std::lround(timing_.latency[draft.cost] * draft.length)) + draft.extra_latency;
        operation.latency = std::max(whole - (draft.slots - 1), std::min(whole, timing_.latency[Cost::Simple]));
        operation.interval = static_cast<float>(timing_.interval[draft.cost] * draft.length);

        if (timing_.separate_integer_unit != 0 && draft.cost == Cost::Fma) {
            operation.interval = std::max(operation.interval, cycles_to_read(draft));
        }
        last_reads_ = draft.reads;

        emit_lead_in(draft, operation);
        execute_for(draft);
        operation.runs_to = executed_;
        if (!draft.access.is_spill()) {
            plan_.counted_with[draft.pc] = count_of(plan_.operations);
            if (draft.access.kind != AccessKind::None) plan_.accessed_by[draft.pc] = count_of(plan_.operations);
        }
        plan_.operations.push_back(std::move(operation));
    }

    void close(const CodeStretch& stretch, int first) {
        Operation& last = plan_.operations.back();
        last.ends_stretch = true;
        last.runs_to = stretch.end_pc;
        for (int pc = stretch.first_pc; pc < stretch.end_pc; ++pc) {
            plan_.first_operation[pc] = first;
            if (plan_.counted_with[pc] == IssuePlan::none) plan_.counted_with[pc] = count_of(plan_.operations) - 1;
            ++plan_.operations[plan_.counted_with[pc]].instructions;
        }
    }

    IssuePlan& plan_;
    const ptx::Kernel& kernel_;
    const Timing& timing_;
    std::vector<int> numbers_;  ///< Each PTX register's in the scoreboard.
    int executed_ = 0;
    std::vector<int> last_reads_;
};

}  // namespace

IssuePlan plan_issue(const ptx::Kernel& kernel, const Timing& timing, int spill_bytes) {
    IssuePlan plan{.stretches = find_stretches(kernel), .local_bytes = kernel.local_bytes};
    // A 64-bit value may end one word past the bytes asked for.
    if (spill_bytes > 0) plan.local_bytes = round_up(kernel.local_bytes, 4) + spill_bytes + 4;

    const RegisterUses uses(kernel);
    Drafts drafts = first_drafts(kernel, plan.stretches, uses);
    if (timing.assembles != 0) {
        expand_long_operations(drafts, kernel, uses);
        merge_shared_loads(drafts, kernel, uses);
        fold_into_operands(drafts, kernel, uses);
        drop_folded(drafts, plan.stretches);
        defer_tile_stores(drafts, kernel);
    }
    spill_registers(drafts, kernel, spill_bytes);
    if (timing.assembles != 0) order_for_latency(drafts, kernel, timing);
    Emitter(plan, kernel, timing).emit(drafts);
    return plan;
}

}  // namespace warpglass
