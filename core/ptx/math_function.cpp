#include "core/ptx/math_function.h"

namespace warpglass::ptx {

std::optional<MathCall> math_call_named(std::string_view name) {
    constexpr Spellings<MathFunction> names{{"sin",   "cos",  "tan",   "sinpi", "cospi",   "asin",      "acos",
                                             "atan",  "sinh", "cosh",  "tanh",  "asinh",   "acosh",     "atanh",
                                             "exp",   "exp2", "exp10", "expm1", "log",     "log2",      "log10",
                                             "log1p", "cbrt", "erf",   "erfc",  "normcdf", "lgamma",    "tgamma",
                                             "logb",  "pow",  "atan2", "hypot", "fmod",    "remainder", "nextafter"}};
    for (const std::string_view prefix : {"__nv_", "fast_"}) {
        if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
    }
    if (const auto function = spelled(names, name)) return MathCall{*function, Type::F64};
    if (!name.ends_with('f')) return std::nullopt;
    if (const auto function = spelled(names, name.substr(0, name.size() - 1))) return MathCall{*function, Type::F32};
    return std::nullopt;
}

}  // namespace warpglass::ptx
