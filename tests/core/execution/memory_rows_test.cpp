#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

const char* const reverse_each_vector =
    "mad.wide.u32 %rd2, %r0, 16, %rd1; ld.global.v4.u32 {%r1,%r2,%r3,%r4}, [%rd2];"
    "setp.ne.u32 %p1, %r0, 1; @%p1 st.global.v4.u32 [%rd2], {%r4,%r3,%r2,%r1};";

TEST(MemoryRows, VectorsMoveEachElementOfTheLanesThatAreOn) {
    const auto run = ok(simulate(scenario_of(ptx_body(reverse_each_vector), {}, {3}, {"u32[12]:iota"})));
    EXPECT_EQ(values<int>(run, 0), (std::vector{3, 2, 1, 0, 4, 5, 6, 7, 11, 10, 9, 8}));
}

TEST(MemoryRows, AVectorThatEndsOutsideItsBufferOrIsMisalignedFaults) {
    const auto program = ptx_body(reverse_each_vector);
    const auto short_run = ok(simulate(scenario_of(program, {}, {3}, {"u32[11]"})));
    EXPECT_EQ(std::tuple(short_run.fault->kind, short_run.fault->thread_id), std::tuple(FaultKind::OutOfBounds, 2));
    EXPECT_EQ(ok(simulate(scenario_of(program, {}, {3}, {"u32[20]+2"}))).fault->kind, FaultKind::Misaligned);
}

}  // namespace
}  // namespace warpglass::test
