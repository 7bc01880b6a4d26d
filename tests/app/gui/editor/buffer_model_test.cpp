#include <gtest/gtest.h>

#include "app/gui/editor/buffer_model.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(BufferModel, ShowsEachElementAtItsIndexAndNothingPastTheEnd) {
    const auto run = ok(simulate(scenario_of(ptx_body("st.global.u32 [%rd0], %r0;"), {1}, {10}, {"u32[10]"})));
    BufferModel model;
    model.show_buffer(std::make_shared<const Buffer>(run.launches[0].buffers[0]), 3);
    EXPECT_EQ(model.rowCount({}), 2);
    EXPECT_EQ(model.headerData(1, Qt::Vertical, Qt::DisplayRole), "[7]");
    EXPECT_EQ(model.data(model.index(1, 2), Qt::DisplayRole), "9");
    EXPECT_FALSE(model.data(model.index(1, 3), Qt::DisplayRole).isValid());
}

}  // namespace
}  // namespace warpglass::test
