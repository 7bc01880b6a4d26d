#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/gpu/overrides.h"

namespace warpglass {

/// What a log says of the GPU that it was made on. What it doesn't say is unset.
struct ImportedDevice {
    std::string name;
    std::optional<int> sm;  ///< 86 for sm_86.
    std::optional<int> sms;
    std::optional<double> core_mhz;
    std::optional<double> mem_gbps;
    std::optional<int> l2_bytes;

    /// The card of that name, or else its architecture. Unset when neither is known.
    std::optional<std::string> gpu_id() const;
    /// The figures as `--set` takes them.
    Overrides overrides() const;
    bool operator==(const ImportedDevice&) const = default;
};

/// Finds the GPUs in output of deviceQuery or Nsight Compute.
std::vector<ImportedDevice> import_devices(std::string_view text);

}  // namespace warpglass
