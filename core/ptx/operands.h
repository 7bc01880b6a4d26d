#pragma once

#include <functional>

#include "core/ptx/frame.h"
#include "core/ptx/mnemonic.h"

namespace warpglass::ptx {

/// Resolves one statement's operands, and rejects those that don't fit the instruction.
class OperandReader {
public:
    /// Called for a special register outside a `mov`, to read it into a register first.
    using ReadSpecial = std::function<Operand(Special)>;

    OperandReader(const Statement& statement, Frame& frame, Layout& layout, ReadSpecial read_special);

    Instruction read(const Mnemonic& mnemonic);
    Operand source(const Term& term, Type type);
    Operand guard();
    [[noreturn]] void fail() const;

private:
    Type type_of(char letter) const;
    void add_destination(const Term& term, Type type);
    void add_source(const Operand& operand);
    void add_address(const Term& term);
    void read_destinations(const Term& term, Type type);
    void read_sources(const Term& term, Type type);
    void read_operands(const Mnemonic& mnemonic);
    void read_move(const Mnemonic& mnemonic);
    void check_width(const Operand& operand, Type type) const;

    const Statement& statement_;
    Frame& frame_;
    Layout& layout_;
    ReadSpecial read_special_;
    Instruction instruction_;
    bool is_call_argument_ = false;
};

}  // namespace warpglass::ptx
