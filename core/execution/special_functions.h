#pragma once

/// CUDA's math functions that SLEEF lacks.
namespace warpglass {

/// exp(x²)·erfc(x)
double scaled_erfc(double x);
double inverse_erf(double y);
double inverse_erfc(double y);
double normal_cdf(double x);

/// Bessel's functions. As in CUDA, a negative order gives NaN.
double bessel_j(double order, double x);
double bessel_y(double order, double x);
/// For orders 0 and 1.
double bessel_i(int order, double x);

}  // namespace warpglass
