#pragma once

#include <QCoreApplication>

#include "app/gui/views/view.h"

namespace warpglass {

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
    const SmEpoch& sm() const { return epoch().sms[stage_.runner.sm()]; }
    int paused_blocks() const;

    void draw(Painter& painter) const;

private:
    const Scenario& scenario() const { return stage_.run().plan->scenario; }
    /// How far a stage has got in this epoch, from 0 to 1.
    double progress_of(int stage) const {
        return stage == lit_stage() ? eased(stage_.progress() * 2) : static_cast<double>(stage < lit_stage());
    }
    Cycle shown_cycle() const { return progress_of(2) > 0.5 ? epoch().end : epoch().end - 1; }
    void counters(Painter& painter, QRectF room) const;
    void decision(Painter& painter, QRectF room) const;
    void blocks(Painter& painter, QRectF room) const;
    void votes(Painter& painter, QRectF room) const;
    QString outcome() const;

    const Stage& stage_;
};

}  // namespace warpglass
