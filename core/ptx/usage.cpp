#include "core/ptx/usage.h"

#include <algorithm>

namespace warpglass::ptx {
namespace {

constexpr int nowhere = -1;

/// Follows each parameter and symbol address through copies and additions, ignoring control flow.
class Tracer {
public:
    explicit Tracer(const Kernel& kernel)
        : kernel_(kernel), origins_(kernel.registers.size(), nowhere), holds_float_(kernel.registers.size()) {
        usage_.symbol_types.resize(kernel.symbols.size());
    }

    Usage trace() {
        // A loop's pointer may be set below its first use.
        for (int pass = 0; pass < 3; ++pass) {
            for (const Instruction& instruction : kernel_.code) note_floats(instruction);
        }
        for (int pass = 0; pass < 3; ++pass) {
            for (const Instruction& instruction : kernel_.code) follow(instruction);
        }
        for (const Instruction& instruction : kernel_.code) note_constants(instruction);
        return std::move(usage_);
    }

private:
    static int symbol_origin(int index) { return nowhere - 1 - index; }

    bool holds_float(const Operand& operand) const {
        return operand.is_register() && (holds_float_[operand.reg] || is_float(kernel_.registers[operand.reg].type));
    }

    void note_floats(const Instruction& instruction) {
        const auto mark = [&](std::span<const Operand> operands) {
            for (const Operand& operand : operands) {
                if (operand.is_register() && kernel_.registers[operand.reg].type != Type::Pred)
                    holds_float_[operand.reg] = true;
            }
        };
        if (!is_lane_arithmetic(instruction.opcode) || is_pair(instruction.type)) return;
        const bool copies_float = instruction.opcode == Opcode::Mov &&
                                  (holds_float(instruction.sources[0]) || holds_float(instruction.destinations[0]));
        const bool converts = instruction.opcode == Opcode::Cvt;
        if (is_float(converts ? instruction.source_type : instruction.type) || copies_float) mark(instruction.read());
        if (is_float(instruction.type) || copies_float) mark(instruction.written());
    }

    Type type_moved(const Instruction& access, const Operand& value) const {
        const int size = size_of(access.type);
        if (size == 1) return Type::U8;
        const bool is_real = size >= 4 && !is_half(access.type) && (is_float(access.type) || holds_float(value));
        return type_with(is_real ? TypeKind::Float : TypeKind::Signed, size);
    }

    int origin_of(const Operand& operand, Space space) const {
        if (operand.is_register()) return origins_[operand.reg];
        if (!operand.exists()) return nowhere;
        for (int i = 0; i < count_of(kernel_.symbols); ++i) {
            const Symbol& symbol = kernel_.symbols[i];
            const bool may_be_meant = symbol.space == Space::Global || space == Space::Const;
            if (may_be_meant && kernel_.constants[operand.row] == symbol.address) return symbol_origin(i);
        }
        return nowhere;
    }

    /// The value of a register that is only ever set to one constant, as addresses are.
    std::optional<std::uint64_t> constant_in(const Operand& operand) const {
        if (!operand.is_register()) return kernel_.constants[operand.row];
        const auto known = constants_.find(operand.reg);
        return known == constants_.end() ? std::nullopt : std::optional(known->second);
    }

    void follow_access(const Instruction& access) {
        const bool loads = access.opcode == Opcode::Load;
        const auto address = constant_in(access.sources[0]);
        for (int i = 0; i < access.width && address; ++i) {
            const auto offset = static_cast<int>(*address + access.offset) + i * size_of(access.type);
            if (access.space == Space::Param && loads) {
                const Field scalar{type_moved(access, access.destinations[i])};
                usage_.fields.try_emplace(offset, scalar);
                origins_[access.destinations[i].reg] = offset;
            } else if (access.space == Space::Local && loads && stack_.contains(offset)) {
                origins_[access.destinations[i].reg] = stack_[offset];
            } else if (access.space == Space::Local && !loads) {
                stack_[offset] = origin_of(access.sources[1 + i], Space::Global);
            }
        }
        if (access.space != Space::Global && access.space != Space::Generic && access.space != Space::Const) return;
        const Type type = type_moved(access, loads ? access.destinations[0] : access.sources[1]);
        const int origin = origin_of(access.sources[0], access.space);
        if (origin < nowhere && loads) usage_.symbol_types[symbol_origin(origin)] = type;
        if (origin <= nowhere) return;
        Field& field = usage_.fields[origin];
        if (!field.is_read && !field.is_written) field.type = type;
        field.is_pointer = true;
        field.is_read |= access.opcode != Opcode::Store;
        field.is_written |= !loads;
    }

    void follow(const Instruction& instruction) {
        if (accesses_memory(instruction.opcode)) {
            follow_access(instruction);
            return;
        }
        const Operand& to = instruction.destinations[0];
        if (to.bank != Bank::Wide) return;
        int origin = origin_of(instruction.sources[instruction.opcode == Opcode::Mad ? 2 : 0], Space::Global);
        if (instruction.opcode == Opcode::Mov) {
            if (const auto constant = constant_in(instruction.sources[0])) constants_[to.reg] = *constant;
        } else if (instruction.opcode == Opcode::Cvta) {
            if (origin > nowhere) usage_.fields[origin].is_pointer = true;
        } else if (instruction.opcode == Opcode::Add || instruction.opcode == Opcode::Selp) {
            const int other = origin_of(instruction.sources[1], Space::Global);
            if (origin == nowhere || (other > nowhere && usage_.fields[other].is_pointer)) origin = other;
        } else if (instruction.opcode != Opcode::Sub && instruction.opcode != Opcode::Mad) {
            return;
        }
        if (origin != nowhere) origins_[to.reg] = origin;
    }

    void note_constants(const Instruction& instruction) {
        if (instruction.opcode == Opcode::ReadSpecial) {
            const Subject subject = subject_of(instruction.special());
            const int dimensions = axis_of(instruction.special()) + 1;
            if (subject == Subject::ThreadIndex)
                usage_.thread_dimensions = std::max(usage_.thread_dimensions, dimensions);
            if (subject == Subject::BlockIndex) usage_.block_dimensions = std::max(usage_.block_dimensions, dimensions);
        } else if (instruction.opcode == Opcode::Setp && is_integer(instruction.type) &&
                   !instruction.sources[1].is_register()) {
            usage_.compared_with.push_back(static_cast<std::int64_t>(kernel_.constants[instruction.sources[1].row]));
        }
    }

    const Kernel& kernel_;
    std::vector<int> origins_;  ///< Per register: a field's offset, a symbol_origin, or nowhere.
    std::vector<bool> holds_float_;
    std::map<int, std::uint64_t> constants_;
    std::map<int, int> stack_;  ///< The origins of what was stored at fixed local addresses.
    Usage usage_;
};

}  // namespace

Usage usage_of(const Kernel& kernel) { return Tracer(kernel).trace(); }

}  // namespace warpglass::ptx
