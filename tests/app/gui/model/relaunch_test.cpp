#include "app/gui/model/relaunch.h"

#include <gmock/gmock.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

Launch with_argument(const Launch& before, int index, const std::string& text) {
    Launch after = before;
    after.arguments[index] = text;
    credit_user_with_changes(before, after);
    return after;
}

TEST(Relaunch, ArgumentsAreMadeUpUntilTheUserHasSetEachAndAnEditKeepsThoseThatAreSet) {
    const auto program_with = [](const std::string& sign) {
        return cuda_program("extern \"C\" __global__ void k(float* out, float by) { out[threadIdx.x] = 1" + sign +
                            "by; }");
    };
    const Launch guessed = first_launch_of(program_with("+"), "k", Build::AsWritten, {});
    const Launch partly = with_argument(guessed, 1, "0.125");
    EXPECT_TRUE(partly.made_up.arguments);

    const Launch edited = launch_after_edit(program_with("-"), partly, {});
    EXPECT_EQ(edited.arguments[1], "0.125");
    EXPECT_TRUE(edited.made_up.arguments);
    EXPECT_FALSE(with_argument(edited, 0, "f32[1024]:ones").made_up.arguments);
}

}  // namespace
}  // namespace warpglass::test
