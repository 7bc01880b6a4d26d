#include "core/timing/load_store_unit.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/support/processor.h"

namespace warpglass {
namespace {

constexpr std::uint8_t whole_line = (1U << sectors_per_line) - 1;

/// Hardware interleaves the lanes' local memory word by word, so that equal offsets coalesce.
Access interleaved(const Access& local, std::uint64_t base) {
    Access access = local;
    access.sole_line_sectors = 0;
    access.pattern = 0;
    const auto unit = static_cast<std::uint64_t>(std::max(access.bytes, 4));
    for (const int lane : Bits(access.lanes)) {
        access.addresses[lane] = base + (access.addresses[lane] / unit * warp_size + lane) * unit;
    }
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
      tells_scheduler_(scheduler.watches_lines()),
      prefetches_(chip.outgrows_cache()),
      full_(full),
      queue_(timing_.lsu_queue),
      l1_(chip.plan.l1_bytes(), timing_.l1_ways),
      departures_(timing_.miss_queue) {}

int LoadStoreUnit::prepare(const AccessPlan& plan, const Access& access, std::uint64_t local_base,
                           AccessDemands& demands) {
    if (access.lanes == 0) return no_request;
    if (access.space == ptx::Space::Local) return prepare_local(plan, access, local_base, demands);
    return prepare_from(plan, access, demands);
}

int LoadStoreUnit::prepare_local(const AccessPlan& plan, const Access& access, std::uint64_t base,
                                 AccessDemands& demands) {
    return prepare_from(plan, interleaved(access, base), demands);
}

int LoadStoreUnit::prepare_from(const AccessPlan& plan, const Access& access, AccessDemands& demands) {
    const KnownDemand& known = demands.of(access, plan, timing_.l1_lines_per_pass > 1);
    const int index = requests_.take();
    Request& request = requests_[index];
    request.demand = known.demand;
    const std::uint64_t first_line = access.first_address() / line_bytes;
    LineUse* into = request.lines.data();
    for (const LineUse& use : known.lines) {
        *into = {first_line + use.line, use.sectors};
        ++into;
    }
    if (prefetches_ && queued_ < 2) prefetch_sets(request);
    return index;
}

WARPGLASS_OUT_OF_LINE int LoadStoreUnit::prepare_spill(const AccessPlan& plan, std::uint64_t local_base) {
    const bool is_write = plan.kind == AccessKind::SpillStore;
    const int index = requests_.take();
    Request& request = requests_[index];
    request.demand = {.route = is_write ? Route::LocalStore : Route::Load, .is_write = is_write};
    request.demand.bytes = plan.bytes * warp_size;
    request.demand.line_count = plan.bytes / 4;
    for (int word = 0; word < request.demand.line_count; ++word) {
        request.lines[word] = {local_base / line_bytes + plan.offset / 4 + word, whole_line};
    }
    return index;
}

Completion& LoadStoreUnit::accept(int request, Cycle now) {
    Request& accepted = requests_[request];
    accepted.completion = {};
    accepted.next_line = 0;
    accepted.unfinished_lines = accepted.demand.line_count;
    const int tail = head_ + queued_;
    queue_[tail < count_of(queue_) ? tail : tail - count_of(queue_)] = request;
    ++queued_;
    full_.run(now + 1, queued_ == count_of(queue_) ? never : now + 1);
    due_at_ = std::min(due_at_, retry_at_);
    return accepted.completion;
}

void LoadStoreUnit::step(Cycle now) {
    if (replies_.next_arrival() <= now) deliver_replies(now);
    if (queued_ > 0 && retry_at_ <= now) serve_head(now);
    const Cycle next_reply = std::max(replies_.next_arrival(), static_cast<Cycle>(receive_free_));
    due_at_ = std::min(queued_ > 0 ? retry_at_ : never, next_reply);
}

void LoadStoreUnit::serve_head(Cycle now) {
    const int index = queue_[head_];
    Request& request = requests_[index];
    head_started_ = std::min(head_started_, now);
    request.completion.left_queue = now;
    for (int i = 0; i < timing_.l1_lines_per_pass && request.next_line < request.demand.line_count; ++i) {
        const bool went_through = try_line(index, now);
        if (!went_through) {
            if (blocked_.is_over(now)) blocked_.run(now, never);
            if (retry_at_ <= now) retry_at_ = never;  // only a reply can free a way or an MSHR
            return;
        }
        blocked_.stop(now);
        ++request.next_line;
    }
    if (request.next_line == request.demand.line_count) leave_queue(request, now);
}

void LoadStoreUnit::leave_queue(const Request& request, Cycle now) {
    int passes = request.demand.passes;
    if (request.demand.line_count > 1)
        passes = std::max(passes, divide_up<int>(request.demand.line_count, timing_.l1_lines_per_pass));
    const int cycles = std::max(passes, timing_.lsu_interval);
    retry_at_ = std::max(now + 1, head_started_ + cycles);
    head_started_ = never;

    activity_.l1_accesses += passes;
    Traffic& traffic = activity_.traffic[request.demand.route == Route::Shared ? Link::SmToShared : Link::SmToL1];
    traffic.busy_cycles += cycles;
    (request.demand.is_write ? traffic.written_bytes : traffic.read_bytes) += request.demand.bytes;

    --queued_;
    head_ = next_in_ring(head_, queue_.size());
    full_.stop(now);
    if (prefetches_ && queued_ > 1) prefetch_sets(requests_[queue_[next_in_ring(head_, queue_.size())]]);
}

void LoadStoreUnit::prefetch_sets(const Request& request) {
    if (request.demand.route != Route::Load) return;
    for (const LineUse& use : std::span(request.lines).first(request.demand.line_count))
        l1_.set_of(use.line).prefetch();
}

bool LoadStoreUnit::try_line(int request, Cycle now) {
    const Request& head = requests_[request];
    const LineUse use = head.lines[head.next_line];
    switch (head.demand.route) {
        case Route::Load: return try_load(request, use, now);
        case Route::UncachedLoad:
        case Route::Atomic: return try_bypass(request, use, now);
        case Route::Store:
        case Route::LocalStore:
        case Route::Reduction: return try_store(request, use, now);
        case Route::Shared: break;
    }
    // Latencies count from the issue, in the cycle before the first pass.
    finish_line(request, now - 1 + timing_.shared_latency + head.demand.passes - 1, Level::Shared);
    return true;
}

bool LoadStoreUnit::try_load(int request, LineUse use, Cycle now) {
    if (timing_.l1_sectored == 0) use.sectors = whole_line;
    const L1Cache::Set set = l1_.set_of(use.line);
    L1Cache::Way* way = set.find(use.line);
    if (way != nullptr && (use.sectors & ~way->valid) == 0) {
        ++activity_.l1_loads;
        set.touch(*way);
        const Cycle last_pass = std::max(now, head_started_ + requests_[request].demand.passes - 1);
        finish_line(request, last_pass - 1 + timing_.l1_latency, Level::L1);
        return true;
    }

    const bool is_new = way == nullptr;
    if (is_new) way = set.victim();
    if (way == nullptr) return false;
    const bool needs_mshr = way->mshr < 0;
    if (needs_mshr && mshrs_.taken() >= timing_.mshrs) return false;
    if (!needs_mshr && 1 + count_of(mshrs_[way->mshr].later_requests) >= timing_.mshr_requests) return false;
    if (!is_new) use.sectors &= ~(way->valid | way->requested);
    if (use.sectors != 0 && miss_queue_opens() > now) return wait_for_miss_queue();

    if (is_new) {
        const int slot = requests_[request].completion.slot;
        if (tells_scheduler_) tell_scheduler(*way, slot, use.line, now);
        set.fill(*way, use.line);
        way->owner = static_cast<std::uint8_t>(slot);
    }
    set.touch(*way);
    if (needs_mshr) {
        way->mshr = static_cast<std::int16_t>(take_mshr(way, request));
    } else {
        mshrs_[way->mshr].later_requests.push_back(request);
        mshrs_[way->mshr].slots |= warp_bit(requests_[request].completion.slot);
    }
    ++activity_.l1_loads;
    if (use.sectors != 0) {
        ++activity_.l1_load_misses;
        way->requested |= use.sectors;
        expect_reply(send(use, RequestKind::Read, now), way->mshr);
    }
    return true;
}

void LoadStoreUnit::tell_scheduler(const L1Cache::Way& victim, int slot, std::uint64_t line, Cycle now) {
    if (victim.line != L1Cache::Way::no_line) scheduler_.line_evicted(victim.owner, victim.line);
    scheduler_.line_missed(slot, line, now);
}

bool LoadStoreUnit::try_bypass(int request, LineUse use, Cycle now) {
    if (mshrs_.taken() >= timing_.mshrs) return false;
    if (miss_queue_opens() > now) return wait_for_miss_queue();
    const Request& head = requests_[request];
    L2Request& sent = send(use, head.demand.route == Route::Atomic ? RequestKind::Atomic : RequestKind::Read, now);
    sent.turns = static_cast<std::uint8_t>(head.demand.turns);
    expect_reply(sent, take_mshr(nullptr, request));
    return true;
}

bool LoadStoreUnit::try_store(int request, LineUse use, Cycle now) {
    if (miss_queue_opens() > now) return wait_for_miss_queue();
    const Request& head = requests_[request];
    if (head.demand.route == Route::LocalStore) {
        keep_local_store(use);
    } else if (timing_.l1_store_evicts != 0) {
        l1_.set_of(use.line).evict(use.line);
    }
    L2Request& sent = send(use, head.demand.route == Route::Reduction ? RequestKind::Atomic : RequestKind::Write, now);
    sent.is_partial = head.demand.is_partial;
    sent.turns = static_cast<std::uint8_t>(head.demand.turns);
    sent.owner = request;
    if (timing_.waits_for_stores == 0) finish_line(request, now + 1, Level::Stores);
    return true;
}

/// No other SM can see local memory, so the L1 keeps what is written to it.
void LoadStoreUnit::keep_local_store(LineUse use) {
    const L1Cache::Set set = l1_.set_of(use.line);
    L1Cache::Way* way = set.find(use.line);
    if (way == nullptr) {
        way = set.victim();
        if (way == nullptr) return;
        set.fill(*way, use.line);
    }
    way->valid |= use.sectors;
    set.touch(*way);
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
    mshr.slots = warp_bit(requests_[request].completion.slot);
    mshr.later_requests.clear();
    return index;
}

L2Request& LoadStoreUnit::send(LineUse use, RequestKind kind, Cycle now) {
    L2Request& request = outbox_.requests.emplace_back();
    request.use.line = use.line;
    request.use.sectors = use.sectors;
    request.kind = kind;
    // A request takes the port for a cycle at least, and is timed from the issue in the cycle before.
    const int payload = kind == RequestKind::Read ? 0 : sector_count(use.sectors);
    request.cycle = now;
    request.sent = std::max(send_free_, static_cast<double>(now - 1));
    send_free_ =
        request.sent + std::max<double>(payload, timing_.port_bytes_per_cycle / sector_bytes) * chip_.port_cycles;
    departures_[oldest_departure_] = send_free_;
    oldest_departure_ = next_in_ring(oldest_departure_, departures_.size());
    return request;
}

void LoadStoreUnit::expect_reply(L2Request& request, int mshr) {
    request.brings_data = true;
    request.owner = mshr;
    ++mshrs_[mshr].replies;
}

void LoadStoreUnit::collect_answers(Cycle now) {
    if (outbox_.requests.empty()) return;
    for (const L2Request& answered : outbox_.requests) {
        double& departure = departures_[oldest_unanswered_];
        departure = std::max(departure, answered.accepted);
        oldest_unanswered_ = next_in_ring(oldest_unanswered_, departures_.size());

        const auto done = static_cast<Cycle>(answered.done);
        if (answered.brings_data) {
            replies_.push({std::min(done, never - 1), static_cast<std::int16_t>(answered.owner),
                           static_cast<std::int16_t>(sector_count(answered.use.sectors)), answered.level});
        } else if (timing_.waits_for_stores != 0) {
            finish_line(answered.owner, done, Level::Stores);
        }
    }
    outbox_.requests.clear();
    send_free_ = std::max(send_free_, outbox_.held_until);
    due_at_ = std::min(due_at_, now);
}

void LoadStoreUnit::deliver_replies(Cycle now) {
    const auto time = static_cast<double>(now);
    while (replies_.next_arrival() <= now && receive_free_ < time + 1) {
        const Reply reply = replies_.pop();
        receive_free_ = std::max(receive_free_, time) + reply.sectors * chip_.port_cycles;
        Mshr& mshr = mshrs_[reply.mshr];
        mshr.level = farther_of(mshr.level, reply.level);
        --mshr.replies;
        if (mshr.replies > 0) continue;

        if (mshr.way != nullptr) {
            mshr.way->valid |= mshr.way->requested;
            mshr.way->requested = 0;
            mshr.way->mshr = -1;
        }
        finish_line(mshr.first_request, now, mshr.level);
        for (const int request : mshr.later_requests) finish_line(request, now, mshr.level);
        mshrs_.give_back(reply.mshr);
        if (retry_at_ == never) retry_at_ = now;
    }
}

void LoadStoreUnit::finish_line(int request, Cycle ready, Level level) {
    Request& finishing = requests_[request];
    finishing.completion.ready = std::max(finishing.completion.ready, ready);
    finishing.completion.level = farther_of(finishing.completion.level, level);
    --finishing.unfinished_lines;
    if (finishing.unfinished_lines == 0) finished_.push_back(request);
}

}  // namespace warpglass
