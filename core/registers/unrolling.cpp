#include "core/registers/unrolling.h"

#include <algorithm>
#include <bit>

/// These rules were found by giving ptxas 13.0 loops with and without `.pragma "nounroll"`.
namespace warpglass::registers {
namespace {

using ptx::Instruction;
using ptx::Opcode;

enum class TripCount : std::uint8_t { Unknown, KnownAtEntry, Constant };

/// A block whose last instruction branches back to its first.
class Loop {
public:
    Loop(const Block& block, const ptx::Kernel& kernel, const ptx::LiveRanges& ranges, const std::vector<Home>& homes)
        : block_(block), kernel_(kernel), ranges_(ranges), homes_(homes) {}

    TripCount trip_count() const {
        const int test_pc = last_write_before(block_.last_pc(), kernel_.code[block_.last_pc()].guard);
        if (test_pc < 0) return TripCount::Unknown;
        const Instruction& test = kernel_.code[test_pc];
        if (test.opcode != Opcode::Setp || !is_integer(test.type)) return TripCount::Unknown;
        for (const int side : {0, 1}) {
            const ptx::Operand& counter = test.sources[side];
            const ptx::Operand& bound = test.sources[1 - side];
            const int step_pc = last_write_before(test_pc, counter);
            if (step_pc < 0 || !adds_constant(kernel_.code[step_pc]) || !is_invariant(bound)) continue;
            if (is_immediate(bound)) return starts_at_constant(counter) ? TripCount::Constant : TripCount::KnownAtEntry;
            return counts_down_in_64_bits(kernel_.code[step_pc]) ? TripCount::Unknown : TripCount::KnownAtEntry;
        }
        return TripCount::Unknown;
    }

private:
    bool contains(int pc) const { return std::ranges::count(block_.members, pc, &Member::pc) > 0; }

    bool is_immediate(const ptx::Operand& operand) const {
        return !operand.is_register() || homes_[operand.reg].is_immediate;
    }

    bool is_invariant(const ptx::Operand& operand) const {
        if (!operand.is_register() || homes_[operand.reg].size == 0) return true;
        return std::ranges::none_of(ranges_.writes_of(homes_[operand.reg].holder),
                                    [&](int pc) { return contains(pc); });
    }

    /// In the same trip; -1 for none.
    int last_write_before(int pc, const ptx::Operand& operand) const {
        int write = -1;
        for (const Member& member : block_.members) {
            if (member.pc == pc) return write;
            const auto results = kernel_.code[member.pc].written();
            if (std::ranges::count(results, operand.reg, &ptx::Operand::reg) > 0) write = member.pc;
        }
        return -1;
    }

    bool adds_constant(const Instruction& step) const {
        return step.opcode == Opcode::Add && step.sources[0].reg == step.destinations[0].reg &&
               is_immediate(step.sources[1]);
    }

    bool counts_down_in_64_bits(const Instruction& step) const {
        const ptx::Operand& amount = step.sources[1];
        return size_of(step.type) == 8 && amount.bank == ptx::Bank::Constant &&
               static_cast<std::int64_t>(kernel_.constants[amount.row]) < 0;
    }

    bool starts_at_constant(const ptx::Operand& counter) const {
        return std::ranges::all_of(ranges_.writes_of(counter.reg), [&](int pc) {
            const Instruction& write = kernel_.code[pc];
            return contains(pc) || (write.opcode == Opcode::Mov && is_immediate(write.sources[0]));
        });
    }

    const Block& block_;
    const ptx::Kernel& kernel_;
    const ptx::LiveRanges& ranges_;
    const std::vector<Home>& homes_;
};

}  // namespace

int trips_unrolled(const Block& block, const ptx::Kernel& kernel, const ptx::LiveRanges& ranges,
                   const std::vector<Home>& homes) {
    constexpr int longest_loop = 48;
    constexpr int longest_constant_loop = 55;
    constexpr int longest_unrolled = 450;
    constexpr int enough_global_loads = 16;  // it then has nothing to gain
    constexpr int usual_trips = 4;
    constexpr int most_trips = 32;

    const Instruction& last = kernel.code[block.last_pc()];
    const bool is_loop = last.opcode == Opcode::Branch && last.target == block.first_pc();
    const int length = count_of(block.members);
    if (!is_loop || length > longest_constant_loop || kernel.code[block.first_pc()].keeps_loop_rolled) return 1;
    int global_loads = 0;
    for (const Member& member : block.members) {
        const Instruction& instruction = kernel.code[member.pc];
        if (!can_take_predicate(instruction)) return 1;
        if (instruction.opcode == Opcode::Load && instruction.space == ptx::Space::Global) ++global_loads;
    }
    const TripCount count = Loop(block, kernel, ranges, homes).trip_count();
    if (count == TripCount::Constant)
        return std::min(static_cast<int>(std::bit_floor<unsigned>(longest_unrolled / length)), most_trips);
    const bool is_worthwhile = length <= longest_loop && global_loads < enough_global_loads;
    return count == TripCount::KnownAtEntry && is_worthwhile ? usual_trips : 1;
}

}  // namespace warpglass::registers
