#include "app/gui/views/divergence/graph_pane.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {
namespace {

constexpr double least_level_pitch = 44;
constexpr double most_level_pitch = 96;
constexpr double node_height = 24;
constexpr double most_node_width = 76;
constexpr double side_room = 12;  // for the edges that pass a block by
constexpr double token_size = 22;

QPointF top_of(const QRectF& place) { return {place.center().x(), place.top()}; }
QPointF bottom_of(const QRectF& place) { return {place.center().x(), place.bottom()}; }

/// A running group sits at its block's side, and the others wait above theirs.
QPointF token_centre(const QRectF& place, LaneState state) {
    if (state == LaneState::Running) return place.topRight() + QPointF(-5, -2);
    return place.topLeft() + QPointF(5, -2);
}

void draw_arrowhead(Painter& painter, const QPainterPath& path, const QColor& color) {
    const QPointF tip = path.currentPosition();
    const double heading = QLineF(tip, path.pointAtPercent(0.94)).angle();
    for (const double turn : {-28.0, 28.0})
        painter.line(tip, tip + QLineF::fromPolar(6, heading + turn).p2(), color, 1.5);
}

}  // namespace

GraphPane::Node GraphPane::node_of(const BasicBlock& block) const {
    const ptx::Kernel& kernel = trace_.kernel();
    const Place first = kernel.place_ahead_of(block.first_pc);
    const Place last = kernel.place_of(block.last_pc);
    Node node{.label = QString::number(first.line)};
    if (last.file == first.file && last.line > first.line) node.label += QString("–%1").arg(last.line);
    node.tip = tr("From %1\nInstructions that run one after another: %2")
                   .arg(Terms::line(kernel, block.first_pc))
                   .arg(block.last_pc - block.first_pc + 1);
    return node;
}

void GraphPane::refresh() {
    if (!trace_.exists() || laid_out_ == stage_.snapshot().warp_log) return;
    laid_out_ = stage_.snapshot().warp_log;
    blocks_ = control_graph(trace_.kernel(), trace_.log());
    nodes_.clear();
    blocks_at_depth_.assign(std::ranges::max(blocks_, {}, &BasicBlock::depth).depth + 1, 0);
    for (const BasicBlock& block : blocks_) {
        nodes_.push_back(node_of(block));
        nodes_.back().column = blocks_at_depth_[block.depth];
        ++blocks_at_depth_[block.depth];
    }
    const std::vector<WarpStep>& steps = trace_.log().steps;
    for (int i = count_of(steps) - 1; i >= 0; --i) nodes_[block_holding(blocks_, steps[i].pc)].first_step = i;
}

int GraphPane::block_before(LaneMask lanes) const {
    if (trace_.step_index() == 0) return -1;
    for (const LaneGroup& group : lane_groups(trace_.log().steps[trace_.step_index() - 1])) {
        if ((group.lanes & lanes) != 0) return block_holding(blocks_, group.pc);
    }
    return -1;
}

double GraphPane::running_depth() const {
    const int index = trace_.step_index();
    const auto depth_at = [&](int step) { return blocks_[block_holding(blocks_, trace_.log().steps[step].pc)].depth; };
    return std::lerp(depth_at(std::max(index - 1, 0)), depth_at(index), eased(stage_.progress() * 2));
}

std::vector<QRectF> GraphPane::lay_out(const QRectF& area) const {
    const int depths = count_of(blocks_at_depth_);
    const double pitch = std::clamp(area.height() / depths, least_level_pitch, most_level_pitch);
    const double spare = std::max(0.0, depths * pitch - area.height());
    const double scrolled = std::clamp((running_depth() + 0.5) * pitch - area.height() / 2, 0.0, spare);
    const double width = area.width() - 2 * side_room;
    std::vector<QRectF> places;
    for (int i = 0; i < count_of(blocks_); ++i) {
        const double room = width / blocks_at_depth_[blocks_[i].depth];
        const QPointF centre(area.left() + side_room + (nodes_[i].column + 0.5) * room,
                             area.top() + (blocks_[i].depth + 0.5) * pitch - scrolled);
        const QSizeF size(std::min(most_node_width, room * 0.84), node_height);
        places.emplace_back(centre - QPointF(size.width(), size.height()) / 2, size);
    }
    return places;
}

