#pragma once

#include <QCoreApplication>

#include "app/gui/views/equalizer/policy_text.h"
#include "app/gui/views/view.h"

namespace warpglass {

// An epoch's stages, as steps of the timeline.
inline constexpr int counting_stage = 0;
inline constexpr int deciding_stage = 1;
inline constexpr int adjusting_stage = 2;
inline constexpr int voting_stage = 3;
inline constexpr int outcome_stage = 4;
inline constexpr int stages_per_epoch = 5;

/// The policy's loop for one epoch, as five stages that light in turn.
class LoopPane {
    Q_DECLARE_TR_FUNCTIONS(LoopPane)

public:
    explicit LoopPane(const Stage& stage) : stage_(stage) {}

    /// The epochs that ended in a decision, and whose SMs were recorded.
    int epoch_count() const;
    int epoch_index() const { return std::clamp(stage_.step() / stages_per_epoch, 0, epoch_count() - 1); }
    int lit_stage() const {
        return std::clamp(stage_.step() - epoch_index() * stages_per_epoch, 0, stages_per_epoch - 1);
    }
    const Epoch& epoch() const { return stage_.run().epochs[epoch_index()]; }
    const SmEpoch& sm() const { return epoch().sms[stage_.snapshot().sm]; }
    int paused_blocks() const;
    /// Why a clock does not run slow as voted. Empty if it does, or before the vote.
    QString overruling() const;

    void draw(Painter& painter) const;

private:
    struct RuleLine {
        QString text;
        bool has_fired = false;
    };

    const Scenario& scenario() const { return stage_.run().plan->scenario; }
    /// How far a stage has got in this epoch, from 0 to 1.
    double progress_of(int stage) const;
    Cycle shown_cycle() const { return progress_of(adjusting_stage) > 0.5 ? epoch().end : epoch().end - 1; }
    std::vector<RuleLine> rule_lines() const;
    QString target_remark() const;
    bool is_too_busy(Clock clock) const;
    QString tally(Clock clock, const std::vector<int>& pushes) const;
    QString outcome() const;

    void draw_frame(Painter& painter, const QRectF& place, int stage, double radius) const;
    /// Returns the room under the title.
    QRectF draw_card(Painter& painter, const QRectF& place, int stage, const QString& title) const;
    void draw_counters(Painter& painter, QRectF room) const;
    void draw_decision(Painter& painter, QRectF room) const;
    void draw_blocks(Painter& painter, QRectF room) const;
    void draw_votes(Painter& painter, QRectF room) const;
    void draw_vote_on(Painter& painter, QRectF room, Clock clock) const;

    const Stage& stage_;
};

}  // namespace warpglass
