#include "core/analysis/shuffle_check.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <unordered_map>

#include "core/execution/warp_ops.h"

namespace warpglass {
namespace {

using ptx::Instruction;
using ptx::Opcode;

/// The read of an absent lane that a value stems from.
struct Origin {
    int pc = -1;  ///< -1 for a sound value.
    int lane = 0;
    int absent_lane = 0;
    Cycle cycle = 0;

    bool is_undefined() const { return pc >= 0; }
};

using LaneOrigins = std::array<Origin, warp_size>;
/// Of one warp, by register. It is empty for nearly all warps.
using UndefinedValues = std::map<int, LaneOrigins>;

/// The registers that a shuffle's result can flow into.
std::vector<bool> registers_fed_by_shuffles(const ptx::Kernel& kernel) {
    std::vector<bool> is_fed(kernel.registers.size());
    const auto fed = [&](const ptx::Operand& operand) { return operand.is_register() && is_fed[operand.reg]; };
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (const Instruction& instruction : kernel.code) {
            if (instruction.opcode != Opcode::Shfl && std::ranges::none_of(instruction.read(), fed)) continue;
            for (const ptx::Operand& operand : instruction.written()) {
                if (!operand.is_register() || is_fed[operand.reg]) continue;
                is_fed[operand.reg] = true;
                has_grown = true;
            }
        }
    }
    return is_fed;
}

Origin origin_of(const UndefinedValues& values, const ptx::Operand& operand, int lane) {
    const auto found = values.find(operand.reg);
    return found == values.end() ? Origin{} : found->second[lane];
}

Origin first_undefined(const UndefinedValues& values, std::span<const ptx::Operand> operands, int lane) {
    for (const ptx::Operand& operand : operands) {
        const Origin origin = origin_of(values, operand, lane);
        if (origin.is_undefined()) return origin;
    }
    return {};
}

Origin origin_of_shuffled(const UndefinedValues& values, const Instruction& instruction, const Context& context,
                          int lane) {
    const int source = shuffle_source(instruction, context, lane);
    LaneMask present = context.lanes | context.partners;
    if (instruction.is_sync) present &= static_cast<LaneMask>(context.read(instruction.read().back(), lane));
    if (source != lane && (present & lane_bit(source)) == 0) return {context.pc, lane, source, context.where.cycle};
    return origin_of(values, instruction.sources[0], source);
}

Origin origin_of_result(const UndefinedValues& values, const Instruction& instruction, const Context& context,
                        int lane) {
    if (instruction.opcode == Opcode::Shfl) return origin_of_shuffled(values, instruction, context, lane);
    if (instruction.opcode == Opcode::Selp) {
        const bool takes_first = context.read(instruction.sources[2], lane) != 0;
        return origin_of(values, instruction.sources[takes_first ? 0 : 1], lane);
    }
    if (!ptx::is_lane_arithmetic(instruction.opcode)) return {};
    return first_undefined(values, instruction.read(), lane);
}

class ShuffleCheck : public Checker {
public:
    bool listens_to(const Grid& grid, int pc) const override {
        const auto [entry, is_new] = fed_registers_.try_emplace(grid.kernel);
        if (is_new) entry->second = registers_fed_by_shuffles(*grid.kernel);
        const std::vector<bool>& is_fed = entry->second;
        const auto fed = [&](const ptx::Operand& operand) { return operand.is_register() && is_fed[operand.reg]; };
        return std::ranges::any_of(grid.kernel->code[pc].written(), fed);
    }

    void instruction(const Instruction& instruction, const Context& context) override {
        if (instruction.opcode != Opcode::Shfl && !warps_.contains(&context.warp)) return;
        UndefinedValues& values = warps_[&context.warp];
        LaneOrigins results;
        for (const int lane : Bits(context.lanes)) results[lane] = origin_of_result(values, instruction, context, lane);
        // A shuffle's second result only says whether the lane was in range.
        const std::size_t count = instruction.opcode == Opcode::Shfl ? 1 : instruction.destination_count;
        for (const ptx::Operand& operand : instruction.written().first(count)) {
            if (!operand.is_register()) continue;
            LaneOrigins& origins = values[operand.reg];
            for (const int lane : Bits(context.lanes)) origins[lane] = results[lane];
            if (std::ranges::none_of(origins, &Origin::is_undefined)) values.erase(operand.reg);
        }
        if (values.empty()) warps_.erase(&context.warp);
    }

    void access(const Instruction& instruction, const Context& context, const MemoryEvent& event) override {
        if (warps_.empty() || !ptx::writes_memory(instruction.opcode)) return;
        const auto found = warps_.find(&context.warp);
        if (found == warps_.end()) return;
        for (const int lane : Bits(event.access.lanes)) {
            const Origin origin = first_undefined(found->second, instruction.read(), lane);
            if (origin.is_undefined()) report(origin, context);
        }
    }

    void block_ended(const Grid& /*grid*/, const Block& block) override {
        for (const Warp* warp : block.warps) warps_.erase(warp);
    }

    std::vector<Finding> findings() const override { return findings_; }

private:
    void report(const Origin& origin, const Context& context) {
        const bool is_new = reported_.insert(&context.grid.kernel->code[origin.pc]).second;
        if (!is_new) return;
        const auto step = [&](int lane) {
            return step_of(context.grid, context.warp.block->id, context.warp.index * warp_size + lane, origin.pc);
        };
        findings_.push_back({.kind = FindingKind::Shuffle,
                             .at = step(origin.lane),
                             .other = step(origin.absent_lane),
                             .cycle = origin.cycle});
    }

    mutable std::map<std::shared_ptr<const ptx::Kernel>, std::vector<bool>> fed_registers_;
    std::unordered_map<const Warp*, UndefinedValues> warps_;
    std::set<const Instruction*> reported_;
    std::vector<Finding> findings_;
};

}  // namespace

std::unique_ptr<Checker> make_shuffle_check() { return std::make_unique<ShuffleCheck>(); }

}  // namespace warpglass
