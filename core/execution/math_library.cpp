#include "core/execution/math_library.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace warpglass {
namespace {

using std::numbers::ln10;
using std::numbers::ln2;
using std::numbers::pi;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

bool is_whole(double x) { return x == std::floor(x); }

/// e^x - 1 for |x| up to about 0.7, by Taylor's series.
double small_expm1(double x) {
    double sum = 1;
    for (int n = 18; n > 1; --n) sum = 1 + sum * (x / n);
    return sum * x;
}

double scaled(double value, double power) { return std::ldexp(value, static_cast<int>(power)); }

double exponential(double x) {
    if (std::isnan(x)) return x;
    x = std::clamp(x, -800.0, 800.0);
    const double twos = std::nearbyint(x / ln2);
    constexpr double rest_of_ln2 = 2.3190468138462996e-17;
    return scaled(1 + small_expm1(std::fma(-twos, ln2, x) - twos * rest_of_ln2), twos);
}

double exponential_less_one(double x) { return std::fabs(x) < 0.7 ? small_expm1(x) : exponential(x) - 1; }

double power_of_two(double x) {
    if (std::isnan(x)) return x;
    x = std::clamp(x, -1200.0, 1200.0);
    const double twos = std::nearbyint(x);
    return scaled(1 + small_expm1((x - twos) * ln2), twos);
}

/// x + sign·x³/3 + x⁵/5 + ..., which is atanh for a positive sign and atan for a negative one. |x| < 0.21.
double odd_series(double x, double sign) {
    double sum = 0;
    for (int n = 25; n > 0; n -= 2) sum = 1.0 / n + sum * (sign * x * x);
    return sum * x;
}

/// The logarithm as twos·`per_two` + ln(rest)·`per_e`, which keeps log2 exact on powers of two.
double logarithm(double x, double per_two = ln2, double per_e = 1) {
    if (x == 0) return -infinity;
    if (x < 0) return not_a_number;
    if (!std::isfinite(x)) return x;
    int twos = 0;
    double rest = std::frexp(x, &twos);
    if (rest < std::numbers::sqrt2 / 2) {
        rest *= 2;
        --twos;
    }
    return twos * per_two + 2 * odd_series((rest - 1) / (rest + 1), 1) * per_e;
}

double logarithm_of_one_plus(double x) {
    return std::fabs(x) < 0.25 ? 2 * odd_series(x / (2 + x), 1) : logarithm(1 + x);
}

/// sin(rest + quarters·π/2) for |rest| up to π/4.
double sine_of_parts(double rest, double quarters) {
    if (!std::isfinite(quarters)) return not_a_number;
    const int quadrant = static_cast<int>(std::fmod(quarters, 4)) & 3;
    const bool is_cosine = quadrant % 2 == 1;
    double sum = 1;
    for (int n = is_cosine ? 18 : 19; n > 1; n -= 2) sum = 1 - sum * (rest * rest / (n * (n - 1)));
    if (!is_cosine) sum *= rest;
    return quadrant >= 2 ? -sum : sum;
}

double sine(double x, int more_quarters) {
    if (std::fabs(x) > 0x1p45) x = std::fmod(x, 2 * pi);  // too large to reduce accurately; at least stay in range
    const double quarters = std::nearbyint(x / (pi / 2));
    constexpr double rest_of_half_pi = 6.123233995736766e-17;
    return sine_of_parts(std::fma(-quarters, rest_of_half_pi, std::fma(-quarters, pi / 2, x)),
                         quarters + more_quarters);
}

double sine_of_turns(double x, int more_quarters) {
    x = std::fmod(x, 2);
    const double quarters = std::nearbyint(2 * x);
    return sine_of_parts((x - quarters / 2) * pi, quarters + more_quarters);
}

double arctangent(double x) {
    if (std::fabs(x) > 1) return std::copysign(pi / 2, x) - arctangent(1 / x);
    for (int halving = 0; halving < 2; ++halving) x /= 1 + std::sqrt(1 + x * x);
    return 4 * odd_series(x, -1);
}

double angle(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) return not_a_number;
    double acute = y == 0 ? 0 : arctangent(std::fabs(y / x));
    if (std::isinf(x) && std::isinf(y)) acute = pi / 4;
    return std::copysign(std::signbit(x) ? pi - acute : acute, y);
}

double power(double x, double y) {
    if (y == 0 || x == 1 || (x == -1 && std::isinf(y))) return 1;
    if (x < 0 && std::isfinite(x) && !is_whole(y)) return not_a_number;
    double magnitude = 1;
    if (is_whole(y) && y > 0 && y <= 64) {
        for (int i = 0; i < static_cast<int>(y); ++i) magnitude *= std::fabs(x);  // exact where the answer is
    } else {
        magnitude = y == 0.5 ? std::sqrt(std::fabs(x)) : power_of_two(y * logarithm(std::fabs(x), 1, 1 / ln2));
    }
    return std::signbit(x) && std::fabs(std::fmod(y, 2)) == 1 ? -magnitude : magnitude;
}

