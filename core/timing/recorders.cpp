#include "core/timing/recorders.h"

#include <algorithm>

namespace warpglass {

SmRecorder::SmRecorder(const Watch& watch, int slots)
    : log_{.sm = watch.sm.value_or(0), .from = watch.from, .slots = std::vector<std::vector<Span>>(slots)},
      room_(watch.most_spans) {}

void SmRecorder::note(int slot, Cycle cycle, WarpState state, int pc) {
    // Notes run up to a cycle ahead, so the log closes two cycles on, where every slot's state is settled.
    if (room_ <= 0 && !log_.is_full) {
        log_.is_full = true;
        log_.to = cycle + 2;
    }
    if (log_.is_full && cycle >= log_.to) return;

    // Before the window, each note replaces the last, which leaves the state in which the window opens.
    const Span span{static_cast<std::uint32_t>(std::max(cycle, log_.from)), static_cast<std::uint32_t>(pc), state};
    std::vector<Span>& spans = log_.slots[slot];
    if (!spans.empty() && spans.back().state == state && spans.back().pc == span.pc) return;
    if (!spans.empty() && spans.back().start == span.start) {
        spans.pop_back();
        ++room_;
        if (!spans.empty() && spans.back().state == state && spans.back().pc == span.pc) return;
    }
    spans.push_back(span);
    --room_;
}

void SmRecorder::note_passed_over(Cycle cycle, WarpMask warps) {
    if (warps == 0 || cycle < log_.from || (log_.is_full && cycle >= log_.to)) return;
    log_.contested_cycles.push_back(static_cast<std::uint32_t>(cycle));
    log_.passed_over.push_back(warps);
    --room_;
}

void SmRecorder::note_level(int slot, int pc, Level level) {
    std::vector<Span>& spans = log_.slots[slot];
    if (log_.is_full || spans.empty()) return;
    if (spans.back().state == WarpState::Memory && static_cast<int>(spans.back().pc) == pc) spans.back().level = level;
}

std::shared_ptr<const SmLog> SmRecorder::snapshot(Cycle now) const { return SmRecorder(*this).finish(now); }

std::shared_ptr<const SmLog> SmRecorder::finish(Cycle now) {
    log_.to = log_.is_full ? std::min(log_.to, now) : now;
    return std::make_shared<const SmLog>(std::move(log_));
}

WarpRecorder::WarpRecorder(const Watch& watch)
    : log_{.id = watch.warp.value_or(WarpId{})}, from_(watch.from), most_steps_(watch.most_steps) {}

Executed WarpRecorder::step(Executor& executor, Warp& warp, const Whereabouts& where) {
    log_.threads = warp.threads;
    if (log_.is_closed) return executor.step(warp, where);
    if (where.cycle < from_) {
        ++log_.skipped;
        return executor.step(warp, where);
    }

    const Path path = warp.paths.top();
    const ptx::Instruction& instruction = executor.kernel().code[path.pc];
    WarpStep& step = log_.steps.emplace_back(WarpStep{where.cycle, path.pc, path.lanes});
    step.paths.assign(warp.paths.entries().begin(), warp.paths.entries().end());
    const auto note_values = [&](std::span<const ptx::Operand> operands) {
        for (const ptx::Operand& operand : operands) {
            for (int lane = 0; lane < warp_size; ++lane) step.values.push_back(executor.value_of(warp, operand, lane));
        }
    };
    note_values(instruction.read());
    const Executed done = executor.step(warp, where);
    note_values(instruction.written());
    step.split = done.split;
    if (instruction.cost == Cost::Memory && executor.access().lanes != 0) step.access = executor.access();

    log_.is_full = count_of(log_.steps) >= most_steps_ && warp.status != WarpStatus::Done;
    log_.is_closed = log_.is_full || warp.status == WarpStatus::Done;
    return done;
}

std::shared_ptr<const WarpLog> WarpRecorder::snapshot() {
    if (!log_.is_closed) return std::make_shared<const WarpLog>(log_);
    if (!closed_)
        closed_ = std::make_shared<const WarpLog>(
            WarpLog{log_.id, log_.threads, log_.skipped, true, log_.is_full, std::move(log_.steps)});
    return closed_;
}

}  // namespace warpglass
