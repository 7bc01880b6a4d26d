#include "core/timing/load_store_unit.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "core/support/processor.h"

namespace warpglass {
namespace {

constexpr std::uint8_t whole_line = (1U << sectors_per_line) - 1;

/// Hardware interleaves the lanes' local memory word by word, so that equal offsets coalesce.
Access interleaved(const Access& local, std::uint64_t base) {
    Access access = local;
    access.sole_line_sectors = 0;
    const auto unit = static_cast<std::uint64_t>(std::max(access.bytes, 4));
    for (const int lane : Bits(access.lanes)) {
        access.addresses[lane] = base + (access.addresses[lane] / unit * warp_size + lane) * unit;
    }
    return access;
}

/// The one wide access that takes the place of this one and its neighbours.
Access widened(const Access& first, const AccessPlan& plan) {
    Access access = first;
    access.bytes = plan.bytes;
    for (std::uint64_t& address : access.addresses) address += plan.offset;
    return access;
}

template <class Index>
Index next_in_ring(Index index, std::size_t size) {
    return static_cast<std::size_t>(index) + 1 == size ? 0 : index + 1;
}

}  // namespace

LoadStoreUnit::LoadStoreUnit(ChipParts& chip, WarpScheduler& scheduler, Stopwatch& full)
    : timing_(chip.plan.gpu.timing),
      chip_(chip),
      activity_(chip.activity),
      scheduler_(scheduler),
      full_(full),
      queue_(timing_.lsu_queue),
      l1_(chip.plan.l1_bytes(), timing_.l1_ways),
      departures_(timing_.miss_queue) {}

LoadStoreUnit::Route LoadStoreUnit::route_of(AccessKind kind, ptx::Space space) {
    if (space == ptx::Space::Shared) return Route::Shared;
    switch (kind) {
        case AccessKind::UncachedLoad: return Route::UncachedLoad;
        case AccessKind::Atomic: return Route::Atomic;
        case AccessKind::Reduction: return Route::Reduction;
        case AccessKind::Store:
        case AccessKind::SpillStore: return space == ptx::Space::Local ? Route::LocalStore : Route::Store;
        case AccessKind::Load:
        case AccessKind::SpillLoad:
        case AccessKind::Constant:
        case AccessKind::None: break;
    }
    return Route::Load;
}

int LoadStoreUnit::new_request(Route route, bool is_write) {
    const int index = requests_.take();
    Request& request = requests_[index];
    request.route = route;
    request.is_write = is_write;
    request.is_partial = false;
    request.passes = 1;
    request.turns = 1;
    request.next_line = 0;
    return index;
}

int LoadStoreUnit::prepare(const AccessPlan& plan, const Access& access, std::uint64_t local_base) {
    if (access.lanes == 0) return no_request;
    const bool is_write = plan.kind != AccessKind::Load && plan.kind != AccessKind::UncachedLoad;
    const int index = new_request(route_of(plan.kind, access.space), is_write);
    Request& request = requests_[index];
    if (access.space == ptx::Space::Shared) {
        prepare_shared(request, plan, access);
    } else if (access.space == ptx::Space::Local) {
        prepare_lines(request, interleaved(access, local_base));
    } else {
        prepare_lines(request, access);
    }
    return index;
}

void LoadStoreUnit::prepare_shared(Request& request, const AccessPlan& plan, const Access& access) const {
    const bool is_atomic = plan.kind == AccessKind::Atomic || plan.kind == AccessKind::Reduction;
    request.passes = plan.bytes > 0 ? bank_passes(widened(access, plan)) : bank_passes(access, !is_atomic);
    request.bytes = std::popcount(access.lanes) * std::max(access.bytes, plan.bytes);
    request.lines.count = 1;
}

void LoadStoreUnit::prepare_lines(Request& request, const Access& access) {
    coalesce(access, request.lines);
    request.bytes = request.lines.sectors() * sector_bytes;
    if (request.route == Route::Load) l1_.prefetch(request.lines.uses.front().line);
    request.is_partial = std::popcount(access.lanes) * access.bytes * 4 < request.bytes * 3;
    if (request.route == Route::Atomic || request.route == Route::Reduction) {
        request.turns = worst_collision(access);
    } else if (timing_.l1_lines_per_pass > 1) {
        // Such an L1 has the banks of shared memory, and returns a word per lane in a pass.
        request.passes = std::max(bank_passes(access), access.bytes * std::popcount(access.lanes) / line_bytes);
    }
}

int LoadStoreUnit::prepare_spill(const AccessPlan& plan, std::uint64_t local_base) {
    const int index = new_request(route_of(plan.kind, ptx::Space::Local), plan.kind == AccessKind::SpillStore);
    Request& request = requests_[index];
    request.lines.count = plan.bytes / 4;
    request.bytes = plan.bytes * warp_size;
    for (int word = 0; word < request.lines.count; ++word) {
        request.lines.uses[word] = {local_base / line_bytes + plan.offset / 4 + word, whole_line};
    }
    return index;
}

void LoadStoreUnit::accept(int request, const Completion& completion, Cycle now) {
    requests_[request].completion = completion;
    requests_[request].unfinished_lines = requests_[request].lines.count;
    const int tail = head_ + queued_;
    queue_[tail < count_of(queue_) ? tail : tail - count_of(queue_)] = request;
    ++queued_;
    full_.run(now + 1, queued_ == count_of(queue_) ? never : now + 1);
    due_at_ = std::min(due_at_, retry_at_);
}

std::span<const Completion> LoadStoreUnit::step(Cycle now) {
    deliver_replies(now);
    if (queued_ > 0 && retry_at_ <= now) serve_head(now);
    due_at_ = queued_ > 0 ? retry_at_ : never;
    if (!replies_.empty()) {
        due_at_ = std::min(due_at_, std::max(replies_.front().arrives(), static_cast<Cycle>(receive_free_)));
    }
    delivered_.clear();
    std::swap(delivered_, completions_);
    return delivered_;
}

void LoadStoreUnit::serve_head(Cycle now) {
    const int index = queue_[head_];
    Request& request = requests_[index];
    head_started_ = std::min(head_started_, now);
    request.completion.left_queue = now;
    for (int i = 0; i < timing_.l1_lines_per_pass && request.next_line < request.lines.count; ++i) {
        const bool went_through = try_line(index, now);
        if (!went_through) {
            if (blocked_.is_over(now)) blocked_.run(now, never);
            if (retry_at_ <= now) retry_at_ = never;  // only a reply can free a way or an MSHR
            return;
        }
        blocked_.stop(now);
        ++request.next_line;
    }
    if (request.next_line == request.lines.count) leave_queue(now);
}

void LoadStoreUnit::leave_queue(Cycle now) {
    const Request& request = requests_[queue_[head_]];
    const int passes = std::max(request.passes, divide_up(request.lines.count, timing_.l1_lines_per_pass));
    const int cycles = std::max(passes, timing_.lsu_interval);
    retry_at_ = std::max(now + 1, head_started_ + cycles);
    head_started_ = never;

    activity_.l1_accesses += passes;
    Traffic& traffic = activity_.traffic[request.route == Route::Shared ? Link::SmToShared : Link::SmToL1];
    traffic.busy_cycles += cycles;
    (request.is_write ? traffic.written_bytes : traffic.read_bytes) += request.bytes;

    --queued_;
    head_ = next_in_ring(head_, queue_.size());
    full_.stop(now);
}

bool LoadStoreUnit::try_line(int request, Cycle now) {
    const Request& head = requests_[request];
    const LineUse use = head.lines.uses[head.next_line];
    switch (head.route) {
        case Route::Load: return try_load(request, use, now);
        case Route::UncachedLoad:
        case Route::Atomic: return try_bypass(request, use, now);
        case Route::Store:
        case Route::LocalStore:
        case Route::Reduction: return try_store(request, use, now);
        case Route::Shared: break;
    }
    // Latencies count from the issue, in the cycle before the first pass.
    finish_line(request, now - 1 + timing_.shared_latency + head.passes - 1, Level::Shared);
    return true;
}

bool LoadStoreUnit::try_load(int request, LineUse use, Cycle now) {
    if (timing_.l1_sectored == 0) use.sectors = whole_line;
    L1Cache::Way* way = l1_.find(use.line);
    if (way != nullptr && (use.sectors & ~way->valid) == 0) {
        ++activity_.l1_loads;
        l1_.touch(*way);
        const Cycle last_pass = std::max(now, head_started_ + requests_[request].passes - 1);
        finish_line(request, last_pass - 1 + timing_.l1_latency, Level::L1);
        return true;
    }

    const bool is_new = way == nullptr;
    if (is_new) way = l1_.victim_for(use.line);
    if (way == nullptr) return false;
    const bool needs_mshr = way->mshr < 0;
    if (needs_mshr && mshrs_.taken() >= timing_.mshrs) return false;
    if (!needs_mshr && 1 + count_of(mshrs_[way->mshr].later_requests) >= timing_.mshr_requests) return false;
    if (!is_new) use.sectors &= ~(way->valid | way->requested);
    if (use.sectors != 0 && miss_queue_opens() > now) return wait_for_miss_queue();

    if (is_new) {
        const int slot = requests_[request].completion.slot;
        if (!l1_.is_empty(*way)) scheduler_.line_evicted(way->owner, l1_.line_in(*way));
        scheduler_.line_missed(slot, use.line, now);
        l1_.fill(*way, use.line);
        way->owner = static_cast<std::uint8_t>(slot);
    }
    l1_.touch(*way);
    if (needs_mshr) {
        way->mshr = static_cast<std::int16_t>(take_mshr(way, request));
    } else {
        mshrs_[way->mshr].later_requests.push_back(request);
    }
    ++activity_.l1_loads;
    if (use.sectors != 0) {
        ++activity_.l1_load_misses;
        way->requested |= use.sectors;
        send({.use = use, .brings_data = true, .owner = way->mshr}, now);
    }
    return true;
}

bool LoadStoreUnit::try_bypass(int request, LineUse use, Cycle now) {
    if (mshrs_.taken() >= timing_.mshrs) return false;
    if (miss_queue_opens() > now) return wait_for_miss_queue();
    const Request& head = requests_[request];
    send({.use = use,
          .kind = head.route == Route::Atomic ? RequestKind::Atomic : RequestKind::Read,
          .brings_data = true,
          .turns = static_cast<std::uint8_t>(head.turns),
          .owner = take_mshr(nullptr, request)},
         now);
    return true;
}

bool LoadStoreUnit::try_store(int request, LineUse use, Cycle now) {
    if (miss_queue_opens() > now) return wait_for_miss_queue();
    const Request& head = requests_[request];
    if (head.route == Route::LocalStore) {
        keep_local_store(use);
    } else if (timing_.l1_store_evicts != 0) {
        l1_.evict(use.line);
    }
    send({.use = use,
          .kind = head.route == Route::Reduction ? RequestKind::Atomic : RequestKind::Write,
          .is_partial = head.is_partial,
          .turns = static_cast<std::uint8_t>(head.turns),
          .owner = request},
         now);
    if (timing_.waits_for_stores == 0) finish_line(request, now + 1, Level::Stores);
    return true;
}

/// No other SM can see local memory, so the L1 keeps what is written to it.
void LoadStoreUnit::keep_local_store(LineUse use) {
    L1Cache::Way* way = l1_.find(use.line);
    if (way == nullptr) {
        way = l1_.victim_for(use.line);
        if (way == nullptr) return;
        l1_.fill(*way, use.line);
    }
    way->valid |= use.sectors;
    l1_.touch(*way);
}

bool LoadStoreUnit::wait_for_miss_queue() {
    retry_at_ = miss_queue_opens();
    return false;
}

int LoadStoreUnit::take_mshr(L1Cache::Way* way, int request) {
    const int index = mshrs_.take();
    Mshr& mshr = mshrs_[index];
    mshr.way = way;
    mshr.level = Level::L2;
    mshr.first_request = request;
    mshr.slot = requests_[request].completion.slot;
    mshr.later_requests.clear();
    return index;
}

void LoadStoreUnit::send(L2Request request, Cycle now) {
    // A request takes the port for a cycle at least, and is timed from the issue in the cycle before.
    const int payload = request.kind == RequestKind::Read ? 0 : sector_count(request.use.sectors);
    request.cycle = now;
    request.sent = std::max(send_free_, static_cast<double>(now - 1));
    send_free_ =
        request.sent + std::max<double>(payload, timing_.port_bytes_per_cycle / sector_bytes) * chip_.port_cycles;
    departures_[oldest_departure_] = send_free_;
    oldest_departure_ = next_in_ring(oldest_departure_, departures_.size());
    if (request.brings_data) ++mshrs_[request.owner].replies;
    outbox_.requests.push_back(request);
}

void LoadStoreUnit::collect_answers(Cycle now) {
    for (const L2Request& answered : outbox_.requests) {
        double& departure = departures_[oldest_unanswered_];
        departure = std::max(departure, answered.accepted);
        oldest_unanswered_ = next_in_ring(oldest_unanswered_, departures_.size());

        const auto done = static_cast<Cycle>(answered.done);
        if (answered.brings_data) {
            Mshr& mshr = mshrs_[answered.owner];
            mshr.level = farther_of(mshr.level, answered.level);
            replies_.emplace_back(done, answered.owner, sector_count(answered.use.sectors));
            std::push_heap(replies_.begin(), replies_.end(), std::greater<>());
        } else if (timing_.waits_for_stores != 0) {
            finish_line(answered.owner, done, Level::Stores);
        }
    }
    outbox_.requests.clear();
    send_free_ = std::max(send_free_, outbox_.held_until);
    due_at_ = std::min(due_at_, now);
}

WarpMask LoadStoreUnit::prefetch_for_replies(Cycle end) {
    WarpMask answered = 0;
    for (const Reply reply : replies_) {
        if (reply.arrives() >= end) continue;
        const Mshr& mshr = mshrs_[reply.mshr()];
        prefetch(mshr.way);
        prefetch(&requests_[mshr.first_request], offsetof(Request, lines) + sizeof(LineUse));
        answered |= warp_bit(mshr.slot);
    }
    return answered;
}

void LoadStoreUnit::deliver_replies(Cycle now) {
    const auto time = static_cast<double>(now);
    while (!replies_.empty() && replies_.front().arrives() <= now && receive_free_ < time + 1) {
        const Reply reply = replies_.front();
        std::pop_heap(replies_.begin(), replies_.end(), std::greater<>());
        replies_.pop_back();
        receive_free_ = std::max(receive_free_, time) + reply.sectors() * chip_.port_cycles;
        Mshr& mshr = mshrs_[reply.mshr()];
        --mshr.replies;
        if (mshr.replies > 0) continue;

        if (mshr.way != nullptr) {
            mshr.way->valid |= mshr.way->requested;
            mshr.way->requested = 0;
            mshr.way->mshr = -1;
        }
        finish_line(mshr.first_request, now, mshr.level);
        for (const int request : mshr.later_requests) finish_line(request, now, mshr.level);
        mshrs_.give_back(reply.mshr());
        if (retry_at_ == never) retry_at_ = now;
    }
}

void LoadStoreUnit::finish_line(int request, Cycle ready, Level level) {
    Request& finishing = requests_[request];
    finishing.completion.ready = std::max(finishing.completion.ready, ready);
    finishing.completion.level = farther_of(finishing.completion.level, level);
    --finishing.unfinished_lines;
    if (finishing.unfinished_lines > 0) return;
    completions_.push_back(finishing.completion);
    requests_.give_back(request);
}

}  // namespace warpglass
