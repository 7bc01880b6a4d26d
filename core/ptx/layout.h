#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/ptx/kernel.h"

namespace warpglass::ptx {

/// Where a variable lies in its state space.
struct Address {
    Space space = Space::Global;
    std::uint64_t offset = 0;
    const Variable* counted_from = nullptr;  ///< A shared variable, whose own place is known last.
    bool is_call_argument = false;  ///< Kept in local memory, but timed as the register that hardware would use.
};

/// Gives addresses to the variables that a kernel uses, and its constants their rows.
class Layout {
public:
    Layout(const Module& module, const Function& entry, Kernel& kernel);

    /// For shared, global and constant variables, and the kernel's parameters.
    Address address_of(const Variable& variable);
    /// Reserves a place on the thread's stack, until `pop_frame`.
    Address push_local(const Variable& variable);
    std::int64_t frame_top() const { return frame_top_; }
    void pop_frame(std::int64_t top) { frame_top_ = top; }

    /// A number that stands for a function in pointers.
    std::uint64_t address_of(const Function& function) const;

    Operand constant(std::uint64_t bits);
    Operand constant(const Address& address);
    void finish();

private:
    Address place_symbol(const Variable& variable);
    void place_shared_variables();
    void place_shared(const Variable& variable, int offset, int bytes);
    std::uint64_t initial_value(const Term& term, const Variable& owner);

    const Module& module_;
    const Function& entry_;
    Kernel& kernel_;
    std::map<const Variable*, std::uint64_t> global_addresses_;
    std::map<const Variable*, Address> addresses_;
    std::map<std::uint64_t, int> constant_rows_;
    std::vector<const Variable*> shared_variables_;                        ///< Those in use.
    std::map<const Variable*, std::map<std::uint64_t, int>> shared_rows_;  ///< By offset within the variable.
    std::vector<std::pair<const Variable*, int>> uninitialized_;  ///< With their index in the kernel's symbols.
    std::int64_t frame_top_ = 0;
    std::int64_t global_bytes_ = 0;
};

}  // namespace warpglass::ptx
