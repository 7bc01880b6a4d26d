#pragma once

#include <cstdint>
#include <exception>
#include <string>

#include "core/ptx/types.h"
#include "core/support/dim3.h"
#include "core/support/problem.h"

namespace warpglass {

enum class FaultKind : std::uint8_t {
    OutOfBounds,
    Misaligned,
    ReadOnly,
    BarrierNotReached,  ///< The thread named is one that never gets there.
    SpinDeadlock,       ///< Lanes spin on something that waiting lanes of their own warp would change.
    EndlessLoop,        ///< Every running warp repeats itself exactly.
    CycleLimit,
    AssertionFailed,
    Trap,
    RecursionTooDeep,
    BadFree,
};

/// Why a kernel stopped before its end.
struct Fault {
    FaultKind kind = FaultKind::Trap;
    int launch = 0;
    int pc = 0;
    Place place;
    Dim3 block;
    Dim3 thread;
    std::int64_t block_id = 0;
    int thread_id = 0;

    ptx::Space space = ptx::Space::Global;
    bool is_write = false;
    int bytes = 0;
    std::uint64_t address = 0;
    std::int64_t offset = 0;  ///< From the start of the nearest allocation.
    std::int64_t extent = 0;  ///< That allocation's size, or the limit that was reached.
    int parameter = -1;       ///< The parameter that points to it, if one does.
    std::string text;         ///< An assertion's expression, or a variable's name.
};

/// Unwinds from the faulting instruction to the simulation's loop.
struct KernelFault : std::exception {
    explicit KernelFault(Fault what_happened) : fault(std::move(what_happened)) {}
    const char* what() const noexcept override { return "kernel fault"; }
    Fault fault;
};

}  // namespace warpglass
