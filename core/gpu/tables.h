#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/gpu/architecture.h"

namespace warpglass {

struct Card {
    std::string_view id;
    std::string_view name;
    int major;
    int minor;
    int sms;
    double core_mhz;
    double mem_gbps;
    int l2_bytes;
    int l1_plus_smem_bytes;
    int fp32_lanes_per_sm;
    int fp64_lanes_per_sm;
    std::string_view source;
    std::string_view guessed;                   ///< The figures that are recalled, and not from the source.
    std::vector<std::string_view> other_names;  ///< That the driver gives it.
    bool stands_for_its_architecture = false;   ///< `sm_86` and the like borrow the chip of the nearest such card.
};

std::span<const Architecture> architectures();
std::span<const Card> cards();

}  // namespace warpglass
