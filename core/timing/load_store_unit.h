#pragma once

#include <vector>

#include "core/policies/warp_scheduler.h"
#include "core/timing/access_demands.h"
#include "core/timing/chip_parts.h"
#include "core/timing/completion.h"
#include "core/timing/issue_plan.h"
#include "core/timing/l1_cache.h"
#include "core/timing/l2_request.h"
#include "core/timing/pool.h"
#include "core/timing/reply_queue.h"
#include "core/timing/stopwatch.h"

namespace warpglass {

/// One SM's in-order memory pipeline: a short queue, shared memory, and an L1 with its MSHRs. It makes one pass a
/// cycle, and an access that finds no way, MSHR or queue slot blocks everything behind it.
class LoadStoreUnit {
public:
    static constexpr int no_request = -1;

    /// `full` is run while the queue takes nothing more.
    LoadStoreUnit(ChipParts& chip, WarpScheduler& scheduler, Stopwatch& full);

    /// Works out an access's lines or bank passes, for `accept` to take later. With no lane on, there is `no_request`.
    /// `local_base` is where the warp's local memory lies.
    int prepare(const AccessPlan& plan, const Access& access, std::uint64_t local_base, AccessDemands& demands);
    int prepare_spill(const AccessPlan& plan, std::uint64_t local_base);
    /// Returns its completion, for the caller to say whose it is.
    Completion& accept(int request, Cycle now);

    bool is_empty() const { return queued_ == 0; }
    /// The first cycle in which `step` has anything to do.
    Cycle due_at() const { return due_at_; }
    /// Does one cycle's work.
    void step(Cycle now);
    /// Calls `take` with each access whose finishing time has become known, and forgets those.
    template <class Take>
    void hand_over_completions(Take take) {
        for (const int request : finished_) {
            take(requests_[request].completion);
            requests_.give_back(request);
        }
        finished_.clear();
    }

    Outbox& outbox() { return outbox_; }
    /// Empties the outbox, once the memory system has answered it.
    void collect_answers(Cycle now);
    /// The cycles before `now` in which the head was blocked.
    Cycle blocked_cycles(Cycle now) const { return blocked_.elapsed(now); }

    // For SmPrefetcher, in this order. They follow the replies that arrive before `end` to all that those will touch.
    void prefetch_calendar(Cycle now, Cycle end) const;
    void prefetch_replies(Cycle end) const { replies_.prefetch_lists_before(end); }
    void prefetch_mshrs(Cycle end);
    /// Returns the warps that the replies are for.
    WarpMask prefetch_requests();
    void prefetch_merged_requests();

private:
    /// One warp's access, from its execution to its last answer.
    struct alignas(64) Request {
        Completion completion;
        AccessDemand demand;
        std::int16_t next_line = 0;
        std::int16_t unfinished_lines = 0;
        std::array<LineUse, warp_size> lines;
    };

    struct alignas(64) Mshr {
        L1Cache::Way* way = nullptr;  ///< Null when the L1 is bypassed.
        int replies = 0;
        Level level = Level::L2;
        int first_request = 0;
        WarpMask slots = 0;               ///< Of all its requests' warps.
        std::vector<int> later_requests;  ///< Mostly empty, and then never touched.
    };

    int prepare_from(const AccessPlan& plan, const Access& access, AccessDemands& demands);
    WARPGLASS_OUT_OF_LINE int prepare_local(const AccessPlan& plan, const Access& access, std::uint64_t base,
                                            AccessDemands& demands);

    void deliver_replies(Cycle now);
    void serve_head(Cycle now);
    void leave_queue(const Request& request, Cycle now);
    void prefetch_sets(const Request& request);
    /// Each returns false when the line must be tried again.
    bool try_line(int request, Cycle now);
    bool try_load(int request, LineUse use, Cycle now);
    bool try_bypass(int request, LineUse use, Cycle now);
    bool try_store(int request, LineUse use, Cycle now);
    WARPGLASS_OUT_OF_LINE void tell_scheduler(const L1Cache::Way& victim, int slot, std::uint64_t line, Cycle now);
    WARPGLASS_OUT_OF_LINE void keep_local_store(LineUse use);
    /// When the miss queue has room, which may be in the past.
    Cycle miss_queue_opens() const { return static_cast<Cycle>(departures_[oldest_departure_]); }
    /// Returns false, so that the line is tried again then.
    bool wait_for_miss_queue();
    /// Returns the request, for the caller to say whose it is.
    L2Request& send(LineUse use, RequestKind kind, Cycle now);
    void expect_reply(L2Request& request, int mshr);
    int take_mshr(L1Cache::Way* way, int request);
    void finish_line(int request, Cycle ready, Level level);

    const Timing& timing_;
    const ChipParts& chip_;
    Activity& activity_;
    WarpScheduler& scheduler_;
    bool tells_scheduler_;
    bool prefetches_;
    Stopwatch& full_;
    Cycle due_at_ = never;
    Cycle retry_at_ = 0;
    Cycle head_started_ = never;
    Stopwatch blocked_;

    std::vector<int> queue_;  ///< A ring.
    int head_ = 0;
    int queued_ = 0;
    Pool<Request> requests_;
    std::vector<int> finished_;

    L1Cache l1_;
    Pool<Mshr> mshrs_;
    Outbox outbox_;
    std::vector<double> departures_;  ///< A ring of when the last requests left the miss queue.
    std::size_t oldest_departure_ = 0;
    std::size_t oldest_unanswered_ = 0;
    double send_free_ = 0;
    double receive_free_ = 0;
    std::vector<const Mshr*> soon_answered_;  ///< For prefetching.
    ReplyQueue replies_;
};

}  // namespace warpglass
