#pragma once

#include <cstdint>

/// Bounds on input, set well above real use. docs/command-line.md lists them for users.
namespace warpglass::limits {

inline constexpr std::int64_t file_bytes = 64 << 20;
inline constexpr int nesting = 200;
inline constexpr int json_fields = 500'000;
inline constexpr int kernels = 4096;                     ///< In a file. It bounds the fields of one JSON object too.
inline constexpr std::int64_t live_values = 25'000'000;  ///< Summed over a kernel's instructions.
inline constexpr int registers = 1 << 20;
inline constexpr int instructions = 200'000;  ///< Of one kernel, with its calls inlined.
inline constexpr std::int64_t variable_bytes = 256 << 20;
inline constexpr std::int64_t local_bytes = 512 << 10;  ///< Per thread, as on hardware.
inline constexpr std::int64_t buffer_bytes = 2LL << 30;
inline constexpr std::int64_t resident_bytes = 4LL << 30;  ///< The state of every thread on the chip.
inline constexpr int resident_warps = 64;                  ///< Per SM: a set of warps is one 64-bit mask.
inline constexpr std::int64_t grid_blocks = 1 << 22;
inline constexpr int launches = 64;
inline constexpr int lesson_steps = 500;
inline constexpr int choices = 12;  ///< Of one question.
inline constexpr int animation_seconds = 60;
inline constexpr std::int64_t constant_bytes = 64 << 10;  ///< As on hardware.
inline constexpr std::int64_t device_bytes = 16LL << 30;  ///< All that a program has allocated at one time.
inline constexpr int allocations = 1 << 20;
inline constexpr int sweep_points = 256;
inline constexpr std::int64_t sweep_bytes = 2LL << 30;  ///< For the points that run at once. One may always run.
inline constexpr int sms = 1024;
inline constexpr std::int64_t cycles = 2'000'000'000;
inline constexpr std::int64_t output_bytes = 1 << 20;

}  // namespace warpglass::limits
