#include <gtest/gtest.h>

#include "core/import/import.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using Kernels = std::vector<ImportedKernel>;

TEST(Import, ReadsPtxasBehindPrefixesAndKeepsSpillsApart) {
    const Kernels kernels = import_kernels(
        "1>ptxas info : Compiling entry function \u2018scan\u2019 for \u2018sm_90a\u2019\n1>ptxas info : Function "
        "properties for scan\n"
        "1>\t8 bytes stack frame, 12 bytes spill stores, 16 bytes spill loads\n"
        "\x1B[1mptxas info\x1B[0m : Used 40 registers, used 2 barriers, 2048+16 bytes smem, 372 bytes cmem[0]\n"
        "ptxas info : Function properties for helper\n 99 bytes stack frame, 99 bytes spill stores, 99 bytes spill "
        "loads\n"
        "// ptxas info : Compiling entry function 'fill'\n// ptxas info : Used 9 registers\n");
    EXPECT_EQ(kernels, (Kernels{{.name = "scan",
                                 .sm = 90,
                                 .regs = 40,
                                 .smem = 2064,
                                 .barriers = 2,
                                 .stack_bytes = 8,
                                 .spill_store_bytes = 12,
                                 .spill_load_bytes = 16},
                                {.name = "fill", .regs = 9, .smem = 0}}));
}

TEST(Import, TheLinkerWinsAndTheDriversReserveComesOff) {
    const Kernels linked = import_kernels(
        "ptxas info : Compiling entry function 'scan' for 'sm_90'\nptxas info : Used 24 registers\n"
        "nvlink info : Function properties for 'scan':\nnvlink info : used 50 registers, used 1 barriers, 0 stack, "
        "5120 bytes smem, 0 bytes lmem\n");
    EXPECT_EQ(linked, (Kernels{{.name = "scan", .sm = 90, .regs = 50, .smem = 4096, .barriers = 1, .stack_bytes = 0}}));
    const std::string entry = " Function scan:\n  REG:30 STACK:0 SHARED:1024 LOCAL:0 CONSTANT[0]:400 TEXTURE:0\n";
    const Kernels dumped = import_kernels("arch = sm_89\n" + entry + "arch = sm_120\n" + entry);
    ASSERT_EQ(dumped.size(), 2U);
    EXPECT_EQ(dumped[0].smem, 1024);
    EXPECT_EQ(dumped[1].smem, 0);
}

TEST(Import, ReadsEveryFormOfNsightCompute) {
    const ImportedKernel expected{.name = "blur(float *, int)",
                                  .sm = 86,
                                  .regs = 38,
                                  .smem = 4224,
                                  .carveout = 32768,
                                  .block = Dim3{16, 8},
                                  .grid = Dim3{40, 30}};
    const std::string heading = "==PROF== Connected\n  blur(float *, int) (40, 30, 1)x(16, 8, 1), ";
    const std::string row = "\"0\",\"blur(float *, int)\",\"(16, 8, 1)\",\"(40, 30, 1)\",\"8.6\",";
    const std::string titles = "\"ID\",\"Kernel Name\",\"Block Size\",\"Grid Size\",\"CC\",";
    for (const std::string& text :
         {heading + "Context 1, Stream 7, Device 0, CC 8.6\nRegisters Per Thread register/thread 38\nShared Memory "
                    "Configuration Size Kbyte 32,77\n"
                    "Static Shared Memory Per Block Kbyte/block 4,22\nOPT Try a Block Size of 64\n",
          heading + "Device 0, CC 8.6, Invocations 3\nRegisters Per Thread register/thread 38.00 38.00 38.00\n"
                    "Shared Memory Configuration Size byte 32 768,00 32 768,00 32 768,00\nStatic Shared Memory Per "
                    "Block Kbyte/block 4.22 4.22 4.22\n",
          heading +
              "Context 1, Stream 7, Device 0, CC 8.6\nlaunch__registers_per_thread register/thread "
              "38\nlaunch__registers_per_thread_allocated register/thread 40\n"
              "launch__shared_mem_config_size byte 32,768\nlaunch__shared_mem_per_block_static byte/block 4,224\n",
          "hello\n" + titles + "\"Metric Name\",\"Metric Unit\",\"Metric Value\"\n" + row +
              "\"Registers Per Thread\",\"\",\"38\"\n" + row +
              "\"Shared Memory Configuration Size\",\"byte\",\"32.768\"\n" + row +
              "\"Static Shared Memory Per Block\",\"byte/block\",\"4.224\"\n\"0\",\"blur(fl",
          titles +
              "launch__registers_per_thread,launch__shared_mem_config_size,launch__shared_mem_per_block_static\n,,,,,,"
              "Kbyte,Kbyte/block\n" +
              row + "38,32.77,4.22\n"}) {
        EXPECT_EQ(import_kernels(text), Kernels{expected}) << text;
    }
    EXPECT_TRUE(import_kernels("We used 3 apples.\nFunction call:\n").empty());
}

}  // namespace
}  // namespace warpglass::test
