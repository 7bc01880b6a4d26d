#include "core/timing/recorders.h"

#include <algorithm>

namespace warpglass {

SmRecorder::SmRecorder(const Watch& watch, int slots)
    : log_{.sm = watch.sm.value_or(0), .from = watch.from, .slots = std::vector<std::vector<Span>>(slots)},
      room_(watch.most_spans) {}

void SmRecorder::note(int slot, Cycle cycle, WarpState state, int pc, Level level) {
    if (log_.is_full && cycle >= log_.to) return;
    // Before the window, each note replaces the last, which leaves the state in which the window opens.
    const Span span{static_cast<std::uint32_t>(std::max(cycle, log_.from)), static_cast<std::uint32_t>(pc), state,
                    level};
    std::vector<Span>& spans = log_.slots[slot];
    if (!spans.empty() && spans.back().start == span.start) {
        spans.pop_back();
        ++room_;
    }
    const bool goes_on = !spans.empty() && spans.back().state == state && spans.back().pc == span.pc;
    if (goes_on) return;
    spans.push_back(span);
    --room_;
}

void SmRecorder::note_passed_over(Cycle cycle, WarpMask warps) {
    if (warps == 0 || !covers(cycle)) return;
    log_.contested_cycles.push_back(static_cast<std::uint32_t>(cycle));
    log_.passed_over.push_back(warps);
    --room_;
}

void SmRecorder::note_issue(const Issue& issue) {
    if (!covers(issue.cycle)) return;
    log_.issues.push_back(issue);
    if (issue.done == Issue::unknown) ++accesses_in_flight_;
    if (room_ <= 0 && !log_.is_full) {
        log_.is_full = true;
        log_.to = Cycle{issue.cycle} + 1;
    }
}

void SmRecorder::note_completion(const Completion& completion) {
    if (completion.logged_as < 0) return;
    Issue& issue = log_.issues[completion.logged_as];
    issue.left_queue = static_cast<std::uint32_t>(completion.left_queue);
    issue.done = static_cast<std::uint32_t>(std::max(completion.ready, completion.left_queue));
    issue.level = completion.level;
    --accesses_in_flight_;
}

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
    if (!closed_) {
        WarpLog whole = log_;
        log_.steps = {};
        closed_ = std::make_shared<const WarpLog>(std::move(whole));
    }
    return closed_;
}

}  // namespace warpglass
