#include "core/timing/touched_lines.h"

#include <gmock/gmock.h>

#include "core/driver/workload.h"
#include "core/execution/context.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

struct WordAccess {
    ptx::Opcode opcode;
    std::uint64_t address;
};

bool collide(const WordAccess& first, const WordAccess& second) {
    const Plan plan = ok(make_plan(bundled("vector_add")));
    const Workload workload(plan);
    Grid grid = workload.grid(0);
    Warp warp;
    const Whereabouts nowhere;
    const auto note = [&](TouchedLines& touched, const WordAccess& word) {
        Access access{.lanes = 1, .bytes = 4, .addresses = {word.address}};
        const Context context{grid, warp, nullptr, nullptr, nowhere, access};
        touched.access({.opcode = word.opcode}, context, {access, workload.device.allocations().front().get()});
    };
    TouchedLines one;
    TouchedLines other;
    note(one, first);
    note(other, second);
    return TouchedLines::collide(std::array<const TouchedLines*, 2>{&one, &other});
}

TEST(TouchedLines, GroupsCollideOnlyOnAWordThatOneWrites) {
    using ptx::Opcode;
    EXPECT_FALSE(collide({Opcode::Load, 256}, {Opcode::Load, 256}));
    EXPECT_FALSE(collide({Opcode::Store, 256}, {Opcode::Store, 260}));
    EXPECT_TRUE(collide({Opcode::Store, 256}, {Opcode::Store, 256}));
    EXPECT_TRUE(collide({Opcode::Load, 256}, {Opcode::Store, 256}));
    EXPECT_TRUE(collide({Opcode::Atom, 256}, {Opcode::Load, 256}));
}

}  // namespace
}  // namespace warpglass::test
