#pragma once

#include <span>
#include <vector>

#include "core/policies/warp_scheduler.h"
#include "core/timing/chip_parts.h"
#include "core/timing/completion.h"
#include "core/timing/issue_plan.h"
#include "core/timing/l1_cache.h"
#include "core/timing/l2_request.h"
#include "core/timing/pool.h"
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
    int prepare(const AccessPlan& plan, const Access& access, std::uint64_t local_base);
    int prepare_spill(const AccessPlan& plan, std::uint64_t local_base);
    void accept(int request, const Completion& completion, Cycle now);

    bool is_empty() const { return queued_ == 0; }
    /// The first cycle in which `step` has anything to do.
    Cycle due_at() const { return due_at_; }
    /// Does one cycle's work. Returns the accesses whose finishing time became known.
    std::span<const Completion> step(Cycle now);

    Outbox& outbox() { return outbox_; }
    /// Empties the outbox, once the memory system has answered it.
    void collect_answers(Cycle now);
    /// Prefetches what the replies that arrive before `end` will touch, and returns the warps that they are for.
    WarpMask prefetch_for_replies(Cycle end);
    /// The cycles before `now` in which the head was blocked.
    Cycle blocked_cycles(Cycle now) const { return blocked_.elapsed(now); }

private:
    enum class Route : std::uint8_t { Shared, Load, UncachedLoad, Atomic, Store, LocalStore, Reduction };

    /// One warp's access, from its execution to its last answer.
    struct Request {
        Completion completion;
        Route route = Route::Load;
        bool is_write = false;
        bool is_partial = false;
        int passes = 1;  ///< Through the banks.
        int turns = 1;   ///< An atomic's lanes on one address.
        int bytes = 0;
        int next_line = 0;
        int unfinished_lines = 0;
        Lines lines;
    };

    struct Mshr {
        L1Cache::Way* way = nullptr;  ///< Null when the L1 is bypassed.
        int replies = 0;
        Level level = Level::L2;
        int first_request = 0;
        int slot = 0;                     ///< Of that request's warp.
        std::vector<int> later_requests;  ///< Mostly empty, and then never touched.
    };

    /// One number, which orders replies by arrival, then by MSHR and size.
    struct Reply {
        std::uint64_t key = 0;

        Reply(Cycle arrives, int mshr, int sectors)
            : key(std::uint64_t(std::min(arrives, never)) << 20 | std::uint64_t(mshr) << 4 | sectors) {}
        Cycle arrives() const { return static_cast<Cycle>(key >> 20); }
        int mshr() const { return static_cast<int>(key >> 4 & 0xFFFF); }
        int sectors() const { return static_cast<int>(key & 0xF); }
        bool operator>(const Reply& other) const { return key > other.key; }
    };

    static Route route_of(AccessKind kind, ptx::Space space);
    int new_request(Route route, bool is_write);
    void prepare_shared(Request& request, const AccessPlan& plan, const Access& access) const;
    void prepare_lines(Request& request, const Access& access);

    void deliver_replies(Cycle now);
    void serve_head(Cycle now);
    void leave_queue(Cycle now);
    /// Each returns false when the line must be tried again.
    bool try_line(int request, Cycle now);
    bool try_load(int request, LineUse use, Cycle now);
    bool try_bypass(int request, LineUse use, Cycle now);
    bool try_store(int request, LineUse use, Cycle now);
    void keep_local_store(LineUse use);
    /// When the miss queue has room, which may be in the past.
    Cycle miss_queue_opens() const { return static_cast<Cycle>(departures_[oldest_departure_]); }
    /// Returns false, so that the line is tried again then.
    bool wait_for_miss_queue();
    void send(L2Request request, Cycle now);
    int take_mshr(L1Cache::Way* way, int request);
    void finish_line(int request, Cycle ready, Level level);

    const Timing& timing_;
    const ChipParts& chip_;
    Activity& activity_;
    WarpScheduler& scheduler_;
    Stopwatch& full_;
    Cycle due_at_ = never;
    Cycle retry_at_ = 0;
    Cycle head_started_ = never;
    Stopwatch blocked_;

    std::vector<int> queue_;  ///< A ring.
    int head_ = 0;
    int queued_ = 0;
    Pool<Request> requests_;
    std::vector<Completion> completions_;
    std::vector<Completion> delivered_;

    L1Cache l1_;
    Pool<Mshr> mshrs_;
    std::vector<Reply> replies_;  ///< A heap, with the earliest in front.
    Outbox outbox_;
    std::vector<double> departures_;  ///< A ring of when the last requests left the miss queue.
    std::size_t oldest_departure_ = 0;
    std::size_t oldest_unanswered_ = 0;
    double send_free_ = 0;
    double receive_free_ = 0;
};

}  // namespace warpglass
