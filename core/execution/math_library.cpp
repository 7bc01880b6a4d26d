#include "core/execution/math_library.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/execution/sleef_math.h"
#include "core/execution/special_functions.h"

/// The functions in this file cover the arguments that lie outside the ranges that SLEEF documents.
namespace warpglass {
namespace {

constexpr double largest_for_sinh = 709;
constexpr double huge = 1e150;

/// cosh and |sinh| for a large x, where exp(x) would overflow before they do.
double half_exponential(double x) {
    const double root = sleef::exp(std::fabs(x) / 2);
    return root / 2 * root;
}

double hyperbolic_sine(double x) {
    return std::fabs(x) > largest_for_sinh ? std::copysign(half_exponential(x), x) : Sleef_cinz_sinhd1_u10purec(x);
}

double hyperbolic_cosine(double x) {
    return std::fabs(x) > largest_for_sinh ? half_exponential(x) : Sleef_cinz_coshd1_u10purec(x);
}

/// acosh and |asinh| for a huge x.
double log_of_twice(double x) { return sleef::log(std::fabs(x)) + std::numbers::ln2; }

double sine_of_half_turns(double x) {
    if (std::isfinite(x) && x == std::floor(x)) return std::copysign(0.0, x);
    return Sleef_cinz_sinpid1_u05purec(std::fmod(x, 2));
}

double cosine_of_half_turns(double x) {
    const double cosine = Sleef_cinz_cospid1_u05purec(std::fmod(x, 2));
    return cosine == 0 ? 0.0 : cosine;  // never -0
}

/// SLEEF's is off by a little at 1 and 2, where it is 0.
double log_gamma(double x) { return x == 1 || x == 2 ? 0 : Sleef_cinz_lgammad1_u10purec(x); }

/// SLEEF's overflows a little early.
double power(double x, double y) {
    const double result = Sleef_cinz_powd1_u10purec(x, y);
    if (!std::isinf(result) || x <= 0 || std::isinf(x)) return result;
    const double root = Sleef_cinz_powd1_u10purec(x, y / 2);
    return root * root;
}

double times_power_of_two(double x, double exponent) {
    constexpr double past_any_range = 5000;
    if (std::isnan(exponent)) return exponent;
    return std::ldexp(x, static_cast<int>(std::clamp(exponent, -past_any_range, past_any_range)));
}

/// C lets each library choose how many bits `remquo` gives, but no fewer than three.
double low_bits_of_quotient(double x, double y) {
    int quotient = 0;
    const double remainder = std::remquo(x, y, &quotient);
    return std::isnan(remainder) ? 0 : quotient % 8;
}

}  // namespace

double math_result(ptx::MathFunction function, double x, double y) {
    using enum ptx::MathFunction;
    switch (function) {
        case Sin: return sleef::sin(x);
        case Cos: return sleef::cos(x);
        case Tan: return Sleef_cinz_tand1_u10purec(x);
        case SinPi: return sine_of_half_turns(x);
        case CosPi: return cosine_of_half_turns(x);
        case Asin: return Sleef_cinz_asind1_u10purec(x);
        case Acos: return Sleef_cinz_acosd1_u10purec(x);
        case Atan: return Sleef_cinz_atand1_u10purec(x);
        case Sinh: return hyperbolic_sine(x);
        case Cosh: return hyperbolic_cosine(x);
        case Tanh: return Sleef_cinz_tanhd1_u10purec(x);
        case Asinh: return std::fabs(x) > huge ? std::copysign(log_of_twice(x), x) : Sleef_cinz_asinhd1_u10purec(x);
        case Acosh: return x > huge ? log_of_twice(x) : Sleef_cinz_acoshd1_u10purec(x);
        case Atanh: return Sleef_cinz_atanhd1_u10purec(x);
        case Exp: return sleef::exp(x);
        case Exp2: return Sleef_cinz_exp2d1_u10purec(x);
        case Exp10: return Sleef_cinz_powd1_u10purec(10, x);  // its exp10 misses some whole powers
        case Expm1: return Sleef_cinz_expm1d1_u10purec(x);
        case Log: return sleef::log(x);
        case Log2: return Sleef_cinz_log2d1_u10purec(x);
        case Log10: return Sleef_cinz_log10d1_u10purec(x);
        case Log1p: return x > huge ? sleef::log(x) : Sleef_cinz_log1pd1_u10purec(x);
        case Cbrt: return Sleef_cinz_cbrtd1_u10purec(x);
        case Rcbrt: return 1 / Sleef_cinz_cbrtd1_u10purec(x);
        case Erf: return sleef::erf(x);
        case Erfc: return sleef::erfc(x);
        case Lgamma: return log_gamma(x);
        case Tgamma: return Sleef_cinz_tgammad1_u10purec(x);
        case Pow: return power(x, y);
        case Atan2: return Sleef_cinz_atan2d1_u10purec(x, y);
        case Hypot: return Sleef_cinz_hypotd1_u05purec(x, y);
        case Erfcx: return scaled_erfc(x);
        case ErfInv: return inverse_erf(x);
        case ErfcInv: return inverse_erfc(x);
        case NormCdf: return normal_cdf(x);
        case NormCdfInv: return 0 - std::numbers::sqrt2 * inverse_erfc(2 * x);
        case I0: return bessel_i(0, x);
        case I1: return bessel_i(1, x);
        case Jn: return bessel_j(y, x);
        case Yn: return bessel_y(y, x);
        // These are exact, so every C library agrees on them.
        case Logb: return std::logb(x);
        case Fmod: return std::fmod(x, y);
        case Remainder: return std::remainder(x, y);
        case Scalb: return times_power_of_two(x, y);
        case Quotient: return low_bits_of_quotient(x, y);
        case NextAfter:
        case Count: break;
    }
    return std::nextafter(x, y);
}

}  // namespace warpglass
