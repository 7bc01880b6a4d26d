#include "core/timing/reply_queue.h"

#include <gmock/gmock.h>

#include <set>

#include "core/support/random.h"

namespace warpglass::test {
namespace {

TEST(ReplyQueue, GivesRepliesInOrderHoweverFarApartTheyArrive) {
    Random random(1);
    for (const int farthest : {3, 700, 50'000, 20'000'000}) {
        ReplyQueue queue;
        std::multiset<Reply> plain;
        Cycle now = 0;
        for (int step = 0; step < 20'000; ++step) {
            if (plain.empty() || (plain.size() < 300 && random.between(0, 1) == 0)) {
                const Reply reply{now + random.between(0, farthest), static_cast<std::int16_t>(random.between(0, 9))};
                queue.push(reply);
                plain.insert(reply);
            } else {
                now = plain.begin()->arrives;
                ASSERT_EQ(queue.pop(), *plain.begin());
                plain.erase(plain.begin());
            }
            ASSERT_EQ(queue.next_arrival(), plain.empty() ? never : plain.begin()->arrives);
        }
    }
}

TEST(ReplyQueue, ShowsTheRepliesThatArriveBeforeACycle) {
    ReplyQueue queue;
    for (const Cycle arrives : {300, 100, 100 + 4096, 255, 256}) queue.push({arrives});
    std::vector<Cycle> shown;
    queue.for_each_before(256, [&](const Reply& reply) { shown.push_back(reply.arrives); });
    EXPECT_THAT(shown, testing::ElementsAre(100, 255));
}

}  // namespace
}  // namespace warpglass::test
