#include <gtest/gtest.h>

#include <cmath>
#include <utility>
#include <vector>

#include "core/execution/math_library.h"

namespace warpglass::test {
namespace {

using enum ptx::MathFunction;

TEST(MathLibrary, AgreesWithTheHost) {
    using Host = double (*)(double);
    const std::vector<std::pair<ptx::MathFunction, Host>> functions{
        {Sin, std::sin},     {Cos, std::cos},     {Tan, std::tan},       {Asin, std::asin},    {Acos, std::acos},
        {Atan, std::atan},   {Sinh, std::sinh},   {Cosh, std::cosh},     {Tanh, std::tanh},    {Asinh, std::asinh},
        {Acosh, std::acosh}, {Atanh, std::atanh}, {Exp, std::exp},       {Exp2, std::exp2},    {Expm1, std::expm1},
        {Log, std::log},     {Log2, std::log2},   {Log10, std::log10},   {Log1p, std::log1p},  {Cbrt, std::cbrt},
        {Erf, std::erf},     {Erfc, std::erfc},   {Lgamma, std::lgamma}, {Tgamma, std::tgamma}};
    for (const auto& [function, host] : functions) {
        for (const double x : {-20.5, -3.3, -0.9, -0.2, 1e-9, 0.01, 0.6, 0.99, 1.5, 2.7, 9.1, 77.7, 1e15}) {
            const double ours = math_result(function, x, 0);
            ASSERT_EQ(std::isnan(ours), std::isnan(host(x))) << static_cast<int>(function) << ' ' << x;
            if (ours != host(x) && !std::isnan(ours)) {
                EXPECT_NEAR(ours, host(x), 1e-15 * std::abs(host(x))) << static_cast<int>(function) << ' ' << x;
            }
        }
    }
}

TEST(MathLibrary, IsExactWhereTheResultIsAWholeNumber) {
    double power = 1;
    double factorial = 1;
    for (int n = 0; n <= 22; ++n) {
        EXPECT_EQ(math_result(Log10, power, 0), n);
        EXPECT_EQ(math_result(Exp10, n, 0), power);
        EXPECT_EQ(math_result(Pow, 10, n), power);
        EXPECT_EQ(math_result(Tgamma, n + 1, 0), factorial) << n;
        power *= 10;
        factorial *= n + 1;
    }
    for (int n = -1074; n <= 1023; ++n) {
        ASSERT_EQ(math_result(Log2, std::ldexp(1.0, n), 0), n);
        ASSERT_EQ(math_result(Exp2, n, 0), std::ldexp(1.0, n));
    }
    for (int whole = -2000; whole <= 2000; ++whole) {
        const double n = whole;
        ASSERT_EQ(math_result(Cbrt, n * n * n, 0), n);
        ASSERT_EQ(math_result(Pow, n, 3), n * n * n);
        ASSERT_EQ(math_result(Pow, n * n, 0.5), std::fabs(n));
        ASSERT_EQ(math_result(Hypot, 3 * n, 4 * n), 5 * std::fabs(n));
        ASSERT_EQ(math_result(SinPi, n, 0), 0);
        ASSERT_EQ(math_result(CosPi, n + 0.5, 0), 0);
    }
    EXPECT_EQ(math_result(Lgamma, 2, 0), 0);
}

TEST(MathLibrary, HoldsBeyondTheRangesThatSleefDocuments) {
    EXPECT_DOUBLE_EQ(math_result(Sinh, -710, 0), std::sinh(-710.0));
    EXPECT_DOUBLE_EQ(math_result(Cosh, 710, 0), std::cosh(710.0));
    EXPECT_DOUBLE_EQ(math_result(Asinh, -1e300, 0), std::asinh(-1e300));
    EXPECT_DOUBLE_EQ(math_result(Acosh, 1e300, 0), std::acosh(1e300));
    EXPECT_DOUBLE_EQ(math_result(Log1p, 1.7e308, 0), std::log1p(1.7e308));
    EXPECT_EQ(math_result(SinPi, 1e12 + 0.5, 0), 1);
}

}  // namespace
}  // namespace warpglass::test
