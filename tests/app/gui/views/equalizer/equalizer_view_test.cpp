#include "app/gui/views/equalizer/equalizer_view.h"

#include <QComboBox>

#include "tests/app/gui/views/views_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using EqualizerTab = Views;

TEST_F(EqualizerTab, ItsExampleChangesAClockAndPausesABlock) {
    open(Tab::Equalizer);
    const LoopPane& loop = view<EqualizerView>().loop();
    EXPECT_TRUE(plays_until([&] { return loop.epoch().clocks.memory > 1; }));
    EXPECT_TRUE(plays_until([&] { return loop.paused_blocks() > 0; }));
}

TEST_F(EqualizerTab, TheHeadlineTellsNoMoreThanTheLitStageKnows) {
    open(Tab::Equalizer);
    const double epoch_start = app_state.playback.position() - stages_per_epoch;
    seek(epoch_start + counting_stage + 1);
    EXPECT_THAT(headline(), HasSubstr("counts what each SM's warps do"));
    seek(epoch_start + deciding_stage + 1);
    EXPECT_THAT(headline(), HasSubstr("queue for memory"));
    EXPECT_THAT(headline(), Not(HasSubstr("pauses")));
    seek(epoch_start + adjusting_stage + 1);
    EXPECT_THAT(headline(), HasSubstr("Equalizer pauses a block"));
}

TEST_F(EqualizerTab, AVoteThatIsOverruledSaysWhy) {
    Scenario scenario = bundled("fma_chain");
    scenario.launches[0].grid = Dim3{2000};
    scenario.policy = Policy::EqualizerEnergy;
    scenario.equalizer.busy_limit = 0;
    open(scenario, Tab::Equalizer);
    seek(stages_per_epoch + adjusting_stage + 1);
    EXPECT_THAT(headline(), Not(HasSubstr("overrules")));
    seek(stages_per_epoch + voting_stage + 1);
    EXPECT_THAT(headline(), HasSubstr("overrules the vote: memory was"));
    EXPECT_THAT(exported_svg(), HasSubstr("Memory: too busy to slow"));
}

TEST_F(EqualizerTab, AnActionIsChosenAndEditedFromTheKeyboard) {
    open(Tab::Equalizer, "actions");
    auto* table = named<QTableView>("Actions");
    table->setCurrentIndex(table->model()->index(0, 1));
    QTest::keyClick(table, Qt::Key_Down);
    EXPECT_THAT(visible_labels(), HasSubstr("the core is the bottleneck"));
    QTest::keyClick(named<QComboBox>("The change of blocks"), Qt::Key_Down);
    settle();
    EXPECT_EQ(app_state.document.scenario().equalizer.actions[Diagnosis::ComputeIntensive][Goal::Energy].blocks, 1);
    EXPECT_THAT(text_of(*table), HasSubstr("compute-intensive|a block more"));
    click("Restore the table");
    EXPECT_EQ(app_state.document.scenario().equalizer.actions, standard_actions());
}

}  // namespace
}  // namespace warpglass::test
