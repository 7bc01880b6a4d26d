#pragma once

#include <QCoreApplication>

#include "app/gui/views/divergence/warp_trace.h"
#include "core/trace/control_graph.h"

namespace warpglass {

/// The control-flow graph, with the warp's lane groups as tokens that part at a branch and wait at the join.
class GraphPane {
    Q_DECLARE_TR_FUNCTIONS(GraphPane)

public:
    GraphPane(const Stage& stage, const WarpTrace& trace) : stage_(stage), trace_(trace) {}

    void refresh();
    void draw(Painter& painter) const;

private:
    struct Node {
        QString label;
        QString tip;
        int column = 0;
        int first_step = -1;  ///< At which the warp enters it; -1 if it never does.
    };

    Node node_of(const BasicBlock& block) const;
    /// Where each block lies. A graph that is too tall scrolls, so that the running lanes stay in sight.
    std::vector<QRectF> lay_out(const QRectF& area) const;
    /// The depth at which the running lanes are drawn, with a fraction while they move.
    double running_depth() const;
    void draw_edge(Painter& painter, const std::vector<QRectF>& places, int from, int to) const;
    void draw_node(Painter& painter, const QRectF& place, int block) const;
    void draw_tokens(Painter& painter, const std::vector<QRectF>& places) const;
    /// The block in which one of these lanes stood a step ago; -1 for none.
    int block_before(LaneMask lanes) const;

    const Stage& stage_;
    const WarpTrace& trace_;
    std::shared_ptr<const WarpLog> laid_out_;
    std::vector<BasicBlock> blocks_;
    std::vector<Node> nodes_;
    std::vector<int> blocks_at_depth_;
};

}  // namespace warpglass
