#include "app/gui/shell/import_dialog.h"

#include "app/common/gpu_text.h"
#include "tests/app/gui/app_fixture.h"

namespace warpglass::test {
namespace {

TEST_F(App, APastedDeviceQuerySetsTheCardAndKeepsTheKernel) {
    const Launch before = app_state.document.launch();
    ImportDialog dialog(app_state.document, &window);
    dialog.set_text(R"(Device 0: "Tesla T4"
  CUDA Capability Major/Minor version number:    7.5
  (036) Multiprocessors, (064) CUDA Cores/MP:    2304 CUDA Cores
  GPU Max Clock rate:                            1200 MHz (1.20 GHz)
)");
    dialog.accept();
    settle();
    const Gpu& gpu = app_state.runner.latest().plan->gpu;
    EXPECT_EQ(gpu.id, "t4");
    EXPECT_EQ(gpu.timing.sms, 36);
    EXPECT_EQ(gpu.timing.core_mhz, 1200);
    EXPECT_EQ(app_state.document.launch(), before);
    EXPECT_THAT(visible_labels(), testing::HasSubstr(GpuText::trust(gpu).toStdString()));
}

}  // namespace
}  // namespace warpglass::test
