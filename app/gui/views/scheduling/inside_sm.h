#pragma once

#include <QCoreApplication>

#include "app/gui/views/scheduling/instruction_text.h"
#include "app/gui/views/scheduling/sm_diagram.h"
#include "app/gui/views/view.h"
#include "core/trace/sm_moment.h"

namespace warpglass {

/// One scheduler's share of an SM as a machine: its warps, its pick, and the instructions on their way.
class InsideSm {
    Q_DECLARE_TR_FUNCTIONS(InsideSm)

public:
    explicit InsideSm(const Stage& stage) : stage_(stage) {}

    void refresh();
    int scheduler() const { return scheduler_ % stage_.run().plan->gpu.arch.schedulers; }
    void show_next_scheduler() { scheduler_ = scheduler() + 1; }
    /// The warp slots of the scheduler on show.
    WarpMask slots() const;

    /// An early cycle in which a warp issues while many others wait for memory. It needs a log.
    Cycle telling_cycle() const;

    // These three need a log that covers the cursor.
    Headline headline() const;
    void draw(Painter& painter);
    void draw_issue_strip(Painter& painter) const;

private:
    const SmLog& log() const { return *stage_.snapshot().sm_log; }
    const Timing& timing() const { return stage_.run().plan->gpu.timing; }
    std::vector<WarpMoment> warps() const;
    bool is_own(const Issue& issue) const { return (slots() & warp_bit(issue.slot)) != 0; }
    /// The cursor, in cycles. It rests on each whole cycle before it glides to the next.
    double gliding_cycle() const;
    QString unit_name(Unit unit) const;

    void draw_wires(Painter& painter, const SmDiagram& diagram, const std::vector<Issue>& flying) const;
    void draw_warp(Painter& painter, const SmDiagram& diagram, QRectF row, int slot);
    void draw_scheduler(Painter& painter, const QRectF& place) const;
    void draw_pipeline(Painter& painter, const SmDiagram& diagram, Unit unit, const std::vector<Issue>& flying) const;
    void draw_queue(Painter& painter, const SmDiagram& diagram, const std::vector<Issue>& flying) const;
    void draw_memory(Painter& painter, const SmDiagram& diagram) const;
    void draw_trips(Painter& painter, const SmDiagram& diagram, const std::vector<Issue>& flying) const;
    void draw_token(Painter& painter, const QRectF& place, const Issue& issue, double radius) const;
    QString token_tip(const Issue& issue) const;

    const Stage& stage_;
    InstructionText instructions_;
    int scheduler_ = 0;
    WarpMask used_slots_ = 0;
    std::vector<Unit> units_;
};

}  // namespace warpglass
