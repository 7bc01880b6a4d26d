// Four floats that lie side by side in shared memory are one 128-bit load, if the assembler can prove their alignment.

#include <algorithm>
#include <bit>
#include <map>
#include <optional>
#include <tuple>

#include "core/timing/draft.h"

namespace warpglass {
namespace {

using ptx::Instruction;
using ptx::Opcode;

constexpr int widest_bytes = 16;
constexpr int widest_bits = 4;
constexpr int most_rounds = 8;

/// What is known of a value: its lowest `count` bits are those of `value`.
struct LowBits {
    int count = 0;
    unsigned value = 0;

    static LowBits of(int count, std::uint64_t value) {
        const int known = std::min(count, widest_bits);
        return {known, static_cast<unsigned>(value) & ((1U << known) - 1)};
    }
    int zeros() const { return std::min(count, std::countr_zero(value)); }
    bool operator==(const LowBits&) const = default;
};

LowBits either(LowBits a, LowBits b) {
    return LowBits::of(std::min({a.count, b.count, std::countr_zero(a.value ^ b.value)}), a.value);
}

LowBits sum(LowBits a, LowBits b) { return LowBits::of(std::min(a.count, b.count), a.value + b.value); }

LowBits product(LowBits a, LowBits b) {
    return LowBits::of(std::min(a.count + b.zeros(), b.count + a.zeros()), std::uint64_t{a.value} * b.value);
}

class Alignments {
public:
    /// A register starts with no value at all, and loses known bits with each write that is seen.
    explicit Alignments(const ptx::Kernel& kernel) : kernel_(kernel), known_(kernel.registers.size()) {
        for (int round = 0; round < most_rounds; ++round) {
            const auto before = known_;
            for (const Instruction& instruction : kernel.code) visit(instruction);
            if (known_ == before) return;
        }
        std::ranges::fill(known_, LowBits{});
    }

    LowBits of(int reg) const { return reg < 0 ? LowBits::of(widest_bits, 0) : known_[reg].value_or(LowBits{}); }

private:
    LowBits of(const ptx::Operand& operand) const {
        if (operand.bank == ptx::Bank::Constant) return LowBits::of(widest_bits, kernel_.constants[operand.row]);
        return operand.is_register() ? of(operand.reg) : LowBits{};
    }

    void visit(const Instruction& instruction) {
        const bool is_plain = instruction.destination_count == 1 && ptx::is_integer(instruction.type) &&
                              instruction.mode != ptx::Mode::Hi;
        const LowBits result = is_plain ? result_of(instruction) : LowBits{};
        for (const ptx::Operand& destination : instruction.written()) {
            if (!destination.is_register()) continue;
            std::optional<LowBits>& known = known_[destination.reg];
            known = either(known.value_or(result), result);
        }
    }

    LowBits result_of(const Instruction& instruction) const {
        const LowBits a = of(instruction.sources[0]);
        const LowBits b = of(instruction.sources[1]);
        switch (instruction.opcode) {
            case Opcode::Mov:
            case Opcode::Cvta: return a;
            case Opcode::Cvt: return ptx::is_integer(instruction.source_type) ? a : LowBits{};
            case Opcode::Add: return sum(a, b);
            case Opcode::Sub: return sum(a, LowBits::of(b.count, 0U - b.value));
            case Opcode::Mul: return product(a, b);
            case Opcode::Mad: return sum(product(a, b), of(instruction.sources[2]));
            case Opcode::Shl: return shifted(a, instruction.sources[1]);
            case Opcode::And: return LowBits::of(std::max(a.zeros(), b.zeros()), 0);
            case Opcode::Or: return LowBits::of(std::min(a.count, b.count), a.value | b.value);
            case Opcode::Xor: return LowBits::of(std::min(a.count, b.count), a.value ^ b.value);
            case Opcode::Selp: return either(a, b);
            default: return {};
        }
    }

    LowBits shifted(LowBits value, const ptx::Operand& amount) const {
        if (amount.bank != ptx::Bank::Constant) return LowBits::of(value.zeros(), 0);
        const auto bits = static_cast<int>(std::min<std::uint64_t>(kernel_.constants[amount.row], widest_bits));
        return LowBits::of(value.count + bits, value.value << bits);
    }

    const ptx::Kernel& kernel_;
    std::vector<std::optional<LowBits>> known_;
};

bool may_merge(const OperationDraft& draft, const Instruction& instruction, const RegisterUses& uses) {
    const auto is_sole = [&](int reg) { return uses.sole_writer(reg) == draft.pc; };
    return instruction.opcode == Opcode::Load && instruction.space == ptx::Space::Shared && !instruction.is_volatile &&
           instruction.access_bytes() >= 4 && !draft.is_folded && draft.access.bytes == 0 &&
           std::ranges::all_of(draft.writes, is_sole);
}

/// The first load fetches for all. The others' registers become its results.
void merge(Drafts& drafts, const std::vector<int>& loads, std::int64_t start, int bytes) {
    OperationDraft& first = drafts[loads.front()];
    first.access.bytes = bytes;
    first.access.offset = static_cast<int>(start - first.address.offset);
    first.address.offset = start;
    for (std::size_t i = 1; i < loads.size(); ++i) {
        OperationDraft& other = drafts[loads[i]];
        first.writes.insert(first.writes.end(), other.writes.begin(), other.writes.end());
        other.writes.clear();
        other.is_folded = true;
    }
}

/// Merges the loads that fill more than half of an aligned piece of this size.
void merge_pieces(Drafts& drafts, const ptx::Kernel& kernel, const RegisterUses& uses, const Alignments& alignments,
                  int bytes) {
    // Loads merge only if nothing between them wrote to shared memory or to their base register.
    std::map<std::tuple<int, int, int, std::int64_t>, std::vector<int>> pieces;
    std::vector<int> last_write(kernel.registers.size(), -1);
    int last_store = -1;
    for (const OperationDraft& draft : drafts) {
        const Instruction& instruction = kernel.code[draft.pc];
        const LowBits base = alignments.of(draft.address.base);
        if (may_merge(draft, instruction, uses) && (1 << base.count) >= bytes) {
            const int since = std::max(last_store, draft.address.base < 0 ? -1 : last_write[draft.address.base]);
            const std::int64_t start = draft.address.offset - ((base.value + draft.address.offset) & (bytes - 1));
            pieces[{draft.stretch, since, draft.address.base, start}].push_back(draft.pc);
        }
        if (ptx::writes_memory(instruction.opcode) && instruction.space != ptx::Space::Global) last_store = draft.pc;
        for (const int reg : draft.writes) last_write[reg] = draft.pc;
    }
    for (const auto& [piece, loads] : pieces) {
        int wanted = 0;
        for (const int pc : loads) wanted += kernel.code[pc].access_bytes();
        if (loads.size() > 1 && 2 * wanted > bytes) merge(drafts, loads, std::get<3>(piece), bytes);
    }
}

}  // namespace

void merge_shared_loads(Drafts& drafts, const ptx::Kernel& kernel, const RegisterUses& uses) {
    if (kernel.static_smem == 0 && !kernel.uses_dynamic_smem) return;
    const Alignments alignments(kernel);
    for (const int bytes : {widest_bytes, widest_bytes / 2}) merge_pieces(drafts, kernel, uses, alignments, bytes);
}

}  // namespace warpglass
