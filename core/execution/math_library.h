#pragma once

#include "core/ptx/math_function.h"

namespace warpglass {

/// Built from exactly rounded operations only, so every platform gives the same bits, which libm doesn't promise.
/// Within about 1e-11 of the true value, relatively; narrowed to float, within one unit in the last place.
double math_result(ptx::MathFunction function, double x, double y);

}  // namespace warpglass
