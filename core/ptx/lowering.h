#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/ptx/operands.h"

namespace warpglass::ptx {

/// Turns a kernel's statements into a flat array of instructions. Calls are inlined, and a function may be inside
/// itself `recursion_depth` times; a call past that becomes a fault.
class Lowering {
public:
    Lowering(const Module& module, const Function& entry, int recursion_depth)
        : module_(module), entry_(entry), layout_(module, entry, kernel_), recursion_depth_(recursion_depth) {}

    /// Rejects malformed PTX. It can be run once.
    Kernel run();

private:
    struct CallSite {
        std::vector<Meaning> results;
        std::vector<Meaning> arguments;
    };

    /// One inlined copy of a recursive function that serves all of a caller's calls. A copy for each call would grow
    /// exponentially with the depth.
    struct SharedCopy {
        CallSite places;  ///< Of its arguments and results.
        Operand caller;   ///< Which of the calls it is serving.
        int entry = 0;
        int returns = 0;  ///< A branch table, by call.
    };

    /// A function that the simulator provides, as one instruction.
    struct Builtin {
        Instruction instruction;
        std::vector<Type> parameters;
        Type result = Type::None;
    };

    /// Branches of the function being lowered, whose targets are statement indices until its end, and the copies
    /// that its recursive calls jump to.
    struct Jumps {
        std::vector<int> branches;
        std::vector<int> tables;
        std::map<const Function*, SharedCopy> shared;
    };

    bool may_run_past_end() const;
    int emit(Instruction instruction, std::string text);
    void aim(int branch, int target);
    void move_to(const Statement& statement, int callers_line);
    void lower_body(Frame& frame);
    /// What can't be run doesn't stop the decoding, since the kernel's resources are still wanted.
    void set_aside(Problem cause, const Statement& statement);
    void lower_statement(Frame& frame, const Statement& statement, Jumps& jumps);
    OperandReader reader_of(Frame& frame, const Statement& statement);
    Instruction read_instruction(Frame& frame, const Statement& statement, const Mnemonic& mnemonic);
    void lower_expansion(Frame& frame, const Statement& statement);
    static bool follows_conditional_branch(const Frame& frame, const Statement& statement);
    void count_barrier(const Operand& id);
    Operand read_special(Frame& frame, Special special);

    // In source_variables.cpp:
    static std::optional<Assignment> assignment_of(Frame& frame, const AssignmentMark& mark, int next_pc);
    /// `starts` has the first instruction of each statement, and the end.
    void note_assignments(Frame& frame, const std::vector<int>& starts);

    // In calls.cpp:
    static std::optional<Builtin> builtin_named(std::string_view name);
    std::vector<Meaning> meanings_of(const Term& list, Frame& frame, const Statement& statement);
    void lower_call(Frame& frame, const Statement& statement, OperandReader& reader, Jumps& jumps);
    static bool fits(const Function& function, const CallSite& site);
    /// Tests the pointer against each function whose address is taken anywhere.
    void call_through_pointer(Frame& frame, const Operand& pointer, const CallSite& site, std::vector<int>& to_end);
    void inline_call(const Function& function, const CallSite& site);
    bool should_share(const Function& caller, const Function& callee, const CallSite& site, const Jumps& jumps) const;
    void call_shared_copy(Frame& frame, const Function& function, const CallSite& site, SharedCopy& copy);
    void copy_variables(Frame& frame, const std::vector<Variable>& variables, const std::vector<Meaning>& from,
                        const std::vector<Meaning>& to);
    void move_argument(Opcode opcode, const Meaning& place, const Operand& value, Type type, const std::string& name);
    void call_builtin(Frame& frame, const Builtin& builtin, const CallSite& site, const std::string& name);

    const Module& module_;
    const Function& entry_;
    Kernel kernel_;
    Layout layout_;
    int recursion_depth_;
    Operand carry_;
    std::vector<const Function*> calls_;
    std::map<std::pair<std::string, int>, int> line_indices_;
    int line_ = -1;
    int ptx_line_ = 0;
    int latest_target_ = -1;
};

}  // namespace warpglass::ptx
