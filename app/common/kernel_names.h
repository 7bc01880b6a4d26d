#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scenario/program.h"
#include "core/support/problem.h"

namespace warpglass {

/// `void sum<256>(float*)`, or the name as it is when it isn't mangled.
std::string demangled(const std::string& name);

/// `sum<256>`: without the result and the parameters.
std::string short_name(const std::string& name);

/// Takes a PTX name, a demangled one, or a base name that is unique; or nothing, when there is one kernel.
Result<std::string> choose_kernel(const std::vector<std::string>& names, std::string_view wanted);

/// The one to open first: of the main file if it has any, since an included header may bring helpers.
std::string leading_kernel(const Program& program, const std::vector<std::string>& names);

}  // namespace warpglass
