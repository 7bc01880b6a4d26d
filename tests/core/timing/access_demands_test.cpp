#include "core/timing/access_demands.h"

#include <gmock/gmock.h>

#include "core/execution/lane_pattern.h"
#include "core/support/random.h"

namespace warpglass::test {
namespace {

auto parts_of(const KnownDemand& known) {
    std::vector<std::pair<std::uint64_t, int>> lines;
    for (const LineUse& use : known.lines) lines.emplace_back(use.line, use.sectors);
    const AccessDemand& demand = known.demand;
    return std::tuple(demand.route, demand.is_partial, demand.passes, demand.bytes, demand.line_count, lines);
}

TEST(AccessDemands, ARememberedDemandIsTheOneThatWouldBeWorkedOut) {
    Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const int bytes = 1 << random.between(0, 4);
        const int stride = random.between(-9, 40);
        const AccessPlan plan{.kind = AccessKind::Load, .bytes = bytes == 4 ? 16 * random.between(0, 1) : 0};
        Access access{.lanes = trial % 2 == 0 ? all_lanes : static_cast<LaneMask>(random.next()) | 1, .bytes = bytes};
        LanePattern pattern;
        AccessDemands demands;
        for (int visit = 0; visit < 40; ++visit) {
            access.space = random.between(0, 3) == 0 ? ptx::Space::Shared : ptx::Space::Global;
            const int start = random.between(500, 600);
            for (int lane = 0; lane < warp_size; ++lane) access.addresses[lane] = (start + stride * lane) * bytes;
            pattern.follow(access.addresses.data(), access.first_address(), access.lanes, bytes);
            access.pattern = pattern.number();
            ASSERT_EQ(parts_of(demands.of(access, plan, true)), parts_of(AccessDemands().of(access, plan, true)));
        }
        EXPECT_EQ(pattern.number(), 1U);
    }
}

}  // namespace
}  // namespace warpglass::test
