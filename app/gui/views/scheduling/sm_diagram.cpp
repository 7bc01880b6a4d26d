#include "app/gui/views/scheduling/sm_diagram.h"

#include <algorithm>
#include <cmath>

#include "app/gui/widgets/painter.h"

namespace warpglass {
namespace {

constexpr double label_height = 20;
constexpr double least_row_pitch = 17;
constexpr double most_row_pitch = 46;
constexpr double place_gap = 3;

// Shares of the width.
constexpr double list_share = 0.345;
constexpr double scheduler_share = 0.115;
constexpr double unit_share = 0.2;
constexpr double memory_share = 0.19;

}  // namespace

SmDiagram::SmDiagram(const QRectF& area, int warps, std::vector<Unit> units) : units_(std::move(units)) {
    const double width = area.width();
    const double gap = width * (1 - list_share - scheduler_share - unit_share - memory_share) / 3;
    QRectF room = area.adjusted(1, label_height, -1, -2);
    list = take_left(room, width * list_share, gap);
    const QRectF scheduler_column = take_left(room, width * scheduler_share, gap);
    unit_column_ = take_left(room, width * unit_share, gap).adjusted(0, label_height + 8, 0, -label_height);
    wake_y = area.top() + label_height;

    const double scheduler_height = std::min(84.0, room.height());
    scheduler = {scheduler_column.left(), list.center().y() - scheduler_height / 2, scheduler_column.width(),
                 scheduler_height};

    const int most_rows = std::max(1, static_cast<int>(list.height() / least_row_pitch));
    columns_ = divide_up(std::max(warps, 1), most_rows);
    rows_ = divide_up(std::max(warps, 1), columns_);

    QRectF memory = room.adjusted(0, -label_height + 4, 0, -label_height);
    const double box_height = std::min(50.0, memory.height() / 5.5);
    dram = take_top(memory, box_height);
    l1 = take_bottom(memory, box_height);
    l2 = {memory.left(), memory.center().y() - box_height / 2, memory.width(), box_height};
    request_x = memory.left() + memory.width() * 0.28;
    data_x = memory.left() + memory.width() * 0.72;
}

QRectF SmDiagram::warp_row(int index) const {
    const double pitch = std::min(most_row_pitch, list.height() / rows_);
    const double gap = pitch > 26 ? 6 : 2;
    const double width = (list.width() + gap) / columns_;
    const int column = index / rows_;
    const double top = list.center().y() - pitch * rows_ / 2;
    return {list.left() + column * width, top + index % rows_ * pitch + gap / 2, width - gap, pitch - gap};
}

QRectF SmDiagram::pipeline(Unit unit) const {
    const auto index = static_cast<int>(std::ranges::find(units_, unit) - units_.begin());
    const double height = std::min(38.0, unit_column_.height() / count_of(units_) / 2);
    // The last one, the load/store queue, lies level with the L1.
    const double last_top = l1.center().y() - height / 2;
    const double top = std::lerp(unit_column_.top(), last_top, share(index, count_of(units_) - 1));
    return {unit_column_.left(), top, unit_column_.width(), height};
}

QRectF SmDiagram::pipeline_place(Unit unit, int places, double part) const {
    const QRectF whole = pipeline(unit);
    const double pitch = (whole.width() + place_gap) / places;
    return {whole.left() + part * (places - 1) * pitch, whole.top(), pitch - place_gap, whole.height()};
}

int SmDiagram::queue_places() const { return std::clamp(static_cast<int>(unit_column_.width() / 32), 2, 6); }

QRectF SmDiagram::queue_place(int index) const {
    return pipeline_place(Unit::LoadStore, queue_places(), 1 - share(index, queue_places() - 1));
}

std::optional<QPointF> SmDiagram::trip_point(Level level, double part) const {
    struct Leg {
        double x;
        double from;
        double to;
    };
    const Leg to_l2{request_x, l1.top(), l2.bottom()};
    const Leg from_l2{data_x, l2.bottom(), l1.top()};
    std::vector<Leg> legs;
    switch (level) {
        case Level::L2:
        case Level::Stores: legs = {to_l2, from_l2}; break;
        case Level::Dram:
            legs = {to_l2, {request_x, l2.top(), dram.bottom()}, {data_x, dram.bottom(), l2.top()}, from_l2};
            break;
        case Level::None:
        case Level::Shared:
        case Level::L1: return std::nullopt;
    }
    const double along = std::clamp(part, 0.0, 0.9999) * count_of(legs);
    const Leg& leg = legs[static_cast<int>(along)];
    return QPointF(leg.x, std::lerp(leg.from, leg.to, along - std::floor(along)));
}

}  // namespace warpglass
