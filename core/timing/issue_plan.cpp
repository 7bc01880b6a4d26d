#include "core/timing/issue_plan.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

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
        stretches.back().end_pc = pc + 1;
    }
    return stretches;
}

void find_lines(std::vector<CodeStretch>& stretches, const ptx::Kernel& kernel) {
    std::vector<std::vector<CodeStretch*>> by_line(kernel.lines.size());
    for (CodeStretch& stretch : stretches) {
        for (int pc = stretch.first_pc; pc < stretch.end_pc; ++pc) {
            const int line = kernel.code[pc].line;
            if (line < 0) continue;
            if (by_line[line].empty() || by_line[line].back() != &stretch) by_line[line].push_back(&stretch);
        }
    }
    for (int line = 0; line < count_of(by_line); ++line) {
        for (CodeStretch* stretch : by_line[line]) {
            if (by_line[line].size() == 1) {
                stretch->own_lines.push_back(line);
            } else {
                stretch->common_lines.push_back(line);
            }
        }
    }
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
        : plan_(plan), kernel_(kernel), timing_(timing), entries_(kernel.registers.size()) {
        plan.first_operation.resize(kernel.length());
        plan.counted_with.resize(kernel.length(), IssuePlan::none);
        plan.accessed_by.resize(kernel.length(), IssuePlan::none);
    }

    void emit(const Drafts& drafts) {
        for (const OperationDraft& draft : drafts) {
            for (const int reg : draft.writes) {
                int& entry = entries_[reg].*origin_of(draft);
                if (entry == IssuePlan::always_ready) entry = plan_.scoreboard_entries++;
            }
        }
        there_from_.resize(plan_.scoreboard_entries);
        auto draft = drafts.begin();
        for (int index = 0; index < count_of(plan_.stretches); ++index) {
            const CodeStretch& stretch = plan_.stretches[index];
            const int first = count_of(plan_.operations);
            executed_ = stretch.first_pc;
            accesses_ = 0;
            for (; draft != drafts.end() && draft->stretch == index; ++draft) emit(*draft);
            close(stretch, first);
        }
    }

private:
    /// A register has an entry in the scoreboard for what is loaded into it, and one for what is computed.
    struct Entries {
        int loaded = IssuePlan::always_ready;
        int computed = IssuePlan::always_ready;
    };
    using Origin = int Entries::*;

    struct Turn {
        int stretch = IssuePlan::none;
        int operation = 0;
    };

    Origin origin_of(const OperationDraft& writer) const {
        return timing_.unit_of(writer.cost) == Unit::LoadStore ? &Entries::loaded : &Entries::computed;
    }

    template <std::size_t Usual>
    static EntryList<Usual> listed(std::vector<int> entries, int padding) {
        entries.resize(std::max(entries.size(), Usual), padding);
        EntryList<Usual> list{.more = {entries.begin() + Usual, entries.end()}};
        std::copy_n(entries.begin(), Usual, list.first.begin());
        return list;
    }

    /// The entries of the draft's registers that it may have to wait for.
    template <std::size_t Usual>
    EntryList<Usual> await(const OperationDraft& draft, Origin origin) {
        const Turn now{draft.stretch, count_of(plan_.operations)};
        std::vector<int> needs;
        for (const std::vector<int>* registers : {&draft.reads, &draft.writes}) {
            for (const int reg : *registers) {
                const int entry = entries_[reg].*origin;
                const bool is_there =
                    there_from_[entry].stretch == now.stretch && there_from_[entry].operation <= now.operation;
                if (entry == IssuePlan::always_ready || is_there) continue;
                there_from_[entry] = now;
                needs.push_back(entry);
            }
        }
        return listed<Usual>(needs, IssuePlan::always_ready);
    }

    /// For the operation that is appended next.
    EntryList<1> results_of(const OperationDraft& draft, const Operation& operation) {
        // A warp issues one operation a cycle at most, so a fixed latency is over after that many.
        const bool is_fixed = operation.pipe != Pipe::LoadStore && operation.access.kind == AccessKind::None;
        const Turn there{draft.stretch, count_of(plan_.operations) + timing_.unit_queue + operation.latency};
        std::vector<int> results;
        for (const int reg : draft.writes) results.push_back(entries_[reg].*origin_of(draft));
        for (const int entry : results) there_from_[entry] = is_fixed ? there : Turn{};
        return listed<1>(results, IssuePlan::never_read);
    }

    void append(Operation operation) {
        operation.index = count_of(plan_.operations);
        operation.end_of_stretch = plan_.stretches[operation.stretch].end_pc;
        operation.has_long_list = !operation.needs_loaded.more.empty() || !operation.needs_computed.more.empty() ||
                                  !operation.results.more.empty();
        plan_.operations.push_back(std::move(operation));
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
    void emit_lead_in(const OperationDraft& draft, Operation& last) {
        for (int i = 1; i < draft.slots; ++i) {
            const bool is_integer = timing_.separate_integer_unit != 0 && i % 2 == 1;
            const Cost cost = is_integer ? Cost::Simple : Cost::Fma;
            Operation step{.pc = draft.pc, .runs_to = executed_, .stretch = draft.stretch};
            step.pipe = is_integer ? Pipe::Integer : Pipe::Float;
            step.latency = timing_.latency[cost];
            step.interval = static_cast<float>(timing_.interval[cost]);
            step.results = listed<1>({}, IssuePlan::never_read);
            // The first step waits for the whole sequence's operands.
            step.needs_loaded = std::exchange(last.needs_loaded, {});
            step.needs_computed = std::exchange(last.needs_computed, {});
            append(std::move(step));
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
        Operation operation{.pc = draft.pc, .stretch = draft.stretch, .access = draft.access};
        operation.pipe = pipe_of(draft.cost, kernel_.code[draft.pc], timing_);
        operation.needs_loaded = await<2>(draft, &Entries::loaded);
        operation.needs_computed = await<3>(draft, &Entries::computed);
        const auto whole =
            static_cast<int>(std::lround(timing_.latency[draft.cost] * draft.length)) + draft.extra_latency;
        operation.latency = std::max(whole - (draft.slots - 1), std::min(whole, timing_.latency[Cost::Simple]));
        operation.interval = static_cast<float>(timing_.interval[draft.cost] * draft.length);

        if (timing_.separate_integer_unit != 0 && draft.cost == Cost::Fma) {
            operation.interval = std::max<double>(operation.interval, cycles_to_read(draft));
        }
        last_reads_ = draft.reads;

        emit_lead_in(draft, operation);
        operation.results = results_of(draft, operation);
        execute_for(draft);
        operation.runs_to = executed_;
        if (!draft.access.is_spill()) {
            plan_.counted_with[draft.pc] = count_of(plan_.operations);
            if (draft.access.kind != AccessKind::None) {
                plan_.accessed_by[draft.pc] = count_of(plan_.operations);
                operation.access_number = accesses_++;
            }
        }
        append(std::move(operation));
    }

    void close(const CodeStretch& stretch, int first) {
        Operation& last = plan_.operations.back();
        last.ends_stretch = true;
        last.runs_to = stretch.end_pc;
        for (int index = first; index < last.index; ++index) {
            Operation& operation = plan_.operations[index];
            const Operation& next = plan_.operations[index + 1];
            operation.is_routine = !is_shared(operation.pipe) && !operation.has_long_list && !next.has_long_list;
        }
        plan_.most_accesses = std::max(plan_.most_accesses, accesses_);
        for (int pc = stretch.first_pc; pc < stretch.end_pc; ++pc) {
            plan_.first_operation[pc] = first;
            if (plan_.counted_with[pc] == IssuePlan::none) plan_.counted_with[pc] = count_of(plan_.operations) - 1;
            ++plan_.operations[plan_.counted_with[pc]].instructions;
        }
    }

    IssuePlan& plan_;
    const ptx::Kernel& kernel_;
    const Timing& timing_;
    std::vector<Entries> entries_;  ///< By PTX register.
    std::vector<Turn> there_from_;  ///< By entry: from when on its value is sure to be there, within one stretch.
    int executed_ = 0;
    int accesses_ = 0;
    std::vector<int> last_reads_;
};

}  // namespace

Drafts with_merged_loads(const ptx::Kernel& kernel) {
    const RegisterUses uses(kernel);
    Drafts drafts = first_drafts(kernel, find_stretches(kernel), uses);
    merge_shared_loads(drafts, kernel, uses);
    return drafts;
}

IssuePlan plan_issue(const ptx::Kernel& kernel, const Timing& timing, int spill_bytes) {
    IssuePlan plan{.stretches = find_stretches(kernel), .local_bytes = kernel.local_bytes};
    find_lines(plan.stretches, kernel);
    // A 64-bit value may end one word past the bytes asked for.
    if (spill_bytes > 0) plan.local_bytes = round_up(kernel.local_bytes, 4) + spill_bytes + 4;

    const RegisterUses uses(kernel);
    Drafts drafts = first_drafts(kernel, plan.stretches, uses);
    if (timing.assembles != 0) {
        expand_long_operations(drafts, kernel, uses);
        plan_atomics(drafts, kernel, uses, timing);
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
