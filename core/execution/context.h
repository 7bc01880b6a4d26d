#pragma once

#include <cstdint>
#include <type_traits>

#include "core/execution/access.h"
#include "core/execution/fault.h"
#include "core/execution/grid.h"
#include "core/execution/warp.h"

namespace warpglass {

class LanePattern;

/// What special registers tell a thread about where and when it runs.
struct Whereabouts {
    int sm = 0;
    int slot = 0;
    Cycle cycle = 0;
    double nanoseconds = 0;
};

/// The row type that holds a T.
template <class T>
using Word = std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t>;

/// Everything one instruction may touch.
struct Context {
    Grid& grid;
    Warp& warp;
    const std::uint32_t* narrow_constants;
    const std::uint64_t* wide_constants;
    const Whereabouts& where;
    Access& access;
    int pc = 0;
    LaneMask lanes = 0;                      ///< On the running path, with a true guard.
    LaneMask partners = 0;                   ///< On other paths, but taking part in this shuffle or vote.
    LanePattern* const* patterns = nullptr;  ///< By pc, for each load, store and atomic.

    template <class W>
    W* register_row(const ptx::Operand& operand) const {
        const std::ptrdiff_t start = std::ptrdiff_t{operand.row} * warp_size;
        if constexpr (sizeof(W) == 8) {
            return warp.wide.data() + start;
        } else {
            return warp.narrow.data() + start;
        }
    }

    template <class W>
    const W* row(const ptx::Operand& operand) const {
        const bool is_constant = operand.bank == ptx::Bank::Constant;
        const std::ptrdiff_t start = std::ptrdiff_t{operand.row} * warp_size;
        // With both at hand, the choice needs no branch.
        if constexpr (sizeof(W) == 8) {
            const W* const registers = warp.wide.data();
            const W* const constants = wide_constants;
            return (is_constant ? constants : registers) + start;
        } else {
            const W* const registers = warp.narrow.data();
            const W* const constants = narrow_constants;
            return (is_constant ? constants : registers) + start;
        }
    }

    std::uint64_t read(const ptx::Operand& operand, int lane) const {
        if (operand.bank != ptx::Bank::Narrow) return row<std::uint64_t>(operand)[lane];
        const std::uint32_t value = register_row<std::uint32_t>(operand)[lane];
        return operand.negated ? static_cast<std::uint32_t>(value == 0) : value;
    }

    void write(const ptx::Operand& operand, int lane, std::uint64_t value) const {
        if (operand.bank == ptx::Bank::Wide) {
            register_row<std::uint64_t>(operand)[lane] = value;
        } else {
            register_row<std::uint32_t>(operand)[lane] = static_cast<std::uint32_t>(value);
        }
    }

    Fault fault(FaultKind kind, int lane) const;
};

using Handler = void (*)(const ptx::Instruction&, Context&);

Fault fault_at(FaultKind kind, const Grid& grid, const Warp& warp, int pc, int lane);

}  // namespace warpglass
