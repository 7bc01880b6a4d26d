#include "app/gui/views/memory/memory_view.h"

#include "app/gui/views/memory/memory_text.h"
#include "app/gui/widgets/plot.h"
#include "tests/app/gui/views/views_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class MemoryTab : public Views {
protected:
    static Scenario small(const char* kernel, Dim3 threads) {
        Scenario scenario = bundled(kernel);
        scenario.launches[0].threads = threads;
        return scenario;
    }

    const std::vector<DataSheet>& sheets() { return view<MemoryView>().pictures().sheets(); }

    int cells_written(const DataSheet& sheet) {
        const auto now = static_cast<Cycle>(window.controller().pane().stage().cycle);
        int count = 0;
        for (std::int64_t i = 0; i < sheet.count(); ++i) count += sheet.cell(i, now).is_written ? 1 : 0;
        return count;
    }
};

TEST_F(MemoryTab, TheThreeTransposesAreOneClickApartAndThePaddedOneIsFastest) {
    open(Tab::Memory);
    EXPECT_THAT(headline(), HasSubstr("moves 8 times the bytes that it uses"));
    EXPECT_THAT(exported_svg(), HasSubstr("written down a column"));
    const double direct = snapshot().run->time_us;
    click("Tiled");
    EXPECT_THAT(headline(), HasSubstr("takes 32 passes where 1 would do"));
    const double tiled = snapshot().run->time_us;
    click("Padded");
    for (int access = 1; access <= 4; ++access) {
        seek(access);
        EXPECT_THAT(headline(), testing::AnyOf(HasSubstr("no conflict"), HasSubstr("as few sectors")));
    }
    EXPECT_LT(snapshot().run->time_us, direct);
    EXPECT_LT(snapshot().run->time_us, tiled);
}

TEST_F(MemoryTab, ABufferFillsAsTheRunPlaysAndACellNamesItsWriter) {
    open(small("transpose", {96, 64}), Tab::Memory);
    ASSERT_EQ(sheets().size(), 2U);
    const DataSheet& out = sheets()[1];
    EXPECT_EQ(out.name(), "out");
    EXPECT_EQ(sheets()[0].whole().columns, 96);
    EXPECT_EQ(out.whole().columns, 64);
    seek(0);
    EXPECT_EQ(cells_written(out), 0);
    seek(2);
    EXPECT_GE(cells_written(out), warp_size);
    EXPECT_LT(cells_written(out), out.count());
    seek(3);
    EXPECT_EQ(cells_written(out), out.count());
    EXPECT_EQ(cells_written(sheets()[0]), 0);

    const std::string tip = MemoryText::cell_tip(out, 40 * 64 + 3, snapshot().plan->launches[0], 0).toStdString();
    EXPECT_THAT(tip, HasSubstr("thread (8, 3) of block (1, 0), on line 7"));
    EXPECT_THAT(tip, HasSubstr("It ends as 328."));
}

TEST_F(MemoryTab, TheSharedTileFillsToo) {
    open(small("transpose_tiled", {64, 64}), Tab::Memory);
    ASSERT_EQ(sheets().size(), 3U);
    const DataSheet& tile = sheets()[1];
    EXPECT_EQ(tile.buffer(), nullptr);
    seek(1);
    EXPECT_EQ(cells_written(tile), 0);
    seek(3);
    EXPECT_EQ(cells_written(tile), 1024);
    EXPECT_EQ(tile.cell(33, never).value, 65);
}

TEST_F(MemoryTab, TheRooflineShowsThePinnedRunBesideThisOne) {
    open(small("naive_matmul", {32, 32}), Tab::Memory);
    EXPECT_THAT(exported_svg(), Not(HasSubstr("other run")));
    window.set_comparing(true);
    app_state.document.adopt(small("tiled_matmul", {32, 32}));
    settle();
    EXPECT_THAT(exported_svg(), HasSubstr("other run"));
    EXPECT_THAT(exported_svg(), HasSubstr("this run"));
}

TEST_F(MemoryTab, AKernelWithNoAccessSaysSo) {
    open(scenario_of(ptx_body(""), {1}, {32}, {"u32[32]"}), Tab::Memory);
    EXPECT_THAT(headline(), HasSubstr("neither loads nor stores"));
    EXPECT_TRUE(sheets().empty());
}

TEST_F(MemoryTab, LanesThatRunBackwardGiveNoRowOfNothing) {
    const auto program = cuda_program("__global__ void k(float* out) { out[15 - threadIdx.x] = 1; }");
    open(scenario_of(program, {1}, {16, 16}, {"f32[256]"}), Tab::Memory);
    ASSERT_EQ(sheets().size(), 1U);
    EXPECT_EQ(sheets().front().whole().row_length, 16);
}

}  // namespace
}  // namespace warpglass::test
