#include "core/import/device_log.h"

#include <gtest/gtest.h>

namespace warpglass::test {
namespace {

using Devices = std::vector<ImportedDevice>;

TEST(DeviceLog, ReadsEachDeviceOfDeviceQuery) {
    const Devices devices = import_devices(R"(Detected 2 CUDA Capable device(s)
Device 0: "NVIDIA GeForce RTX 4060 Laptop GPU"
  CUDA Capability Major/Minor version number:    8.9
  (024) Multiprocessors, (128) CUDA Cores/MP:    3072 CUDA Cores
  GPU Max Clock rate:                            1890 MHz (1.89 GHz)
  Memory Clock rate:                             8001 Mhz
  Memory Bus Width:                              128-bit
  L2 Cache Size:                                 33554432 bytes
Device 1: "Quadro Unheard-Of"
  CUDA Capability Major/Minor version number:    6.1
  ( 5) Multiprocessors, (128) CUDA Cores/MP:     640 CUDA Cores
  GPU Clock rate:                                1.48 GHz
)");
    ASSERT_EQ(devices.size(), 2U);
    EXPECT_EQ(devices[0].gpu_id(), "rtx4060-laptop");
    EXPECT_EQ(devices[0].overrides(),
              (Overrides{{"sms", "24"}, {"core_mhz", "1890"}, {"mem_gbps", "256"}, {"l2_bytes", "33554432"}}));
    EXPECT_EQ(devices[1].gpu_id(), "sm_61");
    EXPECT_EQ(devices[1].overrides(), (Overrides{{"sms", "5"}, {"core_mhz", "1480"}}));
}

TEST(DeviceLog, ReadsAProfileAsTextOrAsATable) {
    const std::string heading = "k(int) (6000, 1, 1)x(256, 1, 1), Context 1, Stream 7, Device 0, CC 8.6\n";
    const std::string row = "k(int),8.6,\"(256, 1, 1)\",";
    for (const std::string& text :
         {heading + "SM Frequency Ghz 1,41\n# SMs SM 46\nOPT Mind the SM Frequency of 9 Ghz\n",
          heading + "SM Frequency cycle/nsecond 1.41\nGrid Size 6000\nWaves Per SM 21.74\nBlock Limit SM block 16\n"
                    "Block Limit Warps block 6\n",
          "Kernel Name,CC,Block Size,Metric Name,Metric Unit,Metric Value\n" + row +
              "SM Frequency,hz,\"1,410,000,000\"\n" + row + "# SMs,SM,46\n"}) {
        const Devices devices = import_devices(text);
        ASSERT_EQ(devices.size(), 1U) << text;
        EXPECT_EQ(devices[0].gpu_id(), "sm_86");
        EXPECT_EQ(devices[0].overrides(), (Overrides{{"sms", "46"}, {"core_mhz", "1410"}})) << text;
    }
    // So few waves fit many counts of SMs.
    EXPECT_EQ(import_devices(heading + "Grid Size 6\nWaves Per SM 0.02\nBlock Limit Warps block 6\n"), Devices{});
}

}  // namespace
}  // namespace warpglass::test
