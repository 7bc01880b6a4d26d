#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/ptx/instruction.h"
#include "core/ptx/module.h"
#include "core/support/bits.h"
#include "core/support/problem.h"

namespace warpglass::ptx {

struct Parameter {
    std::string name;
    Type type = Type::None;
    int offset = 0;
    int bytes = 0;
    bool is_struct = false;
    bool is_declared_pointer = false;
};

/// A `__device__` or `__constant__` variable that the kernel uses.
struct Symbol {
    std::string name;
    Space space = Space::Global;
    std::uint64_t address = 0;
    std::int64_t bytes = 0;
    std::vector<std::uint8_t> initial;  ///< May be shorter than `bytes`; the rest is zero.
};

/// A `__shared__` variable that the kernel uses.
struct SharedVariable {
    std::string name;  ///< As in the PTX, which mangles it.
    int offset = 0;
    int bytes = 0;  ///< 0 for an `extern` one, which runs to the end of the block's shared memory.
};

struct Register {
    std::string name;
    Type type = Type::None;
    int first_pc = 0;  ///< Of the inlined function that owns it. It holds nothing before that.
};

/// One kernel as a flat array of instructions, with its calls inlined and its names resolved.
struct Kernel {
    std::string name;  ///< As in the PTX: mangled, unless extern "C".
    std::string file;
    std::vector<Instruction> code;
    std::vector<std::string> texts;  ///< Each instruction's opcode with its modifiers.
    std::vector<std::vector<int>> branch_tables;
    std::vector<std::uint64_t> constants;
    std::vector<Register> registers;
    std::vector<Place> lines;  ///< Of the source; of the PTX itself when it names no source.
    bool has_source_lines = false;
    std::vector<SourceVariable> variables;  ///< The local ones whose values can be followed.
    std::vector<Assignment> assignments;

    std::vector<Parameter> parameters;
    std::vector<Symbol> symbols;
    std::vector<SharedVariable> shared_variables;  ///< By offset.
    int parameter_bytes = 0;
    int const_bytes = 0;
    int local_bytes = 0;
    int static_smem = 0;
    int dynamic_smem_offset = 0;
    bool uses_dynamic_smem = false;
    int barriers = 0;
    int max_threads = 0;      ///< From `__launch_bounds__`; 0 for none.
    int min_blocks = 0;       ///< Its second figure; 0 for none.
    int max_regs = 0;         ///< From `__maxnreg__`; 0 for none.
    int recursion_depth = 0;  ///< How deep recursive calls were unrolled; 0 when there are none.

    /// Of a recursive kernel, the same with no recursion unrolled. Hardware keeps the outer calls' values on a stack.
    std::shared_ptr<const Kernel> shallow;

    int narrow_rows = 0;
    int wide_rows = 0;

    /// Why the kernel can't run. Its resources are known all the same, so its occupancy is.
    std::optional<Problem> unsupported;

    int length() const { return count_of(code); }
    /// The source line of an instruction, or of the nearest one before it that has a line.
    Place place_of(int pc) const;
    /// The same, but code with no line of its own counts toward the line that it leads up to.
    Place place_ahead_of(int pc) const;
};

Result<Kernel> decode(const Module& module, const std::string& kernel_name);

/// All of a module's global and constant variables. A global one has the same address in every kernel, while each
/// kernel gives the constants that it uses offsets of its own.
Result<std::vector<Symbol>> variables_of(const Module& module);

}  // namespace warpglass::ptx
