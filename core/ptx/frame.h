#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/ptx/layout.h"

namespace warpglass::ptx {

/// What a name stands for in an instruction.
using Meaning = std::variant<Operand, Address, Special>;

/// The names of one inlined copy of a function.
class Frame {
public:
    Frame(const Module& module, const Function& function, Kernel& kernel, Layout& layout);

    const Function& function() const { return function_; }

    /// Makes a formal parameter or result stand for the caller's variable.
    void bind(const Variable& formal, const Meaning& actual) { bound_[formal.name] = actual; }

    /// Null for a name that the function doesn't declare.
    const Variable* declaration(std::string_view name, int scope) const;
    /// Rejects a name that isn't declared.
    Meaning resolve(const std::string& name, const Statement& statement);
    /// The index of the statement that a label marks.
    int label(const std::string& name, const Statement& statement) const;
    const std::vector<std::string>& branch_table(const std::string& name, const Statement& statement) const;

    Operand new_register(std::string name, Type type);

    bool has_vector_registers() const { return has_vectors_; }
    /// Puts `{v.x, v.y}` in place of a vector register `v`.
    Statement with_vectors_spelled_out(Statement statement) const;

    /// Between these two, an expansion's temporaries need no declaration.
    void start_expansion() { temporaries_.emplace(); }
    void end_expansion() { temporaries_.reset(); }

private:
    Operand register_named(const Variable& variable, const std::string& name);
    Operand temporary(const std::string& name);
    std::optional<Operand> part_of_register(const std::string& name, const Statement& statement);
    std::optional<Meaning> meaning_without_variable(const std::string& name, const Statement& statement);
    [[noreturn]] void fail_undeclared(const std::string& name, const Statement& statement) const;

    const Module& module_;
    const Function& function_;
    Kernel& kernel_;
    Layout& layout_;
    int first_pc_;
    std::map<std::string, Meaning, std::less<>> bound_;
    std::map<const Variable*, Address> locals_;
    std::map<std::pair<const Variable*, std::string>, Operand> registers_;
    std::optional<std::map<std::string, Operand>> temporaries_;
    bool has_vectors_ = false;
};

}  // namespace warpglass::ptx
