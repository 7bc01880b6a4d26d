#pragma once

#include <vector>

#include "app/gui/views/view.h"
#include "core/occupancy/advice.h"
#include "core/trace/queries.h"

namespace warpglass {

/// A block on an SM, as far as it has arrived or left.
struct ResidentBlock {
    const LaunchPlan* launch = nullptr;
    int id = 0;
    int block_slot = 0;
    WarpMask slots = 0;
    double presence = 1;
    bool is_arriving = false;
    bool is_paused = false;
    bool is_urgent = false;

    QColor color() const { return is_urgent ? Look::urgent_block(block_slot) : Look::block(block_slot); }
    /// An urgent block's number has a mark, so that colour is not the only sign.
    QString label() const { return QString::number(id) + (is_urgent ? "!" : ""); }
};

/// Which blocks are where at the cursor.
class Fill {
public:
    explicit Fill(const Stage& stage) : stage_(stage) {}

    void refresh();
    /// With no run to read, or a slider in the hand, the SMs are shown as the first wave fills them.
    bool is_still() const;
    const Plan& plan() const { return is_still() ? *stage_.planned().plan : *stage_.run().plan; }
    const Launch& settings() const { return plan().scenario.launches[stage_.launch_in(plan())]; }
    const LaunchPlan& launch() const { return plan().launches[stage_.launch_in(plan())]; }
    int sm() const { return std::min(stage_.snapshot().sm, plan().gpu.timing.sms - 1); }
    const Timeline& timeline() const { return timeline_; }
    const std::vector<BlockEvent>& events() const { return events_; }

    std::vector<ResidentBlock> residents(int sm) const;
    /// 1 while these leave their SM no room for another block. It falls to 0 as soon as one begins to leave.
    double fullness(const std::vector<ResidentBlock>& residents) const;
    std::int64_t blocks_started() const;
    Waves waves() const;

private:
    ResidentBlock resident(int block) const;
    std::vector<ResidentBlock> first_wave(int sm) const;
    std::vector<ResidentBlock> on_shown_sm() const;

    const Stage& stage_;
    std::vector<BlockEvent> events_;  ///< Of the shown SM: one step each.
    Timeline timeline_;
};

}  // namespace warpglass
