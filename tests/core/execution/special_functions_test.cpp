#include <gtest/gtest.h>

#include <cmath>

#include "core/execution/special_functions.h"

namespace warpglass::test {
namespace {

TEST(SpecialFunctions, InversesUndoTheErrorFunctions) {
    for (const double x : {1e-200, 1e-5, -0.3, 0.47, 0.48, -0.9, 1.4}) {
        EXPECT_NEAR(inverse_erf(std::erf(x)), x, 2e-15 * std::fabs(x));
    }
    for (const double x : {-1.0, 0.3, 0.5, 2.0, 3.9, 4.1, 10.0, 26.0}) {
        EXPECT_NEAR(inverse_erfc(std::erfc(x)), x, 2e-15 * std::fabs(x));
        EXPECT_NEAR(scaled_erfc(x) / std::exp(x * x) / std::erfc(x), 1, 1e-14);
    }
    EXPECT_EQ(inverse_erf(-1), -HUGE_VAL);
    EXPECT_TRUE(std::isnan(inverse_erf(1.5)));
}

TEST(SpecialFunctions, BesselsAgreeWithTheirWronskianAndKnownValues) {
    const double pi = std::acos(-1.0);
    for (const double x : {1e-3, 0.7, 5.0, 24.9, 25.1, 300.0}) {
        for (const int n : {0, 1, 7, 30}) {
            const double wronskian = bessel_j(n + 1, x) * bessel_y(n, x) - bessel_j(n, x) * bessel_y(n + 1, x);
            EXPECT_NEAR(wronskian * pi * x / 2, 1, 1e-13) << n << ' ' << x;
        }
    }
    // From mpmath.
    EXPECT_NEAR(bessel_j(0, 1) / 0.7651976865579666, 1, 1e-14);
    EXPECT_NEAR(bessel_j(3, -40) / 0.1261448155058208, 1, 1e-14);
    EXPECT_NEAR(bessel_y(0, 2) / 0.5103756726497451, 1, 1e-14);
    EXPECT_NEAR(bessel_y(1, 100) / -0.020372312002759792, 1, 1e-14);
    EXPECT_NEAR(bessel_i(0, 3) / 4.8807925858650245, 1, 1e-14);
    EXPECT_NEAR(bessel_i(1, -30) / -768532038938.957, 1, 1e-14);
}

}  // namespace
}  // namespace warpglass::test
