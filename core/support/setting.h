#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/support/problem.h"

namespace warpglass {

/// A named number inside some struct, with its range. Flags, files and forms all edit figures through these.
struct Setting {
    std::string key;
    std::variant<int*, double*> target;
    double least = 0;
    double most = 0;

    double value() const;
    bool is_whole() const { return std::holds_alternative<int*>(target); }
    /// Rejects text that is no number in range.
    void assign(std::string_view text) const;
};

/// Rejects an unknown key, naming the nearest one.
const Setting& setting_named(const std::vector<Setting>& settings, std::string_view key);

}  // namespace warpglass