double cube_root(double x) {
    if (x == 0 || !std::isfinite(x)) return x;
    const double guess = std::copysign(exponential(logarithm(std::fabs(x)) / 3), x);
    return guess - (guess - x / (guess * guess)) / 3;
}

double hypotenuse(double x, double y) {
    if (std::isinf(x) || std::isinf(y)) return infinity;
    const double larger = std::fmax(std::fabs(x), std::fabs(y));
    const int twos = larger > 0 ? std::ilogb(larger) : 0;
    x = std::ldexp(x, -twos);
    y = std::ldexp(y, -twos);
    return std::ldexp(std::sqrt(x * x + y * y), twos);
}

/// A series of positive terms, for |x| < 2.
double small_erf(double x) {
    double sum = 1;
    for (int n = 81; n > 1; n -= 2) sum = 1 + sum * (2 * x * x / n);
    return 2 * std::numbers::inv_sqrtpi * x * exponential(-x * x) * sum;
}

double complementary_erf(double x) {
    if (x < 0) return 2 - complementary_erf(-x);
    if (x < 2) return 1 - small_erf(x);
    double fraction = x;  // Laplace's continued fraction
    for (int n = 90; n > 0; --n) fraction = x + n / (2 * fraction);
    return std::numbers::inv_sqrtpi * exponential(-x * x) / fraction;
}

/// Stirling's series, after stepping up to where it converges. x > 0.
double log_gamma(double x) {
    if (x == 1 || x == 2) return 0;
    if (std::isinf(x)) return x;
    double steps = 1;
    while (x < 15) steps *= x++;
    const double r = 1 / (x * x);
    const double series = (1.0 / 12 - r * (1.0 / 360 - r * (1.0 / 1260 - r * (1.0 / 1680 - r / 1188)))) / x;
    return (x - 0.5) * logarithm(x) - x + logarithm(2 * pi) / 2 + series - logarithm(steps);
}

double gamma(double x) {
    if (x == 0) return 1 / x;
    if (x < 0) return is_whole(x) ? not_a_number : pi / (sine_of_turns(x, 0) * gamma(1 - x));
    const double value = exponential(log_gamma(x));
    return is_whole(x) && x < 17 ? std::nearbyint(value) : value;
}

double hyperbolic_tangent(double x) {
    if (std::fabs(x) > 20) return std::copysign(1.0, x);
    const double grown = exponential_less_one(2 * x);
    return grown / (grown + 2);
}

double inverse_hyperbolic_sine(double x) {
    const double a = std::fabs(x);
    return std::copysign(a > 1e8 ? logarithm(a) + ln2 : logarithm_of_one_plus(a + a * a / (1 + std::sqrt(1 + a * a))),
                         x);
}

}  // namespace

double math_result(ptx::MathFunction function, double x, double y) {
    using enum ptx::MathFunction;
    switch (function) {
        case Sin: return sine(x, 0);
        case Cos: return sine(x, 1);
        case Tan: return sine(x, 0) / sine(x, 1);
        case SinPi: return sine_of_turns(x, 0);
        case CosPi: return sine_of_turns(x, 1);
        case Asin: return angle(x, std::sqrt((1 - x) * (1 + x)));
        case Acos: return angle(std::sqrt((1 - x) * (1 + x)), x);
        case Atan: return arctangent(x);
        case Sinh: return (exponential_less_one(x) - exponential_less_one(-x)) / 2;
        case Cosh: return (exponential(x) + exponential(-x)) / 2;
        case Tanh: return hyperbolic_tangent(x);
        case Asinh: return inverse_hyperbolic_sine(x);
        case Acosh: return x > 1e8 ? logarithm(x) + ln2 : logarithm_of_one_plus(x - 1 + std::sqrt((x - 1) * (x + 1)));
        case Atanh: return (logarithm_of_one_plus(x) - logarithm_of_one_plus(-x)) / 2;
        case Exp: return exponential(x);
        case Exp2: return power_of_two(x);
        case Exp10: return power(10, x);
        case Expm1: return exponential_less_one(x);
        case Log: return logarithm(x);
        case Log2: return logarithm(x, 1, 1 / ln2);
        case Log10: return logarithm(x) / ln10;
        case Log1p: return logarithm_of_one_plus(x);
        case Cbrt: return cube_root(x);
        case Erf: return std::fabs(x) < 2 ? small_erf(x) : 1 - complementary_erf(x);
        case Erfc: return complementary_erf(x);
        case NormCdf: return complementary_erf(-x / std::numbers::sqrt2) / 2;
        case Lgamma: return x > 0 ? log_gamma(x) : logarithm(pi / std::fabs(sine_of_turns(x, 0))) - log_gamma(1 - x);
        case Tgamma: return gamma(x);
        case Logb: return std::logb(x);
        case Pow: return power(x, y);
        case Atan2: return angle(x, y);
        case Hypot: return hypotenuse(x, y);
        case Fmod: return std::fmod(x, y);
        case Remainder: return std::remainder(x, y);
        default: return std::nextafter(x, y);
    }
}

}  // namespace warpglass
