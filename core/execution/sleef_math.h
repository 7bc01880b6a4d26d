#pragma once

#include <sleef.h>

/// The SLEEF functions that others here are built from. "cinz" and "purec" mean that they give the same bits on every
/// processor, with or without fused multiply-adds.
namespace warpglass::sleef {

inline double sin(double x) { return Sleef_cinz_sind1_u10purec(x); }
inline double cos(double x) { return Sleef_cinz_cosd1_u10purec(x); }
inline double exp(double x) { return Sleef_cinz_expd1_u10purec(x); }
inline double log(double x) { return Sleef_cinz_logd1_u10purec(x); }
inline double erf(double x) { return Sleef_cinz_erfd1_u10purec(x); }
inline double erfc(double x) { return Sleef_cinz_erfcd1_u15purec(x); }

}  // namespace warpglass::sleef
