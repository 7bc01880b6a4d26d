#include "core/gpu/time_error.h"

#include <algorithm>
#include <string_view>
#include <vector>

namespace warpglass {
namespace {

struct Check {
    int sm = 0;
    std::vector<std::string_view> cards;  ///< Those that were timed, less the GH200, which the catalog lacks.
    TimeError error;
};

}  // namespace

std::optional<TimeError> time_error(const Gpu& gpu) {
    static const std::vector<Check> checks{
        {.sm = 70, .cards = {"v100"}, .error = {.mean = 0.17, .worst = 0.69, .launches = 40}},
        {.sm = 80, .cards = {"a100", "a100-80gb"}, .error = {.mean = 0.08, .worst = 0.60, .launches = 51}},
        {.sm = 86, .cards = {"rtx3080", "rtx3090", "a40"}, .error = {.mean = 0.11, .worst = 0.68, .launches = 54}},
        {.sm = 89, .cards = {"l40"}, .error = {.mean = 0.03, .worst = 0.07, .launches = 8}},
        {.sm = 90, .cards = {"h200"}, .error = {.mean = 0.15, .worst = 2.04, .launches = 88}},
    };
    const auto check = std::ranges::find(checks, gpu.arch.sm_number(), &Check::sm);
    if (!gpu.is_hardware() || check == checks.end()) return std::nullopt;
    TimeError error = check->error;
    error.is_this_card = std::ranges::count(check->cards, gpu.id) > 0;
    return error;
}

}  // namespace warpglass
