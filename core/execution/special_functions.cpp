#include "core/execution/special_functions.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/execution/sleef_math.h"

namespace warpglass {
namespace {

using std::numbers::inv_sqrtpi;
using std::numbers::pi;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr int newton_steps = 7;
/// From here on, the series in 1 / x reach a double's precision before they diverge.
constexpr double large_argument = 25;
constexpr int asymptotic_terms = 30;
/// The recurrences take a step for each order, so one call must not be allowed to ask for billions.
constexpr double highest_order = 10'000;

/// With the part of x² that a double can't hold.
double exp_of_square(double x) {
    const double square = x * x;
    if (square > 1000) return infinity;
    return sleef::exp(square) * (1 + std::fma(x, x, -square));
}

struct BesselPair {
    double j = 0;
    double y = 0;
};

/// The ratio of term k of the series for large x to the term before it.
double asymptotic_ratio(int order, int k, double x) {
    return (4 * order * order - (2 * k - 1) * (2 * k - 1)) / (8 * k * x);
}

/// Hankel's expansion, for orders 0 and 1.
BesselPair bessel_at_large(int order, double x) {
    double even = 1;
    double odd = 0;
    double term = 1;
    for (int k = 1; k < asymptotic_terms; k += 2) {
        term *= asymptotic_ratio(order, k, x);
        odd += term;
        term *= -asymptotic_ratio(order, k + 1, x);
        even += term;
    }
    // √2 times the cosine and the sine of x - π/4, or for order 1 of x - 3π/4.
    const double sum = sleef::sin(x) + sleef::cos(x);
    const double difference = sleef::sin(x) - sleef::cos(x);
    const double cosine = order == 0 ? sum : difference;
    const double sine = order == 0 ? difference : -sum;
    const double scale = inv_sqrtpi / std::sqrt(x);
    return {scale * (even * cosine - odd * sine), scale * (even * sine + odd * cosine)};
}

/// What one run of Miller's backward recurrence gives.
struct Descent {
    double wanted = 0;  ///< J of the order that was asked for.
    double y0 = 0;
    double y1 = 0;
};

/// The unscaled values are made to satisfy J0 + 2(J2 + J4 + ...) = 1, and Neumann's series give Y from them.
Descent descend(int order, double x) {
    constexpr double too_large = 0x1p200;
    const double reach = std::max<double>(order, x);
    double above = 0;
    double here = 1;
    double wanted = 0;
    double total = 0;
    double even_series = 0;
    double odd_series = 0;
    for (auto n = static_cast<int>(reach + 30 + 8 * std::sqrt(reach)); n > 0; --n) {
        const double sign = n / 2 % 2 == 0 ? 1 : -1;
        if (n == order) wanted = here;
        if (n % 2 == 0) {
            total += 2 * here;
            even_series += sign * 4 * here / n;
        } else if (n > 1) {
            odd_series += sign * 4 * n * here / (n * n - 1.0);
        }
        const double below = 2 * n / x * here - above;
        above = here;
        here = below;
        if (std::fabs(here) < too_large) continue;
        for (double* value : {&above, &here, &wanted, &total, &even_series, &odd_series}) *value /= too_large;
    }
    total += here;
    const double logarithm = sleef::log(x / 2) + std::numbers::egamma;
    return {.wanted = (order == 0 ? here : wanted) / total,
            .y0 = 2 / pi * (logarithm * here - even_series) / total,
            .y1 = 2 / pi * ((logarithm - 1) * above - here / x - odd_series) / total};
}

/// From orders 0 and 1. It is stable for Y, and for J below x.
double ascend(int order, double x, double zeroth, double first) {
    for (int n = 1; n <= order; ++n) {
        const double next = std::isinf(first) ? first : 2 * n / x * first - zeroth;
        zeroth = first;
        first = next;
    }
    return zeroth;
}

/// Below this the first term of a power series is all that a double holds.
constexpr double tiny_argument = 1e-10;

}  // namespace

double scaled_erfc(double x) {
    if (std::isnan(x) || x < 4) return exp_of_square(x) * sleef::erfc(x);
    double fraction = x;  // Laplace's continued fraction
    for (int n = 40; n > 0; --n) fraction = x + n / 2.0 / fraction;
    return inv_sqrtpi / fraction;
}

double inverse_erf(double y) {
    if (std::fabs(y) > 0.5) return std::copysign(inverse_erfc(1 - std::fabs(y)), y);
    double x = y / (2 * inv_sqrtpi);
    if (std::fabs(y) < tiny_argument) return x;
    for (int step = 0; step < newton_steps; ++step) x -= (sleef::erf(x) - y) * sleef::exp(x * x) / (2 * inv_sqrtpi);
    return x;
}

double inverse_erfc(double y) {
    if (std::isnan(y) || y < 0 || y > 2) return not_a_number;
    if (y == 0) return infinity;
    if (y > 1.5) return -inverse_erfc(2 - y);
    if (y >= 0.5) return inverse_erf(1 - y);
    // Newton's method on the logarithm, which doesn't underflow.
    const double target = sleef::log(y);
    double x = std::sqrt(-target);
    for (int step = 0; step < newton_steps; ++step) {
        const double scaled = scaled_erfc(x);
        x += (sleef::log(scaled) - std::fma(x, x, target)) * scaled / (2 * inv_sqrtpi);
    }
    return x;
}

double normal_cdf(double x) {
    constexpr double root_half = std::numbers::sqrt2 / 2;
    constexpr double rest_of_root_half = -4.833646656726457e-17;
    const double z = -x * root_half;
    if (std::isnan(z) || z < 1 || z > 30) return sleef::erfc(z) / 2;
    // Far out, erfc magnifies the rounding of its argument.
    const double lost = std::fma(-x, root_half, -z) - x * rest_of_root_half;
    return sleef::erfc(z) / 2 * (1 - 2 * z * lost);
}

double bessel_j(double order, double x) {
    if (std::isnan(x) || !(order >= 0 && order <= highest_order)) return not_a_number;
    const auto n = static_cast<int>(order);
    if (std::signbit(x)) return n % 2 == 0 ? bessel_j(n, -x) : -bessel_j(n, -x);
    if (std::isinf(x)) return 0;
    if (x < tiny_argument) {
        double first_term = 1;
        for (int k = 1; k <= n; ++k) first_term *= x / (2 * k);
        return first_term;
    }
    if (x < large_argument || x < n) return descend(n, x).wanted;
    return ascend(n, x, bessel_at_large(0, x).j, bessel_at_large(1, x).j);
}

double bessel_y(double order, double x) {
    if (std::isnan(x) || x < 0 || !(order >= 0 && order <= highest_order)) return not_a_number;
    const auto n = static_cast<int>(order);
    if (std::isinf(x)) return 0;
    if (x < tiny_argument) {
        const double zeroth = 2 / pi * (sleef::log(x) - std::numbers::ln2 + std::numbers::egamma);
        return ascend(n, x, zeroth, -2 / pi / std::fabs(x));
    }
    if (x >= large_argument) return ascend(n, x, bessel_at_large(0, x).y, bessel_at_large(1, x).y);
    const Descent descent = descend(0, x);
    return ascend(n, x, descent.y0, descent.y1);
}

double bessel_i(int order, double x) {
    if (std::signbit(x)) return order == 0 ? bessel_i(order, -x) : -bessel_i(order, -x);
    if (!std::isfinite(x)) return x;
    double sum = 1;
    if (x < large_argument) {
        for (int k = 50; k > 0; --k) sum = 1 + sum * x * x / (4 * k * (k + order));
        return order == 0 ? sum : sum * x / 2;
    }
    for (int k = asymptotic_terms; k > 0; --k) sum = 1 - sum * asymptotic_ratio(order, k, x);
    const double root = sleef::exp(x / 2);  // exp(x) would overflow before the result does
    return root * (sum * inv_sqrtpi / std::numbers::sqrt2 / std::sqrt(x)) * root;
}

}  // namespace warpglass
