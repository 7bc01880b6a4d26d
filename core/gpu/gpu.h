#pragma once

#include <cstdint>
#include <string>

#include "core/gpu/architecture.h"
#include "core/gpu/timing.h"

namespace warpglass {

enum class GpuKind : std::uint8_t {
    Textbook,
    Research,  ///< A simulator's machine.
    Card,
    Architecture,  ///< Exact limits, with the chip and clocks of the nearest card.
};

struct Gpu {
    std::string id;
    std::string name;
    GpuKind kind = GpuKind::Card;
    Architecture arch;
    Timing timing;
    Power power;

    /// False for the textbook's and the simulator's machines.
    bool is_hardware() const { return kind == GpuKind::Card || kind == GpuKind::Architecture; }
    bool operator==(const Gpu&) const = default;
};

}  // namespace warpglass
