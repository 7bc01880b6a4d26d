#include "core/ptx/operands.h"

#include <algorithm>

namespace warpglass::ptx {
namespace {

bool is_optional(char letter) { return letter >= 'a'; }

Type bits_type(int bytes) {
    if (bytes >= 4) return Type::B32;
    return bytes == 2 ? Type::B16 : Type::B8;
}

/// Whether an instruction that may take several numbers of operands has a number that fits its modifiers.
bool has_fitting_operand_count(const Instruction& instruction) {
    const int sources = instruction.source_count;
    switch (instruction.opcode) {
        case Opcode::Atom: return instruction.mode != Mode::Cas || sources == 3;
        case Opcode::Cvt: return sources == (is_pair(instruction.type) ? 2 : 1);
        case Opcode::Min:
        case Opcode::Max: return sources == 2 || instruction.type == Type::F32;
        case Opcode::Mma: {
            const int sums = size_of(instruction.type);  // four of them, in 32-bit words
            const int right_factor = instruction.variant * size_of(instruction.source_type) / 16;
            return instruction.destination_count == sums && sources == 3 * right_factor + sums;
        }
        default: return true;
    }
}

}  // namespace

OperandReader::OperandReader(const Statement& statement, Frame& frame, Layout& layout, ReadSpecial read_special)
    : statement_(statement), frame_(frame), layout_(layout), read_special_(std::move(read_special)) {}

void OperandReader::fail() const { reject(problem(ProblemKind::PtxBadOperands, statement_.opcode)); }

Type OperandReader::type_of(char letter) const {
    switch (is_optional(letter) ? letter - 'a' + 'A' : letter) {
        case 'T': return instruction_.type;
        case 'S': return instruction_.source_type;
        case 'W': return instruction_.mode == Mode::Wide ? doubled(instruction_.type) : instruction_.type;
        case 'P': return Type::Pred;
        case 'L': return Type::U64;
        default: return Type::U32;
    }
}

/// Handlers index a bank by the instruction's type, so a mismatch must never reach them.
void OperandReader::check_width(const Operand& operand, Type type) const {
    if (!operand.is_register()) return;
    const Opcode opcode = instruction_.opcode;
    const bool may_be_wider = opcode == Opcode::Load || opcode == Opcode::Store || opcode == Opcode::Cvt;
    const bool is_wide = operand.bank == Bank::Wide;
    if (is_wide != (size_of(type) == 8) && !(is_wide && may_be_wider)) fail();
}

Operand OperandReader::source(const Term& term, Type type) {
    if (term.kind == TermKind::Literal) return layout_.constant(term.literal.as(type));
    if (term.kind != TermKind::Name) fail();
    const Meaning meaning = frame_.resolve(term.name, statement_);
    if (const auto* address = std::get_if<Address>(&meaning)) {
        Address moved = *address;
        moved.offset += term.literal.bits;
        return layout_.constant(moved);
    }
    const auto* special = std::get_if<Special>(&meaning);
    Operand operand = special != nullptr ? read_special_(*special) : std::get<Operand>(meaning);
    if (term.literal.bits != 0 || (term.negated && type != Type::Pred && instruction_.opcode != Opcode::Barrier))
        fail();
    check_width(operand, type);
    operand.negated = term.negated;
    return operand;
}

Operand OperandReader::guard() {
    if (statement_.guard.empty()) return {};
    const Operand operand = source({.name = statement_.guard, .negated = statement_.guard_negated}, Type::Pred);
    if (operand.bank != Bank::Narrow) fail();
    return operand;
}

void OperandReader::add_destination(const Term& term, Type type) {
    if (term.kind != TermKind::Name || instruction_.destination_count == instruction_.destinations.size()) fail();
    Operand operand;
    if (term.name == "_") {
        operand = frame_.new_register("_", type);
    } else if (const Meaning meaning = frame_.resolve(term.name, statement_);
               std::holds_alternative<Operand>(meaning)) {
        operand = std::get<Operand>(meaning);
    }
    if (!operand.is_register()) fail();
    check_width(operand, type);
    instruction_.destinations[instruction_.destination_count++] = operand;
}

void OperandReader::add_source(const Operand& operand) {
    if (instruction_.source_count == instruction_.sources.size()) fail();
    instruction_.sources[instruction_.source_count++] = operand;
}

void OperandReader::add_address(const Term& term) {
    if (term.kind != TermKind::Address || term.parts.size() != 1) fail();
    const Term& inner = term.parts.front();
    instruction_.offset = static_cast<std::int64_t>(inner.literal.bits);
    if (inner.kind == TermKind::Literal) {
        add_source(layout_.constant(0));
        return;
    }
    if (inner.kind != TermKind::Name) fail();
    const Meaning meaning = frame_.resolve(inner.name, statement_);
    if (const auto* address = std::get_if<Address>(&meaning)) {
        instruction_.space = address->space;
        is_call_argument_ = address->is_call_argument;
        add_source(layout_.constant(*address));
    } else if (const auto* operand = std::get_if<Operand>(&meaning)) {
        if (instruction_.space == Space::Param && !frame_.function().is_kernel) {
            instruction_.space = Space::Local;
            is_call_argument_ = true;
        }
        add_source(*operand);
    } else {
        fail();
    }
}

void OperandReader::read_destinations(const Term& term, Type type) {
    if (term.kind == TermKind::Pair) {
        if (instruction_.opcode != Opcode::Setp && !works_across_lanes(instruction_.opcode)) fail();
        add_destination(term.parts[0], type);
        add_destination(term.parts[1], Type::Pred);
    } else if (term.kind == TermKind::Vector && count_of(term.parts) == instruction_.width) {
        for (const Term& part : term.parts) add_destination(part, type);
    } else if (instruction_.width == 1) {
        add_destination(term, type);
    } else {
        fail();
    }
}

void OperandReader::read_sources(const Term& term, Type type) {
    if (term.kind == TermKind::Vector && count_of(term.parts) == instruction_.width) {
        for (const Term& part : term.parts) add_source(source(part, type));
    } else if (instruction_.width == 1) {
        add_source(source(term, type));
    } else {
        fail();
    }
}

/// Some forms of `mov` are other operations: reading a special register, packing and unpacking.
void OperandReader::read_move(const Mnemonic& mnemonic) {
    const Term& to = statement_.operands[0];
    const Term& from = statement_.operands[1];
    if (from.kind == TermKind::Name) {
        if (const Meaning meaning = frame_.resolve(from.name, statement_); std::holds_alternative<Special>(meaning)) {
            instruction_.opcode = Opcode::ReadSpecial;
            instruction_.variant = static_cast<std::uint8_t>(std::get<Special>(meaning));
            add_destination(to, instruction_.type);
            return;
        }
    }
    const Term& vector = to.kind == TermKind::Vector ? to : from;
    if (vector.kind != TermKind::Vector) {
        read_operands(mnemonic);
        return;
    }
    const int parts = count_of(vector.parts);
    if ((parts != 2 && parts != 4) || size_of(instruction_.type) < parts) fail();
    instruction_.source_type = bits_type(size_of(instruction_.type) / parts);
    if (&vector == &to) {
        instruction_.opcode = Opcode::Unpack;
        for (const Term& part : to.parts) add_destination(part, instruction_.source_type);
        add_source(source(from, instruction_.type));
    } else {
        instruction_.opcode = Opcode::Pack;
        add_destination(to, instruction_.type);
        for (const Term& part : from.parts) add_source(source(part, instruction_.source_type));
    }
}

void OperandReader::read_operands(const Mnemonic& mnemonic) {
    auto term = statement_.operands.begin();
    for (const char letter : mnemonic.destinations) {
        if (letter == 'V') {
            for (const Term& part : term->parts) add_destination(part, Type::B32);
        } else {
            read_destinations(*term, type_of(letter));
        }
        ++term;
    }
    for (const char letter : mnemonic.sources) {
        if (term == statement_.operands.end() || letter == 'h') break;
        if (letter == 'A') {
            add_address(*term);
        } else if (letter == 'V') {
            for (const Term& part : term->parts) add_source(source(part, Type::B32));
        } else {
            read_sources(*term, type_of(letter));
        }
        ++term;
    }
}

Instruction OperandReader::read(const Mnemonic& mnemonic) {
    instruction_ = mnemonic.instruction;
    const std::size_t given = statement_.operands.size();
    const std::size_t most = mnemonic.destinations.size() + mnemonic.sources.size();
    const std::size_t least = most - std::ranges::count_if(mnemonic.sources, is_optional);
    if (given < least || given > most || (instruction_.is_sync && given != most)) fail();

    if (instruction_.opcode == Opcode::Mov) {
        read_move(mnemonic);
    } else {
        read_operands(mnemonic);
    }
    if (!has_fitting_operand_count(instruction_)) fail();
    instruction_.cost = is_call_argument_ ? Cost::Simple : cost_of(instruction_);
    return instruction_;
}

}  // namespace warpglass::ptx
