#pragma once

#include "core/ptx/math_function.h"

namespace warpglass {

/// Built on SLEEF's deterministic functions and exactly rounded operations, so every platform gives the same bits,
/// which libm doesn't promise. docs/device-code.md gives the accuracy.
double math_result(ptx::MathFunction function, double x, double y);

}  // namespace warpglass
