#include "app/gui/style/look.h"

#include <gmock/gmock.h>

#include <QSignalSpy>

namespace warpglass::test {
namespace {

TEST(Look, ZoomStepsThatComeTogetherRestyleOnce) {
    Look look;
    QSignalSpy changes(&look, &Look::changed);
    for (int repeat = 0; repeat < 5; ++repeat) look.zoom_by(0.1);
    EXPECT_EQ(changes.count(), 0);
    ASSERT_TRUE(changes.wait());
    EXPECT_EQ(changes.count(), 1);
    EXPECT_NEAR(look.zoom(), 1.5, 1e-9);
}

TEST(Look, AKeyHeldAtTheLimitRestylesNothing) {
    Look look;
    look.set_zoom(100);
    QSignalSpy changes(&look, &Look::changed);
    look.zoom_by(0.1);
    EXPECT_FALSE(changes.wait(300));
}

TEST(Look, NoWarpStateHasAHueThatBlocksUse) {
    const auto is_cool = [](const QColor& color) {
        return color.hsvHue() >= 175 && color.hsvHue() <= 275 && color.hsvSaturationF() > 0.24;
    };
    Look look;
    for (int block_slot = 0; block_slot < 8; ++block_slot) EXPECT_TRUE(is_cool(Look::block(block_slot))) << block_slot;
    for (const bool is_dark : {false, true}) {
        look.set_dark(is_dark);
        for (const WarpState state : every<WarpState>())
            EXPECT_FALSE(is_cool(look.state(state))) << warp_state_names[state];
    }
}

}  // namespace
}  // namespace warpglass::test
