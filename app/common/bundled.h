#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scenario/scenario.h"

namespace warpglass {

/// The kernels that ship with the app, in the picker's order.
std::vector<std::string> bundled_names();

std::optional<Launch> bundled_launch(const std::string& name);

/// The launch on the textbook GPU, with any setting that the kernel needs in order to end.
std::optional<Scenario> bundled_scenario(const std::string& name);

/// The name of the bundled kernel that this launch runs unedited, if it does.
std::optional<std::string> bundled_name_of(const Launch& launch);

/// A file that is compiled into the app, by its path under resources/.
std::string resource_text(const std::string& path);

}  // namespace warpglass
