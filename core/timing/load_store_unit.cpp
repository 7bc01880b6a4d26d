#include "core/timing/load_store_unit.h"

#include <algorithm>
#include <bit>

namespace warpglass {
namespace {

constexpr std::uint8_t whole_line = (1U << sectors_per_line) - 1;

/// Hardware interleaves the lanes' local memory word by word, so that equal offsets coalesce.
Access interleaved(const Access& local, std::uint64_t base) {
    Access access = local;
    const auto unit = static_cast<std::uint64_t>(std::max(access.bytes, 4));
    for (const int lane : Bits(access.lanes)) {
        access.addresses[lane] = base + (access.addresses[lane] / unit * warp_size + lane) * unit;
    }
    return access;
}

template <class T>
int take_free(std::vector<T>& pool, std::vector<int>& free) {
    if (free.empty()) {
        pool.emplace_back();
        return count_of(pool) - 1;
    }
    const int index = free.back();
    free.pop_back();
    return index;
}

}  // namespace

LoadStoreUnit::LoadStoreUnit(const Timing& timing, int l1_bytes, MemorySystem& memory, Activity& activity,
                             WarpScheduler& scheduler)
    : timing_(timing),
      memory_(memory),
      activity_(activity),
      scheduler_(scheduler),
      l1_(l1_bytes, timing.l1_ways),
      queue_(timing.lsu_queue),
      departures_(timing.miss_queue) {}

void LoadStoreUnit::accept(int slot, int pc, const ptx::Instruction& instruction, const Access& access,
                           std::uint64_t local_base, Cycle now) {
    last_accepted_ = now;
    due_at_ = std::min(due_at_, retry_at_);
    const int tail = head_ + queued_++;
    Entry& entry = queue_[tail < count_of(queue_) ? tail : tail - count_of(queue_)];
    const bool is_atomic = instruction.opcode == ptx::Opcode::Atom;
    entry.next = 0;
    if (access.space == ptx::Space::Shared) {
        entry.kind = Kind::Shared;
        entry.turns = bank_passes(access, !is_atomic);
        entry.lines.count = 1;
    } else {
        const Kind load = is_atomic || instruction.skips_l1 ? Kind::BypassingLoad : Kind::Load;
        entry.kind = instruction.opcode == ptx::Opcode::Store ? Kind::Store : load;
        entry.turns = is_atomic ? worst_collision(access) : 1;
        if (access.space == ptx::Space::Local) {
            coalesce(interleaved(access, local_base), entry.lines);
        } else {
            coalesce(access, entry.lines);
        }
    }
    entry.ticket = take_free(tickets_, free_tickets_);
    tickets_[entry.ticket] = {{slot, pc}, entry.lines.count};
}

void LoadStoreUnit::step(Cycle now, std::vector<Completion>& completions) {
    completions_ = &completions;
    deliver_replies(now);
    if (queued_ > 0 && retry_at_ <= now) serve_head(now);
    due_at_ = queued_ > 0 ? retry_at_ : never;
    if (!replies_.empty())
        due_at_ = std::min(due_at_, std::max(replies_.top().arrives(), static_cast<Cycle>(receive_free_)));
}

void LoadStoreUnit::serve_head(Cycle now) {
    Entry& entry = queue_[head_];
    const LineUse use = entry.lines.uses[entry.next];
    bool succeeded = true;
    switch (entry.kind) {
        case Kind::Shared:
            retry_at_ = now + entry.turns;
            activity_.l1_accesses += entry.turns - 1;
            finish_part(entry.ticket, retry_at_ - 2 + timing_.shared_latency, Level::Shared);
            break;
        case Kind::Load: succeeded = try_load(entry, use, now); break;
        case Kind::BypassingLoad: succeeded = try_bypass(entry, use, now); break;
        case Kind::Store: succeeded = try_store(entry, use, now); break;
    }
    if (!succeeded) {
        blocked_since_ = std::min(blocked_since_, now);
        if (retry_at_ <= now) retry_at_ = never;  // only a reply can free a way or an MSHR
        return;
    }
    blocked_cycles_ = blocked_cycles(now);
    blocked_since_ = never;
    ++activity_.l1_accesses;
    if (++entry.next < entry.lines.count) return;
    --queued_;
    if (++head_ == count_of(queue_)) head_ = 0;
}

void LoadStoreUnit::deliver_replies(Cycle now) {
    const auto time = static_cast<double>(now);
    while (!replies_.empty() && replies_.top().arrives() <= now && receive_free_ < time + 1) {
        const Reply reply = replies_.top();
        replies_.pop();
        receive_free_ = std::max(receive_free_, time) + memory_.port_time(reply.sectors());
        Mshr& mshr = mshrs_[reply.mshr()];
        if (--mshr.replies > 0) continue;

        if (mshr.way != nullptr) {
            mshr.way->valid |= std::exchange(mshr.way->requested, 0);
            mshr.way->mshr = -1;
        }
        finish_part(mshr.first_ticket, now, mshr.level);
        for (const int ticket : mshr.later_tickets) finish_part(ticket, now, mshr.level);
        free_mshrs_.push_back(reply.mshr());
        if (retry_at_ == never) retry_at_ = now;
    }
}

bool LoadStoreUnit::miss_queue_has_room(Cycle now) {
    const auto room_at = static_cast<Cycle>(departures_[oldest_departure_]);
    if (room_at > now) retry_at_ = room_at;
    return room_at <= now;
}

/// Returns when the request is sent, counted from the instruction's issue in the cycle before.
double LoadStoreUnit::depart(Cycle now, int sectors) {
    const double sent = std::max(send_free_, static_cast<double>(now - 1));
    send_free_ = sent + memory_.port_time(sectors);
    return sent;
}

int LoadStoreUnit::take_mshr(L1Cache::Way* way) {
    const int index = take_free(mshrs_, free_mshrs_);
    Mshr& mshr = mshrs_[index];
    mshr.way = way;
    mshr.level = Level::L2;
    mshr.waiting = 0;
    mshr.later_tickets.clear();
    return index;
}

void LoadStoreUnit::request(int mshr, LineUse use, Cycle now, int turns) {
    const MemoryReply reply = memory_.read(use, depart(now, 1), turns);
    leave_miss_queue(reply);
    ++mshrs_[mshr].replies;
    mshrs_[mshr].level = std::max(mshrs_[mshr].level, reply.level);
    replies_.emplace(static_cast<Cycle>(reply.done), mshr, sector_count(use.sectors));
}

void LoadStoreUnit::leave_miss_queue(const MemoryReply& reply) {
    send_free_ = std::max(send_free_, reply.accepted);
    departures_[oldest_departure_] = send_free_;
    if (++oldest_departure_ == departures_.size()) oldest_departure_ = 0;
}

bool LoadStoreUnit::try_load(const Entry& entry, LineUse use, Cycle now) {
    if (timing_.l1_sectored == 0) use.sectors = whole_line;
    L1Cache::Way* way = l1_.find(use.line);
    if (way != nullptr && (use.sectors & ~way->valid) == 0) {
        ++activity_.l1_loads;
        l1_.touch(*way);
        finish_part(entry.ticket, now - 1 + timing_.l1_latency, Level::L1);
        return true;
    }

    const bool is_new = way == nullptr;
    if (is_new) way = l1_.victim_for(use.line);
    if (way == nullptr) return false;
    if (way->mshr < 0 ? !has_free_mshr() : mshrs_[way->mshr].waiting >= timing_.mshr_requests) return false;
    if (!is_new) use.sectors &= ~(way->valid | way->requested);
    if (use.sectors != 0 && !miss_queue_has_room(now)) return false;

    if (is_new) {
        const int slot = tickets_[entry.ticket].completion.slot;
        if (way->tag != 0) scheduler_.line_evicted(way->owner, way->tag - 1);
        scheduler_.line_missed(slot, use.line, now);
        *way = {.tag = use.line + 1, .owner = static_cast<std::uint8_t>(slot)};
    }
    l1_.touch(*way);
    if (way->mshr < 0) way->mshr = static_cast<std::int16_t>(take_mshr(way));
    mshrs_[way->mshr].add(entry.ticket);
    ++activity_.l1_loads;
    if (use.sectors != 0) {
        ++activity_.l1_load_misses;
        way->requested |= use.sectors;
        request(way->mshr, use, now, 1);
    }
    return true;
}

bool LoadStoreUnit::try_bypass(const Entry& entry, LineUse use, Cycle now) {
    if (!has_free_mshr() || !miss_queue_has_room(now)) return false;
    const int mshr = take_mshr(nullptr);
    mshrs_[mshr].add(entry.ticket);
    request(mshr, use, now, entry.turns);
    return true;
}

bool LoadStoreUnit::try_store(const Entry& entry, LineUse use, Cycle now) {
    if (!miss_queue_has_room(now)) return false;
    L1Cache::Way* way = timing_.l1_store_evicts != 0 ? l1_.find(use.line) : nullptr;
    if (way != nullptr && way->mshr < 0) *way = {};
    const MemoryReply reply = memory_.write(use, depart(now, sector_count(use.sectors)));
    leave_miss_queue(reply);
    finish_part(entry.ticket, static_cast<Cycle>(reply.done), Level::Stores);
    return true;
}

void LoadStoreUnit::finish_part(int ticket, Cycle ready, Level level) {
    auto& [completion, unfinished] = tickets_[ticket];
    completion.ready = std::max(completion.ready, ready);
    completion.level = std::max(completion.level, level);
    if (--unfinished > 0) return;
    completions_->push_back(completion);
    free_tickets_.push_back(ticket);
}

}  // namespace warpglass
