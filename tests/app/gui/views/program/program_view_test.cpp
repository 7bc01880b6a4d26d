#include "app/gui/views/program/program_view.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "tests/app/gui/app_fixture.h"
#include "tests/app/gui/waiting.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

class ProgramTab : public App {
protected:
    void show(const Scenario& scenario) {
        app_state.document.adopt(scenario);
        app_state.document.set_tab(Tab::Program);
        settle();
    }

    const ProgramView& view() { return dynamic_cast<ProgramView&>(window.controller().pane().view()); }
};

TEST_F(ProgramTab, ARaceNamesBothThreadsAndLeadsToItsMoment) {
    const auto program = cuda_program(R"(__global__ void shift(int* out) {
  __shared__ int part[64];
  part[threadIdx.x] = threadIdx.x;
  out[threadIdx.x] = part[63 - threadIdx.x];
})");
    show(scenario_of(program, {1}, {64}, {"i32[64]"}));
    const auto race = std::ranges::find_if(view().remarks(), [](const Remark& each) { return !each.parties.empty(); });
    ASSERT_NE(race, view().remarks().end());
    EXPECT_THAT(race->title.toStdString(), HasSubstr("Race on part"));
    EXPECT_NE(race->parties[0].thread, race->parties[1].thread);
    EXPECT_NE(race->parties[0].deed, race->parties[1].deed);
    EXPECT_TRUE(view().headline().is_alarming);

    click("Watch it happen");
    ASSERT_EQ(app_state.document.tab(), Tab::Divergence);
    EXPECT_FALSE(app_state.playback.is_playing());
    const WarpStep& step = app_state.runner.snapshot().warp_log->steps.at(window.controller().pane().stage().step());
    ASSERT_TRUE(step.access);
    EXPECT_EQ(step.access->space, ptx::Space::Shared);

    app_state.document.set_tab(Tab::Program);
    settle();
    named<QCheckBox>("Check for bugs")->setChecked(false);
    settle();
    EXPECT_FALSE(view().headline().is_alarming);
    EXPECT_THAT(visible_labels(), HasSubstr("The checkers are off"));
}

constexpr const char* whole_program = R"(#include <cstdio>
#include <cstdlib>
__global__ void fill(int* out, int value) { out[threadIdx.x] = value; }
int main(int, char** words) {
  std::fclose(std::fopen("it_ran", "w"));
  int* data;
  cudaMalloc(&data, 96 * sizeof(int));
  fill<<<1, 96>>>(data, std::atoi(words[1]));
  fill<<<1, 32>>>(data, 5);
  int last;
  cudaMemcpy(&last, data + 95, sizeof last, cudaMemcpyDeviceToHost);
  std::printf("last is %d\n", last);
  std::fflush(stdout);
  return 3;
})";

TEST_F(ProgramTab, MainRunsOnlyWithConsentAndItsLaunchesOpenWithTheirData) {
    ASSERT_TRUE(window.files().open(put("fill.cu", whole_program)));
    window.set_editing(false);
    app_state.document.set_tab(Tab::Program);
    settle();
    named<QLineEdit>("Arguments")->setText("42");
    click("Run main()");
    EXPECT_THAT(visible_labels(), HasSubstr("with your rights"));
    EXPECT_FALSE(QFile::exists(files.filePath("it_ran")));
    click("Run it");
    EXPECT_TRUE(QFile::exists(files.filePath("it_ran")));
    const auto output = [&] { return named<QPlainTextEdit>("Output")->toPlainText().toStdString(); };
    EXPECT_THAT(output(), HasSubstr("last is 42\nThe program ended with status 3."));
    EXPECT_THAT(headline(), HasSubstr("The program ended with status 3"));
    EXPECT_EQ(app_state.document.launch().block, Dim3{96});
    EXPECT_FALSE(app_state.document.launch().made_up.any());
    app_state.program.open_launch(1);
    settle();
    EXPECT_EQ(app_state.runner.snapshot().plan->launches[0].block(), Dim3{32});
    EXPECT_EQ(app_state.workbench.current().path, files.filePath("fill.cu"));

    // Saved in another editor, it runs again, and this time never ends.
    named<QCheckBox>("Run again on save")->setChecked(true);
    put("fill.cu", QByteArray(whole_program).replace("return 3;", "for (;;) std::puts(\"more\");"));
    wait_while([&] { return !app_state.program.run()->is_output_cut; });
    click("Stop");
    EXPECT_EQ(app_state.program.result()->ending, Ending::Stopped);
    EXPECT_EQ(app_state.program.open_index(), 1);
    EXPECT_THAT(output(), HasSubstr("Earlier output is left out"));
}

TEST_F(ProgramTab, AdviceLightsItsLineAndWellTunedCodeGetsItsLimit) {
    show(bundled("transpose"));
    ASSERT_FALSE(view().remarks().empty());
    EXPECT_THAT(headline(), HasSubstr("Uncoalesced access"));
    EXPECT_EQ(view().profile().lit_line(), view().remarks().front().place.line);
    show(bundled("fma_chain"));
    EXPECT_THAT(visible_labels(), HasSubstr("The limit is instruction issue"));
}

TEST_F(ProgramTab, MainMayLieInAnotherFile) {
    put("the main.cpp", "void greet();\nint main() { greet(); return 4; }");
    ASSERT_TRUE(window.files().open(put("kernels.cu", R"(#include <cstdio>
__global__ void hello() { if (threadIdx.x == 0) printf("hello"); }
void greet() { hello<<<1, 64>>>(); cudaDeviceSynchronize(); })")));
    window.set_editing(false);
    app_state.document.set_tab(Tab::Program);
    settle();
    named<QLineEdit>("Other source files")->setText("missing.cpp");
    click("Run main()");
    click("Run it");
    EXPECT_THAT(headline(), HasSubstr("missing.cpp"));
    named<QLineEdit>("Other source files")->setText(R"("the main.cpp")");
    click("Run main()");
    EXPECT_THAT(named<QPlainTextEdit>("Output")->toPlainText().toStdString(),
                HasSubstr("hello\nThe program ended with status 4."));
    EXPECT_EQ(app_state.program.open_index(), 0);
}

}  // namespace
}  // namespace warpglass::test
