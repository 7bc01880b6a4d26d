#include "app/gui/views/program/line_profile.h"

#include <algorithm>
#include <numeric>

#include "app/common/qt_text.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {
namespace {

constexpr double least_shown_share = 0.005;

std::int64_t cycles_of(const LineSummary& line) {
    return std::accumulate(line.warp_cycles.values.begin(), line.warp_cycles.values.end(), std::int64_t{0});
}

}  // namespace

LineProfile::LineProfile(const Run& run, int launch, std::span<const AccessCost> costs)
    : lines_(summarize_lines(run, launch)), costs_(costs.begin(), costs.end()) {
    costs_.resize(lines_.size());
    for (LineSummary& line : lines_) {
        // A young warp may wait long for its turn at the first instruction, which is no cost of that line.
        line.warp_cycles[WarpState::Eligible] = 0;
        all_cycles_ += cycles_of(line);
    }
}

double LineProfile::share_of(const LineSummary& line) const { return share(cycles_of(line), all_cycles_); }

const LineSummary* LineProfile::costliest() const {
    return all_cycles_ == 0 ? nullptr : &*std::ranges::max_element(lines_, {}, cycles_of);
}

std::vector<WarpState> LineProfile::notable_states() const {
    std::vector<WarpState> states;
    for (const WarpState state : every<WarpState>()) {
        const auto shows = [&](const LineSummary& line) {
            return share(line.warp_cycles[state], all_cycles_) >= least_shown_share;
        };
        if (std::ranges::any_of(lines_, shows)) states.push_back(state);
    }
    return states;
}

QString LineProfile::tip(int index) const {
    const LineSummary& line = lines_[index];
    const AccessCost& cost = costs_[index];
    QStringList reasons;
    for (const WarpState state : every<WarpState>()) {
        const double part = share(line.warp_cycles[state], cycles_of(line));
        if (part >= least_shown_share) reasons << Terms::name(state) + ' ' + percent(part);
    }
    QStringList rows{tr("%1 of the warps' cycles, not counting their waits for a turn").arg(percent(share_of(line))),
                     reasons.join(", "), tr("Instructions executed: %1").arg(grouped(line.issues))};
    if (cost.global_requests > 0) {
        rows << tr("Sectors per request: %1 (ideal %2)")
                    .arg(brief(share(cost.sectors, cost.global_requests)),
                         brief(share(cost.ideal_sectors, cost.global_requests)));
    }
    if (cost.shared_requests > 0) {
        rows << tr("Bank passes (wavefronts) per request: %1 (ideal %2)")
                    .arg(brief(share(cost.bank_passes, cost.shared_requests)),
                         brief(share(cost.ideal_bank_passes, cost.shared_requests)));
    }
    if (line.divergent_warps > 0) {
        rows << tr("Divergent in %1 of %2 warps, with %3 of the lanes active")
                    .arg(grouped(line.divergent_warps), grouped(line.warps), percent(line.warp_efficiency));
    }
    return rows.join('\n');
}

std::map<int, LineNote> LineProfile::notes_for(const std::string& file, const Look& look) const {
    std::map<int, LineNote> notes;
    if (costliest() == nullptr) return notes;
    const std::int64_t longest = cycles_of(*costliest());
    for (int index = 0; index < count_of(lines_); ++index) {
        const LineSummary& line = lines_[index];
        if (line.place.file != file || line.issues == 0) continue;
        LineNote& note = notes[line.place.line];
        note.tip = tip(index);
        if (share_of(line) >= least_shown_share) note.figures = brief(100 * share_of(line), 0) + '%';
        for (const WarpState state : every<WarpState>())
            note.bar.push_back({share(line.warp_cycles[state], longest), look.state(state)});
    }
    return notes;
}

}  // namespace warpglass
