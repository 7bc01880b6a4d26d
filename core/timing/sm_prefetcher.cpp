#include "core/timing/sm_prefetcher.h"

#include <bit>

#include "core/support/processor.h"

namespace warpglass {

void SmPrefetcher::begin(Cycle now, Cycle end, WarpMask starting) {
    stage_ = Stage::Calendar;
    now_ = now;
    end_ = end;
    without_row_ = starting;
}

void SmPrefetcher::step() {
    switch (stage_) {
        case Stage::Calendar:
            load_store_.prefetch_calendar(now_, end_);
            stage_ = Stage::Replies;
            break;
        case Stage::Replies:
            load_store_.collect_answers(now_);
            load_store_.prefetch_replies(end_);
            stage_ = Stage::Mshrs;
            break;
        case Stage::Mshrs:
            load_store_.prefetch_mshrs(end_);
            stage_ = Stage::Requests;
            break;
        case Stage::Requests:
            without_row_ |= warps_.likely_to_issue(load_store_.prefetch_requests());
            without_state_ = without_row_;
            stage_ = Stage::MergedRequests;
            break;
        case Stage::MergedRequests:
            load_store_.prefetch_merged_requests();
            stage_ = Stage::Warps;
            break;
        case Stage::Warps: fetch_a_warp(); break;
        case Stage::Done: break;
    }
}

void SmPrefetcher::fetch_a_warp() {
    // A row must have arrived before it can say where the rest of its warp lies.
    constexpr int rows_ahead = 4;
    while (without_row_ != 0 && std::popcount(without_state_ & ~without_row_) < rows_ahead) {
        warps_.visit_row(std::countr_zero(without_row_), prefetch);
        without_row_ &= without_row_ - 1;
    }
    if (without_state_ == 0) {
        stage_ = Stage::Done;
        return;
    }
    warps_.visit_state(std::countr_zero(without_state_), prefetch);
    without_state_ &= without_state_ - 1;
}

void SmPrefetcher::finish() {
    while (stage_ != Stage::Warps && stage_ != Stage::Done) step();
    for (const int slot : Bits(without_row_)) warps_.visit_row(slot, preload);
    for (const int slot : Bits(without_state_)) warps_.visit_state(slot, preload);
    stage_ = Stage::Done;
}

}  // namespace warpglass
