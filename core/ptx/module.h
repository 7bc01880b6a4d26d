#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/ptx/literal.h"
#include "core/ptx/source_variables.h"
#include "core/ptx/types.h"
#include "core/support/problem.h"

/// A PTX file as written. Names are not yet resolved, and no instruction is known to exist.
namespace warpglass::ptx {

enum class TermKind : std::uint8_t { Name, Literal, Address, Vector, List, Pair };

/// An operand or initializer.
struct Term {
    TermKind kind = TermKind::Name;
    std::string name;
    Literal literal;       ///< Or the offset from `name`.
    bool negated = false;  ///< `!p`
    bool generic = false;  ///< `generic(x)`
    int byte = -1;         ///< `0xFF00(x)` picks byte 1 of an address.
    std::vector<Term> parts;
};

struct Variable {
    std::string name;
    Space space = Space::Register;
    Type type = Type::None;  ///< None for an opaque or unsupported type.
    std::int64_t bytes = 0;
    int alignment = 1;
    int family = 0;  ///< N of `%r<N>`.
    bool is_array = false;
    bool is_extern = false;
    bool is_pointer = false;
    std::vector<Term> initializer;
    int line = 0;
};

struct SourceLine {
    int file = 0;
    int line = 0;  ///< 0 for code that the compiler made up.

    auto operator<=>(const SourceLine&) const = default;
};

struct Statement {
    std::string opcode;  ///< With its modifiers.
    std::vector<Term> operands;
    std::string guard;
    bool guard_negated = false;
    bool keeps_loop_rolled = false;  ///< It follows `.pragma "nounroll"`.
    int scope = 0;
    int line = 0;
    SourceLine source;
};

struct Scope {
    int parent = -1;
    std::map<std::string, Variable, std::less<>> variables;
    std::map<std::string, int, std::less<>> labels;  ///< To the index of the next statement.
    std::map<std::string, std::vector<std::string>, std::less<>> branch_tables;
};

struct Function {
    std::string name;
    bool is_kernel = false;
    bool has_body = false;
    std::vector<Variable> results;
    std::vector<Variable> parameters;
    std::vector<Scope> scopes;
    std::vector<Statement> body;
    std::vector<AssignmentMark> marks;
    int max_threads = 0;  ///< From `__launch_bounds__`; 0 for none.
    int min_blocks = 0;   ///< Its second figure; 0 for none.
    int max_regs = 0;     ///< From `__maxnreg__`; 0 for none.
    int line = 0;
};

struct Module {
    std::string file;
    std::string target;
    std::map<int, std::string> source_files;
    std::map<std::string, Variable, std::less<>> variables;
    std::map<std::string, Function, std::less<>> functions;
    std::vector<std::string> kernels;              ///< In the file's order.
    std::set<std::string, std::less<>> addressed;  ///< Names whose address may be taken: indirect calls' targets.
};

Result<Module> parse_module(std::string_view text, const std::string& file);

}  // namespace warpglass::ptx
