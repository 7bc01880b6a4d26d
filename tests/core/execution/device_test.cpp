#include "core/execution/device.h"

#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Device, LeavesGapsThatCachesDoNotSee) {
    Device device;
    const DeviceAllocation& first = device.allocate(256);
    const DeviceAllocation& second = device.allocate(16);
    EXPECT_EQ(first.address, 0xC000'0000);
    EXPECT_EQ(second.dense_address, first.dense_address + 256);
    EXPECT_EQ(device.find(first.address + 256, 4), nullptr);
    EXPECT_EQ(device.find(first.address + 252, 4), &first);
}

TEST(Device, NeverGivesAFreedAddressAgain) {
    Device device;
    const std::uint64_t address = device.allocate(64).address;
    EXPECT_FALSE(device.release(address + 4, AllocationKind::Buffer));
    EXPECT_FALSE(device.release(address, AllocationKind::Heap));
    EXPECT_TRUE(device.release(address, AllocationKind::Buffer));
    EXPECT_FALSE(device.release(address, AllocationKind::Buffer));
    EXPECT_NE(device.allocate(64).address, address);
}

TEST(Device, BuffersStayClearOfTheWindowsOfOtherSpaces) {
    Device device;
    for (int i = 0; i < 60'000; ++i) {
        ASSERT_EQ(ptx::space_at(device.allocate(1).address + (std::uint64_t{1} << 32)), ptx::Space::Global) << i;
    }
}

TEST(Device, RefusesATransferThatLeavesItsAllocation) {
    Device device;
    const std::uint64_t small = device.allocate(4).address;
    const std::uint64_t large = device.allocate(8).address;
    std::array<std::uint8_t, 8> bytes{};
    EXPECT_FALSE(device.write(small, bytes));
    EXPECT_FALSE(device.copy(small, large, 8));
    EXPECT_TRUE(device.fill(small, 7, 4));
    EXPECT_TRUE(device.copy(large + 2, small, 4));
    EXPECT_TRUE(device.read(large, bytes));
    EXPECT_EQ(bytes, (std::array<std::uint8_t, 8>{0, 0, 7, 7, 7, 7, 0, 0}));
}

TEST(Device, TheHeapRunsOutAndIsFreedAgain) {
    Device device;
    device.set_heap_limit(128);
    const std::uint64_t address = device.allocate_on_heap(100);
    EXPECT_EQ(device.allocate_on_heap(1), 0);
    EXPECT_TRUE(device.release(address, AllocationKind::Heap));
    EXPECT_NE(device.allocate_on_heap(128), 0);
}

}  // namespace
}  // namespace warpglass::test
