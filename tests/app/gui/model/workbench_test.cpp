#include <gtest/gtest.h>
#include <QTemporaryDir>

#include "app/common/files.h"
#include "app/common/kernel_names.h"
#include "app/gui/model/source_watcher.h"
#include "tests/app/gui/waiting.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

constexpr const char* two_kernels = R"(
__global__ void fill(int* out) { out[threadIdx.x] = VALUE; }
__global__ void twice(int* out) { out[threadIdx.x] *= 2; }
)";

class Bench : public testing::Test {
protected:
    static std::string source(const std::string& value) { return "#define VALUE " + value + two_kernels; }

    void open(const std::string& text) {
        ASSERT_TRUE(write_file(path, QByteArray::fromStdString(text)));
        workbench.open(path, ok(read_text_file(path)), false);
        settle();
    }

    void settle() {
        wait_while([&] { return workbench.is_busy(); });
    }

    void pick(const std::string& name) {
        const auto program = workbench.drafts().at("k.cu").program;
        workbench.launch(program, ok(choose_kernel(ok(program->kernel_names()), name)));
        settle();
    }

    int first_value() { return values<int>(ok(simulate(document.scenario())), 0).at(0); }

    QTemporaryDir folder;
    QString path = folder.filePath("k.cu");
    Document document;
    Workbench workbench{document};
    SourceWatcher watcher{workbench};
};

TEST_F(Bench, ASliderMovedDuringACompileStaysAndEveryLaunchGetsTheNewCode) {
    open(source("1"));
    document.edit([](Scenario& scenario) { scenario.launches.push_back(scenario.launches[0]); });
    workbench.edit("k.cu", source("2"));
    int regs = 40;
    wait_while([&] {
        // It moves at every turn of the event loop, until the new code is about to be launched.
        if (workbench.is_busy() && regs < 200) document.edit_launch([&](Launch& launch) { launch.regs = ++regs; });
        QThread::msleep(10);
        return workbench.is_busy();
    });
    EXPECT_EQ(document.launch().regs, regs);
    EXPECT_EQ(first_value(), 2);
    EXPECT_EQ(document.scenario().launches[1].program, document.launch().program);
}

TEST_F(Bench, EachKernelKeepsItsLaunch) {
    open(source("1"));
    document.edit_launch([](Launch& launch) {
        launch.block = {96};
        launch.arguments = {"i32[96]"};
    });
    pick("twice");
    EXPECT_NE(document.launch().block, Dim3{96});
    workbench.launch_bundled("saxpy");
    document.edit_launch([](Launch& launch) { launch.regs = 77; });
    pick("twice");
    workbench.edit("k.cu", source("5"));
    pick("fill");
    EXPECT_EQ(document.launch().block, Dim3{96});
    EXPECT_EQ(document.launch().arguments, std::vector<std::string>{"i32[96]"});
    EXPECT_EQ(first_value(), 5);
    workbench.launch_bundled("saxpy");
    EXPECT_EQ(document.launch().regs, 77);
}

TEST_F(Bench, ATypoInTheKernelOnShowDoesNotSwitchToAnother) {
    open(source("1"));
    const Launch before = document.launch();
    workbench.edit("k.cu", source("undeclared"));
    settle();
    EXPECT_EQ(document.launch(), before);
    EXPECT_FALSE(workbench.current().errors.empty());
}

TEST_F(Bench, GuessesAreMadeAnewAfterAnEdit) {
    open("__global__ void k(int* out) { out[threadIdx.x] = 1; }");
    ASSERT_TRUE(document.launch().made_up.block);
    EXPECT_EQ(document.launch().block.dimensions(), 1);
    workbench.edit("k.cu", "__global__ void k(int* out) { out[threadIdx.y * blockDim.x + threadIdx.x] = 1; }");
    settle();
    EXPECT_EQ(document.launch().block.dimensions(), 2);
    EXPECT_TRUE(document.launch().made_up.arguments);
}

TEST_F(Bench, AnotherCardRecompilesAndOneUndoTakesBothBack) {
    document.edit([](Scenario& scenario) { scenario.gpu = "t4"; });
    open("#ifndef __CUDA_ARCH__\n#define __CUDA_ARCH__ 0\n#endif\n" + source("__CUDA_ARCH__"));
    EXPECT_EQ(first_value(), 750);
    document.edit([](Scenario& scenario) { scenario.gpu = "a100"; });
    settle();
    EXPECT_EQ(first_value(), 800);
    document.undo();
    EXPECT_FALSE(workbench.is_busy());
    EXPECT_EQ(first_value(), 750);
    EXPECT_EQ(workbench.current().path, path);
}

TEST_F(Bench, AHeaderSavedInAnotherEditorReloadsAndKeepsTheLaunch) {
    ASSERT_TRUE(write_file(folder.filePath("value.h"), "#define VALUE 1\n"));
    open(std::string("#include \"value.h\"") + two_kernels);
    document.edit_launch([](Launch& launch) { launch.block = {64}; });
    const auto before = document.launch().program;
    ASSERT_TRUE(write_file(folder.filePath("value.h"), "#define VALUE 3\n"));
    wait_while([&] { return document.launch().program == before; });
    EXPECT_EQ(first_value(), 3);
    EXPECT_EQ(document.launch().block, Dim3{64});

    bool has_conflict = false;
    QObject::connect(&watcher, &SourceWatcher::conflicted, [&] { has_conflict = true; });
    workbench.edit("k.cu", "mine");
    workbench.stop();
    ASSERT_TRUE(write_file(path, "theirs"));
    wait_while([&] { return !has_conflict; });
    EXPECT_EQ(workbench.current().request.source.text, "mine");
}

}  // namespace
}  // namespace warpglass::test
