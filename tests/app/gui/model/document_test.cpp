#include <gtest/gtest.h>

#include "app/gui/model/document.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Document, OnlyThePartThatTheUserChangesStopsBeingMadeUp) {
    Document document;
    Scenario scenario = bundled("saxpy");
    scenario.launches[0].made_up = {.arguments = true, .block = true, .grid = true, .enlarged = true};
    document.adopt(scenario);
    const auto made_up_after = [&](const std::function<void(Launch&)>& change) {
        document.edit_launch(change);
        return document.launch().made_up;
    };
    EXPECT_EQ(made_up_after([](Launch& launch) { launch.regs = 50; }), scenario.launches[0].made_up);
    EXPECT_EQ(made_up_after([](Launch& launch) { launch.block = {96}; }),
              (MadeUp{.arguments = true, .grid = true, .enlarged = true}));
    EXPECT_EQ(document.launch().own.block, Dim3{96});
    EXPECT_EQ(made_up_after([](Launch& launch) { launch.grid = Dim3{3}; }),
              (MadeUp{.arguments = true, .enlarged = true}));
    EXPECT_EQ(made_up_after([](Launch& launch) { launch.arguments[2] = "7"; }),
              (MadeUp{.arguments = true, .enlarged = true, .given_arguments = {2}}));
    const auto set_all = [](Launch& launch) { launch.arguments = {"f32[9]", "f32[9]", "7", "9"}; };
    EXPECT_EQ(made_up_after(set_all), MadeUp{.enlarged = true});
    document.undo();
    EXPECT_TRUE(document.launch().made_up.arguments);
}

}  // namespace
}  // namespace warpglass::test
