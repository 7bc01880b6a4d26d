#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/ptx/kernel.h"
#include "core/trace/logs.h"

/// How one access of the followed warp falls on sectors or on banks.
namespace warpglass {

inline constexpr int word_bytes = 4;

struct SectorUse {
    std::uint64_t address = 0;
    std::uint32_t used_bytes = 0;  ///< Bit i is byte i.

    bool uses_word(int word) const { return (used_bytes >> (word * word_bytes) & 0xF) != 0; }
};

struct SectorShape {
    std::vector<SectorUse> sectors;  ///< By address.
    int lines = 0;
    int used_bytes = 0;

    int moved_bytes() const;
    /// The fewest sectors that could hold the bytes used.
    int ideal_sectors() const;
};

SectorShape sector_shape(const Access& access);

struct BankShape {
    std::array<int, warp_size> passes_on{};  ///< For each bank.
    int passes = 0;  ///< A wide access can take more than any bank needs, since it is served in parts.
    int ideal_passes = 0;

    bool has_conflict() const { return passes > ideal_passes; }
};

BankShape bank_shape(const Access& access, bool is_atomic);

/// The indices of the steps that went to global or shared memory.
std::vector<int> access_steps(const WarpLog& log);

/// What a step's access cost over what it had to: 1 when nothing is wasted.
double waste_factor(const ptx::Kernel& kernel, const WarpStep& step);

}  // namespace warpglass
