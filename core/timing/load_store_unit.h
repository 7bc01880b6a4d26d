#pragma once

#include <queue>
#include <vector>

#include "core/policies/warp_scheduler.h"
#include "core/ptx/instruction.h"
#include "core/timing/l1_cache.h"
#include "core/timing/memory_system.h"
#include "core/trace/run.h"

namespace warpglass {

/// A memory instruction whose finishing time has become known.
struct Completion {
    int slot = 0;
    int pc = 0;
    Cycle ready = 0;
    Level level = Level::None;
};

/// One SM's in-order memory pipeline: a short queue, shared memory, and an L1 with its MSHRs. It makes one
/// access a cycle, and an access that finds no way, MSHR or queue slot blocks everything behind it.
class LoadStoreUnit {
public:
    LoadStoreUnit(const Timing& timing, int l1_bytes, MemorySystem& memory, Activity& activity,
                  WarpScheduler& scheduler);

    bool can_accept(Cycle now) const { return (queued_ < timing_.lsu_queue) & (last_accepted_ < now); }
    /// `local_base` is where the warp's local memory lies, as far as the caches can tell.
    void accept(int slot, int pc, const ptx::Instruction& instruction, const Access& access, std::uint64_t local_base,
                Cycle now);

    /// Does one cycle's work, adding what it finishes to `completions`.
    void step(Cycle now, std::vector<Completion>& completions);
    /// The first cycle in which `step` has anything to do.
    Cycle due_at() const { return due_at_; }
    /// The cycles before `now` in which the head was blocked.
    Cycle blocked_cycles(Cycle now) const {
        return blocked_cycles_ + (blocked_since_ == never ? 0 : now - blocked_since_);
    }

private:
    enum class Kind : std::uint8_t { Shared, Load, BypassingLoad, Store };

    struct Entry {
        Kind kind = Kind::Load;
        int ticket = 0;
        int turns = 1;  ///< Bank passes, or lanes on one address of an atomic.
        int next = 0;
        Lines lines;
    };

    struct Ticket {
        Completion completion;
        int unfinished = 0;
    };

    struct Mshr {
        L1Cache::Way* way = nullptr;  ///< Null when the L1 is bypassed.
        int replies = 0;
        Level level = Level::L2;
        int waiting = 0;
        int first_ticket = 0;
        std::vector<int> later_tickets;  ///< Mostly empty, and then never touched.

        void add(int ticket) {
            if (waiting++ == 0) {
                first_ticket = ticket;
            } else {
                later_tickets.push_back(ticket);
            }
        }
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

    void serve_head(Cycle now);
    void deliver_replies(Cycle now);
    /// Each returns false when the access must be tried again.
    bool try_load(const Entry& entry, LineUse use, Cycle now);
    bool try_bypass(const Entry& entry, LineUse use, Cycle now);
    bool try_store(const Entry& entry, LineUse use, Cycle now);
    bool miss_queue_has_room(Cycle now);
    double depart(Cycle now, int sectors);
    void leave_miss_queue(const MemoryReply& reply);
    bool has_free_mshr() const { return count_of(mshrs_) - count_of(free_mshrs_) < timing_.mshrs; }
    int take_mshr(L1Cache::Way* way);
    void request(int mshr, LineUse use, Cycle now, int turns);
    void finish_part(int ticket, Cycle ready, Level level);

    const Timing& timing_;
    MemorySystem& memory_;
    Activity& activity_;
    WarpScheduler& scheduler_;
    L1Cache l1_;

    std::vector<Entry> queue_;  ///< A ring.
    int head_ = 0;
    int queued_ = 0;
    Cycle last_accepted_ = -1;
    Cycle retry_at_ = 0;
    Cycle due_at_ = never;
    Cycle blocked_since_ = never;
    Cycle blocked_cycles_ = 0;

    std::vector<Ticket> tickets_;
    std::vector<int> free_tickets_;
    std::vector<Mshr> mshrs_;
    std::vector<int> free_mshrs_;
    std::priority_queue<Reply, std::vector<Reply>, std::greater<>> replies_;
    std::vector<double> departures_;  ///< A ring of when the last requests left the miss queue.
    std::size_t oldest_departure_ = 0;
    double send_free_ = 0;
    double receive_free_ = 0;
    std::vector<Completion>* completions_ = nullptr;
};

}  // namespace warpglass
