#include "core/scenario/value_spec.h"

#include <gtest/gtest.h>

#include <bit>

namespace warpglass::test {
namespace {

const Names names{{"n", 10}};

TEST(ValueSpec, AFloatIsNotDividedAsIntegers) {
    for (const auto& [text, value] : {std::pair("1/4", 0.25F),
                                      {"-1/4", -0.25F},
                                      {"n/4", 2.5F},
                                      {"1.0f/n", 0.1F},
                                      {"1e-1*n+1", 2.0F},
                                      {"2.5f", 2.5F},
                                      {"-0.0f", -0.0F},
                                      {"2^10", 1024.0F}})
        EXPECT_EQ(scalar_bits(text, ptx::Type::F32, names), std::bit_cast<std::uint32_t>(value)) << text;
    EXPECT_EQ(parse_buffer("f32[n]:random(0,1/4)", names).value().most, 0.25);
}

TEST(ValueSpec, AnIntegerIsDividedAsInCUnlessThatLosesAllOfIt) {
    EXPECT_EQ(scalar_bits("n/4*2-1", ptx::Type::S32, names), 3U);
    EXPECT_EQ(scalar_bits("1<<10", ptx::Type::S32, names), 1024U);
    EXPECT_EQ(parse_buffer("i32[n*2^4]", names).value().count, 160);
    for (const char* text : {"1/4", "1/0", "2.5", "1<<2+1", "n+", "m", ""})
        EXPECT_FALSE(scalar_bits(text, ptx::Type::S32, names)) << text;
}

TEST(ValueSpec, APartOfABufferIsFilledAsTheWholeIs) {
    for (const char* text : {"i32[20]:iota", "f32[20]:random", "i32[20]:3,1,2"}) {
        const BufferSpec spec = parse_buffer(text, names).value();
        const Bytes whole = spec.bytes(7);
        std::vector<std::uint8_t> part(40);
        spec.fill_part(part, 5, 7);
        EXPECT_EQ(part, std::vector<std::uint8_t>(whole.data() + 20, whole.data() + 60)) << text;
    }
}

}  // namespace
}  // namespace warpglass::test
