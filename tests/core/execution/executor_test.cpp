#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Executor, FaultsNameTheLineAndTheThread) {
    const std::vector<std::tuple<const char*, FaultKind, int>> cases{
        {"st.global.u32 [%rd0+4000], 1;", FaultKind::OutOfBounds, 24},
        {"ld.global.u32 %r1, [%rd0+2];", FaultKind::Misaligned, 0},
        {".shared .b32 s[8]; shl.b32 %r1, %r0, 2; st.shared.u32 [%r1], 1; mov.u32 %r1, s;", FaultKind::OutOfBounds, 8},
        {"setp.lt.u32 %p1, %r0, 40; @!%p1 bra past; bar.sync 0; past: st.global.u32 [%rd0], 1;",
         FaultKind::BarrierNotReached, 40},
        {"again: bra again;", FaultKind::EndlessLoop, 0},
        {"trap;", FaultKind::Trap, 0}};
    for (const auto& [body, kind, thread] : cases) {
        const auto run = run_ptx(body, 64);
        ASSERT_TRUE(run.fault) << body;
        EXPECT_EQ(std::tuple(run.fault->kind, run.fault->place.line, run.fault->thread.x), std::tuple(kind, 2, thread))
            << body;
    }
    EXPECT_FALSE(
        run_ptx("setp.lt.u32 %p1, %r0, 40; @!%p1 bra out; bar.sync 0; st.global.u32 [%rd0], 1; out:", 64).fault);
}

}  // namespace
}  // namespace warpglass::test
