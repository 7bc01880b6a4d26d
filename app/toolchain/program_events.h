#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/analysis/finding.h"
#include "core/execution/fault.h"
#include "core/scenario/scenario.h"

/// What a running program does, as its runtime reports it.
namespace warpglass {

struct ProgramLaunch {
    int order = 0;  ///< Among the launches and copies.
    int unit = 0;   ///< The file that has the kernel.
    std::string kernel;
    Place place;  ///< Of the `<<<...>>>`.
    Dim3 grid;
    Dim3 block;
    int dynamic_smem = 0;
    int stream = 0;
    int blocks_per_sm = 0;
    double occupancy = 0;
    std::int64_t warp_instructions = 0;
    double start_us = 0;            ///< Model time, in which a launch that was not timed takes none.
    std::optional<double> time_us;  ///< Set when times were asked for, or when the program had recorded an event.
    bool is_estimated = false;      ///< The time is a scale model's, or that of an earlier launch like this one.
    std::optional<Fault> fault;
    std::optional<Problem> refusal;  ///< Why it could not launch.

    /// With the launch's real arguments and memory. Null for one that was refused or not kept.
    std::shared_ptr<const Scenario> scenario;
};

/// A launch with more dynamic shared memory than this attribute allows is refused as out of its range.
inline constexpr const char* opt_in_attribute = "cudaFuncAttributeMaxDynamicSharedMemorySize";

inline bool needs_opt_in(const Problem& refusal) {
    return refusal.kind == ProblemKind::OutOfRange && refusal.details.front() == opt_in_attribute;
}

enum class CopyKind : std::uint8_t { ToDevice, ToHost, OnDevice, OnHost, Fill };

struct ProgramCopy {
    int order = 0;
    CopyKind kind = CopyKind::ToDevice;
    Place place;
    std::uint64_t bytes = 0;
    int stream = 0;
    double start_us = 0;
    double time_us = 0;
};

enum class HostMistake : std::uint8_t {
    Leak,
    HostPointerInKernel,
    DevicePointerOnHost,
    UseAfterFree,
    CopyPastEnd,
    CopyPastHostMemory,
    CopyWrongWay,  ///< The direction given is not that of the pointers.
    NullPointer,
    NotASymbol,
    DoubleFree,
    FreeOfForeign,  ///< Not the start of an allocation of the kind that the call frees.
};

/// A mistake in the host's use of the runtime.
struct HostFinding {
    HostMistake mistake = HostMistake::Leak;
    Place place;
    std::string call;
    Place other;              ///< Where the memory was allocated or, if it is gone, freed.
    std::uint64_t bytes = 0;  ///< Asked for, or leaked.
    std::uint64_t room = 0;   ///< From the pointer to the end of its allocation.
};

/// Something that the runtime could not do as a GPU would.
struct ProgramNotice {
    enum class Kind : std::uint8_t { Unsupported, LibraryNotTimed, OtherRandomNumbers, OutOfMemory, NotLinked };

    Kind kind = Kind::Unsupported;
    Place place;
    std::string subject;
};

/// Of a launch that takes a while.
struct ProgramProgress {
    std::string kernel;
    double share = 0;
};

/// A finding's `launch` counts the program's launches from 0.
using ProgramEvent = std::variant<ProgramLaunch, ProgramCopy, Finding, HostFinding, ProgramNotice, ProgramProgress>;

}  // namespace warpglass
