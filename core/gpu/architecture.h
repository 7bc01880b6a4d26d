#pragma once

#include <string>
#include <vector>

#include "core/support/bits.h"

namespace warpglass {

/// What one SM can hold. The names are the keys of `--set`; sizes are in bytes.
struct Architecture {
    int major = 0;  ///< Compute capability; 0 for a GPU that was never built.
    int minor = 0;
    std::string family;
    int max_threads_per_sm = 0;
    int max_blocks_per_sm = 0;
    int regs_per_sm = 0;
    int max_regs_per_block = 0;
    int max_regs_per_thread = 0;
    int smem_per_sm = 0;
    int smem_per_block_default = 0;
    int smem_per_block_optin = 0;
    int reserved_smem_per_block = 0;
    int schedulers = 0;
    int reg_unit = 0;
    int smem_unit = 0;
    int barriers_per_sm = 0;         ///< 0 where barriers set no limit.
    std::vector<int> carveouts_kib;  ///< Ascending.
    int max_threads_per_block = 1024;

    int warp_slots() const { return max_threads_per_sm / warp_size; }
    /// 86 for sm_86.
    int sm_number() const { return major * 10 + minor; }
    bool is_volta_or_later() const { return major >= 7; }
    bool operator==(const Architecture&) const = default;
};

}  // namespace warpglass