void GraphPane::draw_edge(Painter& painter, const std::vector<QRectF>& places, int from, int to) const {
    const QRectF& source = places[from];
    const QRectF& target = places[to];
    const int drop = blocks_[to].depth - blocks_[from].depth;
    QPainterPath path;
    if (drop == 1) {
        const double middle = (source.bottom() + target.top()) / 2;
        path.moveTo(bottom_of(source));
        path.cubicTo({source.center().x(), middle}, {target.center().x(), middle}, top_of(target));
    } else if (drop > 1) {
        // A jump ahead passes on the right, and a loop goes back on the left.
        const double side = painter.area.right() + side_room / 2;
        path.moveTo(source.right(), source.center().y());
        path.cubicTo({side, source.bottom()}, {side, target.top()}, {target.right(), target.center().y()});
    } else {
        const double side = std::max(painter.area.left() - side_room / 2, std::min(source.left(), target.left()) - 40);
        path.moveTo(source.left(), source.center().y() + 5);
        path.cubicTo({side, source.bottom() + 10}, {side, target.top() - 10}, {target.left(), target.center().y() - 5});
    }
    if (!path.controlPointRect().adjusted(-1, 0, 1, 0).intersects(painter.area)) return;
    const bool may_be_taken = nodes_[from].first_step >= 0 && nodes_[to].first_step >= 0;
    const QColor color = may_be_taken ? painter.colors.muted : painter.colors.line;
    painter.stroke(path, color, 1.5);
    draw_arrowhead(painter, path, color);
}

void GraphPane::draw_node(Painter& painter, const QRectF& place, int block) const {
    const Node& node = nodes_[block];
    const bool is_running = block == block_holding(blocks_, trace_.step().pc);
    const bool is_ever_run = node.first_step >= 0;
    QColor fill = is_ever_run ? painter.colors.well : painter.colors.page;
    if (is_running) fill = painter.colors.lit;
    painter.box(place, fill, 5, is_ever_run ? painter.colors.muted : painter.colors.line);
    const TextStyle style{12, is_ever_run ? painter.colors.text : painter.colors.muted, is_running, Qt::AlignHCenter};
    if (Painter::width_of(node.label, style) < place.width()) painter.text(place, node.label, style);
    if (!is_ever_run) return painter.explain(place, node.tip + '\n' + tr("This warp never goes here."));
    painter.spot({place, [tip = node.tip](QPointF) { return tip; },
                  [this, step = node.first_step](QPointF) { stage_.seek(step + 1); }});
}

void GraphPane::draw_tokens(Painter& painter, const std::vector<QRectF>& places) const {
    std::vector<LaneGroup> groups = lane_groups(trace_.step());
    std::ranges::reverse(groups);  // the running one lies on top
    for (const LaneGroup& group : groups) {
        const int block = block_holding(blocks_, group.pc);
        if (block < 0) continue;
        QPointF centre = token_centre(places[block], group.state);
        const int before = block_before(group.lanes);
        if (before >= 0 && before != block) {
            const QPointF from = token_centre(places[before], LaneState::Running);
            centre = from + (centre - from) * eased(stage_.progress() * 2);
        }
        if (!painter.area.contains(centre)) continue;
        const QRectF token(centre - QPointF(token_size, token_size) / 2, QSizeF(token_size, token_size));
        const int lanes = std::popcount(group.lanes);
        const bool is_running = group.state == LaneState::Running;
        painter.dot(centre, token_size / 2 + 2, is_running ? painter.colors.text : painter.colors.page);
        painter.chip(token, trace_.color_of(group.lanes), QString::number(lanes), token_size / 2, 11);
        painter.explain(token, is_running ? tr("Lanes running: %1").arg(lanes) : tr("Lanes waiting: %1").arg(lanes));
    }
}

void GraphPane::draw(Painter& painter) const {
    const std::vector<QRectF> places = lay_out(painter.area);
    for (int from = 0; from < count_of(blocks_); ++from) {
        for (const int to : blocks_[from].successors) draw_edge(painter, places, from, to);
    }
    for (int block = 0; block < count_of(blocks_); ++block) {
        if (painter.area.intersects(places[block])) draw_node(painter, places[block], block);
    }
    draw_tokens(painter, places);
}

}  // namespace warpglass
