#include "core/gpu/catalog.h"

#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Catalog, FindsEveryGpuByTheNamesPeopleUse) {
    for (const Gpu& gpu : gpu_catalog()) EXPECT_EQ(ok(find_gpu(gpu.id)), gpu);
    for (const char* name : {"RTX 3080", "rtx-3080", "GeForce RTX 3080 10GB"})
        EXPECT_EQ(ok(find_gpu(name)).id, "rtx3080");
    for (const char* name : {"9.0", "9", "SM_90", "sm_90a", "9,0"}) EXPECT_EQ(ok(find_gpu(name)).id, "sm_90");
    EXPECT_EQ(find_gpu("rtx3800").error().kind, ProblemKind::UnknownGpu);
}

TEST(Catalog, KnowsTheDriversNames) {
    const std::vector<std::pair<const char*, int>> sms{{"NVIDIA GeForce GTX 1650", 14},
                                                       {"NVIDIA GeForce RTX 2060", 30},
                                                       {"NVIDIA GeForce RTX 3050 Laptop GPU", 16},
                                                       {"NVIDIA GeForce RTX 3070", 46},
                                                       {"NVIDIA GeForce RTX 4060 Laptop GPU", 24},
                                                       {"RTX 4070 Mobile", 36},
                                                       {"NVIDIA GeForce RTX 5070", 48},
                                                       {"NVIDIA A10G", 80},
                                                       {"NVIDIA A40", 84},
                                                       {"NVIDIA RTX A6000", 84},
                                                       {"NVIDIA L40S", 142},
                                                       {"NVIDIA A100-SXM4-80GB", 108},
                                                       {"NVIDIA A100 80GB PCIe", 108},
                                                       {"NVIDIA H200", 132},
                                                       {"NVIDIA H100 80GB HBM3", 132},
                                                       {"Tesla V100-SXM2-16GB", 80},
                                                       {"Tesla T4", 40},
                                                       {"Tesla K80", 13}};
    for (const auto& [name, count] : sms) EXPECT_EQ(ok(find_gpu(name)).timing.sms, count) << name;
}

TEST(Catalog, AnArchitectureKeepsTheChipThatItBorrows) {
    for (const auto& [name, card] : {std::pair("sm_75", "t4"),
                                     {"sm_80", "a100"},
                                     {"sm_86", "rtx3060"},
                                     {"sm_89", "rtx4090"},
                                     {"sm_90", "h100"},
                                     {"sm_120", "rtx5090"}})
        EXPECT_EQ(card_of(ok(find_gpu(name)))->id, card);
    EXPECT_EQ(ok(find_gpu("sm_88")).arch.max_blocks_per_sm, 16);
}

TEST(Catalog, EveryCardNamesItsSource) {
    for (const Card& card : cards()) EXPECT_FALSE(card.source.empty()) << card.id;
}

}  // namespace
}  // namespace warpglass::test
