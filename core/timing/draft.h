#pragma once

#include <cstdint>
#include <vector>

#include "core/timing/issue_plan.h"

/// The passes that turn PTX into an issue plan. Each edits a list of drafts, which starts with one per instruction.
namespace warpglass {

/// An address as a register plus a constant.
struct BaseAndOffset {
    int base = -1;  ///< -1 for none.
    std::int64_t offset = 0;
};

/// An operation in the making. Its registers are the PTX's.
struct OperationDraft {
    int pc = 0;
    int stretch = 0;
    Cost cost = Cost::Simple;
    bool is_folded = false;  ///< It takes no issue slot.
    int slots = 1;           ///< Issue slots, where it is a sequence.
    double length = 1;       ///< Against the usual operation of its cost.
    int extra_latency = 0;
    AccessPlan access;
    BaseAndOffset address;
    std::vector<int> reads;
    std::vector<int> writes;
};

using Drafts = std::vector<OperationDraft>;

/// Who writes and reads each register of a kernel.
class RegisterUses {
public:
    explicit RegisterUses(const ptx::Kernel& kernel);

    const std::vector<int>& readers(int reg) const { return readers_[reg]; }
    /// The pc of the only instruction that writes it, if that one has no guard; else -1.
    int sole_writer(int reg) const { return sole_writer_[reg]; }
    /// Follows copies and added constants back from an instruction's address.
    BaseAndOffset address_of(const ptx::Instruction& access) const;
    bool is_guard(int reg) const;
    bool is_shared_address(int reg) const;
    /// An immediate, or a register that only ever holds one.
    bool is_constant(const ptx::Operand& operand) const { return traced(operand).base < 0; }
    bool is_one(const ptx::Operand& operand) const { return is_constant(operand) && traced(operand).offset == 1; }

private:
    BaseAndOffset traced(const ptx::Operand& operand) const;

    const ptx::Kernel& kernel_;
    std::vector<std::vector<int>> readers_;
    std::vector<int> sole_writer_;
};

/// The 32-bit registers that hardware needs for a PTX register. Predicates have a file of their own.
int words_of(const ptx::Kernel& kernel, int reg);

/// A draft for each instruction, of which only `merge_shared_loads` has changed any.
Drafts with_merged_loads(const ptx::Kernel& kernel);

// These four need a draft for each instruction, in order.

/// Gives each instruction the cost of what hardware does for it: a conversion, or a division's sequence.
void expand_long_operations(Drafts& drafts, const ptx::Kernel& kernel, const RegisterUses& uses);
/// Lets nobody wait for an atomic whose result is unused, and makes one of a warp's atomics on one address.
void plan_atomics(Drafts& drafts, const ptx::Kernel& kernel, const RegisterUses& uses, const Timing& timing);
/// Makes one wide load of neighbouring loads from shared memory, where they are sure to be aligned.
void merge_shared_loads(Drafts& drafts, const ptx::Kernel& kernel, const RegisterUses& uses);
/// Folds copies, parameters and address arithmetic into the instructions that use them.
void fold_into_operands(Drafts& drafts, const ptx::Kernel& kernel, const RegisterUses& uses);

/// Lets a copy from global to shared memory wait for its data at the next barrier, and not at its store.
void defer_tile_stores(Drafts& drafts, const ptx::Kernel& kernel);
/// Keeps the least used of the values that are live at the tightest spot in local memory.
void spill_registers(Drafts& drafts, const ptx::Kernel& kernel, int spill_bytes);
/// Reorders each stretch so that loads start early, and independent work fills the waits.
void order_for_latency(Drafts& drafts, const ptx::Kernel& kernel, const Timing& timing);

}  // namespace warpglass
