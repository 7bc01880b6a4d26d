#pragma once

#include <cstdint>

namespace warpglass::ptx {

/// The registers that tell a thread who, where and when it is.
// clang-format off
enum class Special : std::uint8_t {
    TidX, TidY, TidZ, NtidX, NtidY, NtidZ, CtaidX, CtaidY, CtaidZ, NctaidX, NctaidY, NctaidZ,
    LaneId, WarpId, NwarpId, SmId, NsmId, GridId, Clock, ClockHi, Clock64, GlobalTimer, GlobalTimerLo, GlobalTimerHi,
    LaneMaskEq, LaneMaskLe, LaneMaskLt, LaneMaskGe, LaneMaskGt, DynamicSmemSize, TotalSmemSize,
    Count
};

/// What a special register is about.
enum class Subject : std::uint8_t {
    ThreadIndex, BlockShape, BlockIndex, GridShape, Lane, Placement, Cycles, Nanoseconds, Launch
};

constexpr Subject subject_of(Special special) {
    using enum Special;
    switch (special) {
        case TidX: case TidY: case TidZ: return Subject::ThreadIndex;
        case NtidX: case NtidY: case NtidZ: return Subject::BlockShape;
        case CtaidX: case CtaidY: case CtaidZ: return Subject::BlockIndex;
        case NctaidX: case NctaidY: case NctaidZ: return Subject::GridShape;
        case LaneId: case LaneMaskEq: case LaneMaskLe: case LaneMaskLt: case LaneMaskGe: case LaneMaskGt:
            return Subject::Lane;
        case WarpId: case SmId: return Subject::Placement;
        case Clock: case ClockHi: case Clock64: return Subject::Cycles;
        case GlobalTimer: case GlobalTimerLo: case GlobalTimerHi: return Subject::Nanoseconds;
        case NwarpId: case NsmId: case GridId: case DynamicSmemSize: case TotalSmemSize: case Count: break;
    }
    return Subject::Launch;
}

/// 0 for x, 1 for y and 2 for z; 0 too for a register that has no axes.
constexpr int axis_of(Special special) {
    using enum Special;
    switch (special) {
        case TidY: case NtidY: case CtaidY: case NctaidY: return 1;
        case TidZ: case NtidZ: case CtaidZ: case NctaidZ: return 2;
        default: return 0;
    }
}
// clang-format on

constexpr bool reads_global_timer(Special special) { return subject_of(special) == Subject::Nanoseconds; }
constexpr bool reads_time(Special special) {
    return subject_of(special) == Subject::Cycles || reads_global_timer(special);
}
/// Its value depends on when the warp runs, or on which SM and slot.
constexpr bool reads_time_or_place(Special special) {
    return reads_time(special) || subject_of(special) == Subject::Placement;
}
constexpr bool differs_by_lane(Special special) {
    return subject_of(special) == Subject::ThreadIndex || subject_of(special) == Subject::Lane;
}

}  // namespace warpglass::ptx
