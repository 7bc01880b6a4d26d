#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/ptx/types.h"

/// As-written PTX says where the source assigns to a local variable. No instruction comes of it:
///
///     .pragma "assigns", "sum", "7", "f32", "%f3";
///
/// gives the variable `sum`, declared in line 7, the value of a register, or of a literal.
namespace warpglass::ptx {

struct SourceVariable {
    std::string name;
    int line = 0;
    Type type = Type::None;

    bool operator==(const SourceVariable&) const = default;
};

/// Such a directive, and where it stands in its function.
struct AssignmentMark {
    SourceVariable variable;
    std::string value;
    int scope = 0;
    int next_statement = 0;
    bool follows_statement = false;  ///< It is reached whenever the statement before has run, and only then.
    bool precedes_label = false;     ///< The next statement can be reached without it.
};

/// Unset for the words of any other pragma.
std::optional<AssignmentMark> assignment_mark_of(std::span<const std::string> words);

/// A mark in a kernel's flat code. It takes effect just before or after an instruction.
struct Assignment {
    int variable = 0;  ///< In the kernel's `variables`.
    int pc = 0;
    bool is_after = false;
    std::optional<int> reg;
    std::uint64_t bits = 0;  ///< The value, if no register holds it.
};

}  // namespace warpglass::ptx
