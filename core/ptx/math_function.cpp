#include "core/ptx/math_function.h"

namespace warpglass::ptx {
namespace {

constexpr auto names = spellings<MathFunction>({
    {MathFunction::Sin, "sin"},
    {MathFunction::Cos, "cos"},
    {MathFunction::Tan, "tan"},
    {MathFunction::SinPi, "sinpi"},
    {MathFunction::CosPi, "cospi"},
    {MathFunction::Asin, "asin"},
    {MathFunction::Acos, "acos"},
    {MathFunction::Atan, "atan"},
    {MathFunction::Sinh, "sinh"},
    {MathFunction::Cosh, "cosh"},
    {MathFunction::Tanh, "tanh"},
    {MathFunction::Asinh, "asinh"},
    {MathFunction::Acosh, "acosh"},
    {MathFunction::Atanh, "atanh"},
    {MathFunction::Exp, "exp"},
    {MathFunction::Exp2, "exp2"},
    {MathFunction::Exp10, "exp10"},
    {MathFunction::Expm1, "expm1"},
    {MathFunction::Log, "log"},
    {MathFunction::Log2, "log2"},
    {MathFunction::Log10, "log10"},
    {MathFunction::Log1p, "log1p"},
    {MathFunction::Cbrt, "cbrt"},
    {MathFunction::Rcbrt, "rcbrt"},
    {MathFunction::Erf, "erf"},
    {MathFunction::Erfc, "erfc"},
    {MathFunction::Erfcx, "erfcx"},
    {MathFunction::ErfInv, "erfinv"},
    {MathFunction::ErfcInv, "erfcinv"},
    {MathFunction::NormCdf, "normcdf"},
    {MathFunction::NormCdfInv, "normcdfinv"},
    {MathFunction::Lgamma, "lgamma"},
    {MathFunction::Tgamma, "tgamma"},
    {MathFunction::Logb, "logb"},
    {MathFunction::I0, "cyl_bessel_i0"},
    {MathFunction::I1, "cyl_bessel_i1"},
    {MathFunction::Pow, "pow"},
    {MathFunction::Atan2, "atan2"},
    {MathFunction::Hypot, "hypot"},
    {MathFunction::Fmod, "fmod"},
    {MathFunction::Remainder, "remainder"},
    {MathFunction::NextAfter, "nextafter"},
    {MathFunction::Scalb, "scalb"},
    {MathFunction::Quotient, "quotient"},
    {MathFunction::Jn, "bessel_j"},
    {MathFunction::Yn, "bessel_y"},
});

}  // namespace

std::string_view without_library_prefix(std::string_view name) {
    for (const std::string_view prefix : {"__nv_fast_", "__nv_"}) {
        if (name.starts_with(prefix)) return name.substr(prefix.size());
    }
    return name;
}

std::optional<MathCall> math_call_named(std::string_view name) {
    name = without_library_prefix(name);
    if (const auto function = spelled(names, name)) return MathCall{*function, Type::F64};
    if (!name.ends_with('f')) return std::nullopt;
    if (const auto function = spelled(names, name.substr(0, name.size() - 1))) return MathCall{*function, Type::F32};
    return std::nullopt;
}

}  // namespace warpglass::ptx
