#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(MemoryOps, OnePastABufferIsAFaultEvenWhereTheNextWouldBegin) {
    const auto program = ptx_program(
        ".visible .entry k(.param .u64 a, .param .u64 b) { .reg .b64 %rd<2>;"
        "ld.param.u64 %rd1, [a]; st.global.u32 [%rd1+256], 7; ret; }");
    const auto run = ok(simulate(scenario_of(program, {}, {1}, {"i32[64]", "i32[4]"})));
    ASSERT_TRUE(run.fault);
    EXPECT_EQ(run.fault->kind, FaultKind::OutOfBounds);
    EXPECT_EQ(std::tuple(run.fault->parameter, run.fault->offset, run.fault->extent), std::tuple(0, 256, 256));
}

TEST(MemoryOps, AFloatAtomicFlushesSubnormalsOnlyInGlobalMemory) {
    const auto program = ptx_body(
        ".shared .f32 s; mov.b32 %f1, 5; atom.global.add.f32 %f2, [%rd1], %f1; atom.shared.add.f32 %f2, [s], %f1;"
        "ld.shared.f32 %f2, [s]; st.global.f32 [%rd1+4], %f2;");
    EXPECT_EQ(values<int>(ok(simulate(scenario_of(program, {}, {4}, {"i32[2]"}))), 0), (std::vector{0, 20}));
}

}  // namespace
}  // namespace warpglass::test
