#include <gtest/gtest.h>

#include "tests/core/analysis/findings_of.h"

namespace warpglass::test {
namespace {

AccessCost cost_of(const std::string& body) {
    const Plan plan = ok(make_plan(scenario_of(ptx_body(body), {}, {32}, {"u32[2048]"})));
    const Analysis analysis = ok(analyze(plan));
    AccessCost total;
    for (const AccessCost& line : analysis.line_costs[0]) total += line;
    return total;
}

TEST(AccessProfile, CountsSectorsAgainstTheFewestThatHoldTheBytes) {
    const auto sectors = [](int stride, int offset) {
        const AccessCost cost =
            cost_of(fmt::format("mad.wide.u32 %rd2, %r0, {}, %rd1; ld.global.u32 %r1, [%rd2+{}];", stride, offset));
        return std::pair(cost.sectors, cost.ideal_sectors);
    };
    using Counts = std::pair<std::int64_t, std::int64_t>;
    EXPECT_EQ(sectors(4, 0), Counts(4, 4));
    EXPECT_EQ(sectors(4, 4), Counts(5, 4));
    EXPECT_EQ(sectors(128, 0), Counts(32, 4));
    EXPECT_EQ(sectors(0, 0), Counts(1, 1));
}

TEST(AccessProfile, CountsBankPassesLikewise) {
    const std::string column = ".shared .align 8 .b32 s[1056]; mov.u32 %r2, s; mad.lo.u32 %r2, %r0, ";
    const AccessCost conflicted = cost_of(column + "128, %r2; st.shared.u32 [%r2], 1;");
    EXPECT_EQ(std::tuple(conflicted.bank_passes, conflicted.ideal_bank_passes), std::tuple(32, 1));
    EXPECT_EQ(cost_of(column + "132, %r2; st.shared.u32 [%r2], 1;").bank_passes, 1);
    const AccessCost wide = cost_of(column + "8, %r2; st.shared.u64 [%r2], %rd1;");
    EXPECT_EQ(std::tuple(wide.bank_passes, wide.ideal_bank_passes), std::tuple(2, 2));
}

}  // namespace
}  // namespace warpglass::test
