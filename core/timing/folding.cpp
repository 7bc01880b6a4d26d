// Machine instructions read parameters, add offsets and scale indices for free, so much of the PTX takes no slot.

#include <algorithm>
#include <numeric>

#include "core/timing/draft.h"

namespace warpglass {
namespace {

using ptx::Instruction;
using ptx::Opcode;

/// An operand stands for no more registers than this.
constexpr std::size_t most_inputs = 4;

bool is_copy(const Instruction& instruction) {
    switch (instruction.opcode) {
        case Opcode::Mov:
        case Opcode::Cvta:
        case Opcode::Pack:
        case Opcode::Unpack: return true;
        case Opcode::Cvt: return ptx::converts_integers(instruction);
        case Opcode::Neg:
        case Opcode::Abs: return ptx::is_float(instruction.type);
        case Opcode::Not: return instruction.type == ptx::Type::Pred;
        default: return false;
    }
}

bool reads_constant_bank(const OperationDraft& draft, const Instruction& instruction) {
    if (instruction.opcode != Opcode::ReadSpecial) return draft.cost == Cost::Parameter;
    const ptx::Subject subject = ptx::subject_of(instruction.special());
    return subject == ptx::Subject::BlockShape || subject == ptx::Subject::GridShape;
}

bool is_sum(const Instruction& instruction) {
    return instruction.opcode == Opcode::Add || instruction.opcode == Opcode::Sub;
}

class Folder {
public:
    Folder(Drafts& drafts, const ptx::Kernel& kernel, const RegisterUses& uses)
        : drafts_(drafts),
          kernel_(kernel),
          uses_(uses),
          has_product_(drafts.size()),
          is_address_(kernel.registers.size()) {}

    void run() {
        // Backwards, since whether an instruction folds depends on those that use it.
        for (int pc = kernel_.length() - 1; pc >= 0; --pc) decide(pc);
        replace_folded_operands();
        coalesce_copies();
    }

private:
    void decide(int pc) {
        OperationDraft& draft = drafts_[pc];
        const Instruction& instruction = kernel_.code[pc];
        const auto is_sole = [&](int reg) { return uses_.sole_writer(reg) == pc; };
        if (draft.is_folded || draft.writes.empty() || !std::ranges::all_of(draft.writes, is_sole)) return;

        const int result = draft.writes.front();
        const bool is_offset = adds_constant(instruction) && only_addresses(result);
        is_address_[result] = is_offset || (is_copy(instruction) && only_addresses(result));
        if (is_offset || is_copy(instruction) || reads_constant_bank(draft, instruction) ||
            joins_comparisons(instruction)) {
            draft.is_folded = true;
        } else if (is_product(instruction) && only_sums(result, instruction)) {
            draft.is_folded = true;
            for (const int reader : uses_.readers(result)) absorb_product(reader, instruction);
        }
    }

    bool adds_constant(const Instruction& instruction) const {
        const bool adds = instruction.opcode == Opcode::Add || instruction.opcode == Opcode::Or;
        return adds && ptx::is_integer(instruction.type) &&
               (uses_.is_constant(instruction.sources[0]) || uses_.is_constant(instruction.sources[1]));
    }

    bool only_addresses(int reg) const {
        return std::ranges::all_of(uses_.readers(reg), [&](int pc) {
            const Instruction& reader = kernel_.code[pc];
            if (ptx::accesses_memory(reader.opcode)) return reader.sources[0].reg == reg;
            return reader.destinations[0].is_register() && is_address_[reader.destinations[0].reg];
        });
    }

    /// A comparison can take an earlier one's result along.
    bool joins_comparisons(const Instruction& instruction) const {
        const bool is_logic = instruction.opcode == Opcode::And || instruction.opcode == Opcode::Or;
        if (!is_logic || instruction.type != ptx::Type::Pred) return false;
        return std::ranges::any_of(instruction.read(), [&](const ptx::Operand& source) {
            const int writer = source.is_register() ? uses_.sole_writer(source.reg) : -1;
            return writer >= 0 && kernel_.code[writer].opcode == Opcode::Setp && uses_.readers(source.reg).size() == 1;
        });
    }

    bool is_product(const Instruction& instruction) const {
        if (instruction.opcode == Opcode::Shl) return uses_.is_constant(instruction.sources[1]);
        if (instruction.opcode != Opcode::Mul) return false;
        if (ptx::is_float(instruction.type)) return instruction.may_fuse;
        return ptx::size_of(instruction.type) <= 4;
    }

    bool only_sums(int reg, const Instruction& product) const {
        return std::ranges::all_of(uses_.readers(reg), [&](int pc) {
            const Instruction& reader = kernel_.code[pc];
            const bool may_fuse = ptx::is_float(reader.type) ? reader.may_fuse : ptx::is_integer(product.type);
            return is_sum(reader) && may_fuse && !has_product_[pc];
        });
    }

    void absorb_product(int sum, const Instruction& product) {
        has_product_[sum] = true;
        if (product.opcode != Opcode::Mul || drafts_[sum].cost == Cost::Double) return;
        drafts_[sum].cost = Cost::Fma;
        drafts_[sum].slots = 1;
    }

    /// Whoever read a folded result now reads what that was made from.
    void replace_folded_operands() {
        std::vector<int> folded_writer(kernel_.registers.size(), -1);
        for (OperationDraft& draft : drafts_) {
            std::vector<int> inputs;
            for (const int reg : draft.reads) {
                if (folded_writer[reg] < 0) {
                    inputs.push_back(reg);
                } else {
                    const std::vector<int>& earlier = drafts_[folded_writer[reg]].reads;
                    inputs.insert(inputs.end(), earlier.begin(), earlier.end());
                }
            }
            draft.reads = std::move(inputs);
            if (!draft.is_folded) continue;
            draft.reads.resize(std::min(draft.reads.size(), most_inputs));
            for (const int reg : draft.writes) folded_writer[reg] = draft.pc;
        }
    }

    /// A loop's `next = ...; value = next;` computes into `value` at once, if nothing needs the old one meanwhile.
    void coalesce_copies() {
        std::vector<int> name(kernel_.registers.size());
        std::iota(name.begin(), name.end(), 0);
        std::vector<int> last_mention(name.size(), -1);
        for (OperationDraft& draft : drafts_) {
            if (draft.is_folded) continue;
            const Instruction& instruction = kernel_.code[draft.pc];
            if (instruction.opcode == Opcode::Mov && !instruction.guard.exists() && draft.reads.size() == 1 &&
                draft.writes.size() == 1) {
                const int from = draft.reads.front();
                const int to = draft.writes.front();
                const int writer = uses_.sole_writer(from);
                draft.is_folded = writer >= 0 && writer < draft.pc && name[from] == from && last_mention[to] <= writer;
                if (draft.is_folded) name[from] = to;
            }
            for (const int reg : draft.reads) last_mention[reg] = draft.pc;
            for (const int reg : draft.writes) last_mention[reg] = draft.pc;
        }
        for (OperationDraft& draft : drafts_) {
            for (int& reg : draft.reads) reg = name[reg];
            for (int& reg : draft.writes) reg = name[reg];
        }
    }

    Drafts& drafts_;
    const ptx::Kernel& kernel_;
    const RegisterUses& uses_;
    std::vector<bool> has_product_;  ///< By pc: a sum that has become a multiply-add.
    std::vector<bool> is_address_;   ///< By register: it is folded, and only ever ends in addresses.
};

}  // namespace

void fold_into_operands(Drafts& drafts, const ptx::Kernel& kernel, const RegisterUses& uses) {
    Folder(drafts, kernel, uses).run();
}

}  // namespace warpglass
