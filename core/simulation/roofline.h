#pragma once

#include <cstdint>

#include "core/trace/run.h"

namespace warpglass {

/// The arithmetic that a roofline counts: the kind of which the run does most.
enum class Arithmetic : std::uint8_t {
    Float,
    Double,
    Integer,  ///< Only for a run with no floating-point work. It includes the sums that make addresses.
    Count
};

inline constexpr auto arithmetic_names =
    spellings<Arithmetic>({{Arithmetic::Float, "f32"}, {Arithmetic::Double, "f64"}, {Arithmetic::Integer, "integer"}});

/// A run against the two ceilings of its GPU, at nominal clocks.
struct Roofline {
    Arithmetic arithmetic = Arithmetic::Float;
    std::int64_t operations = 0;  ///< Additions and multiplications; a multiply-add is two.
    std::int64_t dram_bytes = 0;
    double operations_per_second = 0;
    double peak_operations_per_second = 0;
    double peak_bytes_per_second = 0;

    double operations_per_byte() const { return share(operations, dram_bytes); }
    /// The operations per byte at which the ceilings meet.
    double ridge() const { return share(peak_operations_per_second, peak_bytes_per_second); }
};

Roofline roofline_of(const Run& run);

}  // namespace warpglass
