#include "core/trace/operand_values.h"

#include <gmock/gmock.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

class OperandValues : public testing::Test {
protected:
    int step_of(const std::string& text) const {
        const auto& steps = run.warp_log->steps;
        return static_cast<int>(
            std::ranges::find(steps, text, [&](const WarpStep& step) { return kernel.texts[step.pc]; }) -
            steps.begin());
    }
    std::vector<OperandValue> values_of(const std::string& text, int lane) const {
        return operand_values(kernel, run.warp_log->steps.at(step_of(text)), lane);
    }

    const warpglass::Run run =
        ok(simulate(scenario_of(ptx_body("sub.s32 %r1, %r0, 5; setp.lt.u32 %p1, %r0, 8; @%p1 bra END;"
                                         "shl.b32 %r1, %r1, 1; END: st.global.u32 [%rd0], %r1;"),
                                {1}, {32}, {"u32[32]"}),
                    {.warp = WarpId{}}));
    const ptx::Kernel& kernel = *run.plan->launches[0].kernel;
};

TEST_F(OperandValues, RegistersComeReadThenWrittenInTheInstructionsType) {
    const std::vector<OperandValue> values = values_of("sub.s32", 2);
    ASSERT_EQ(values.size(), 2U);
    EXPECT_EQ(values[0].value.bits, 2U);
    EXPECT_TRUE(values[1].is_written);
    EXPECT_EQ(values[1].value.type, ptx::Type::S32);
    EXPECT_EQ(static_cast<std::int32_t>(values[1].value.bits), -3);
    EXPECT_TRUE(values_of("st.global.u32", 2).at(0).value.looks_like_address);
    EXPECT_TRUE(values_of("shl.b32", 2).empty());
}

}  // namespace
}  // namespace warpglass::test
