#include <gtest/gtest.h>

#include <cmath>

#include "core/execution/small_floats.h"

namespace warpglass::test {
namespace {

using ptx::Rounding;
using ptx::Type;

TEST(SmallFloats, EveryValueComesBackAndEveryTieGoesToTheEvenNeighbour) {
    for (const Type type : {Type::F16, Type::BF16}) {
        const std::uint64_t largest = small_float_bits(type, largest_finite(type));
        for (std::uint64_t bits = 0; bits < largest; ++bits) {
            const double value = float_value(type, bits);
            const double tie = (value + float_value(type, bits + 1)) / 2;
            ASSERT_EQ(small_float_bits(type, value, Rounding::Up), bits);
            ASSERT_EQ(small_float_bits(type, tie), bits + bits % 2);
            ASSERT_EQ(small_float_bits(type, tie, Rounding::Zero), bits);
            ASSERT_EQ(small_float_bits(type, -tie, Rounding::Down), 0x8000 + bits + 1);
        }
    }
}

TEST(SmallFloats, HaveTheirFormatsLimits) {
    EXPECT_EQ(largest_finite(Type::F16), 65504);
    EXPECT_EQ(float_value(Type::F16, 1), std::ldexp(1.0, -24));
    EXPECT_EQ(float_value(Type::BF16, 0xC049), -3.140625);
    EXPECT_EQ(small_float_bits(Type::F16, 65520), 0x7C00U);
    EXPECT_EQ(small_float_bits(Type::F16, 1e300, Rounding::Zero), 0x7BFFU);
}

TEST(SmallFloats, ASumIsNotRoundedTwice) {
    const double tie = 1 + std::ldexp(1.0, -8);
    EXPECT_EQ(small_float_bits(Type::BF16, sum_rounded_to_odd(tie, 1e-30)), 0x3F81U);
    EXPECT_EQ(small_float_bits(Type::BF16, sum_rounded_to_odd(tie, -1e-30)), 0x3F80U);
}

}  // namespace
}  // namespace warpglass::test
