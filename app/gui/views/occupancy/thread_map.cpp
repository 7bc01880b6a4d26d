#include "app/gui/views/occupancy/thread_map.h"

#include <algorithm>

#include "app/common/qt_text.h"

namespace warpglass {
namespace {

constexpr int most_threads_drawn = 2048;

/// A flat block is folded into a row per warp, and a deep one is laid out slice by slice.
std::vector<Tiling> slices_of(Dim3 shape, const QRectF& room) {
    const bool is_flat = shape.dimensions() == 1;
    const int columns = is_flat ? warp_size : shape.x;
    const int rows = is_flat ? divide_up(shape.x, warp_size) : shape.y;
    const Tiling places(room, shape.z, std::clamp(share(columns, rows), 0.5, 8.0));
    std::vector<Tiling> slices;
    for (int z = 0; z < shape.z; ++z) {
        const QRectF place = shape.z == 1 ? room : places.cell(z, 6);
        const double cell_width = std::min(place.width() / columns, 30.0);
        const double cell_height = is_flat ? 34 : std::max(cell_width, 14.0);
        const QSizeF size(cell_width * columns, std::min(place.height(), cell_height * rows));
        slices.emplace_back(QRectF(place.topLeft(), size), columns, rows);
    }
    return slices;
}

}  // namespace

QString ThreadMap::thread_tip(Dim3 grid, Dim3 shape, std::int64_t block, int thread, int block_lane) {
    const Dim3 at = shape.position_of(thread);
    const Dim3 home = grid.position_of(block);
    QStringList lines{tr("threadIdx %1").arg(position_label(at, shape))};
    if (shape.dimensions() == 1) {
        lines << tr("Linear ID %1").arg(thread);
    } else {
        lines << tr("Linear ID %1 + %2 × %3 + %4 × %5 = %6")
                     .arg(at.x)
                     .arg(at.y)
                     .arg(shape.x)
                     .arg(at.z)
                     .arg(shape.x * shape.y)
                     .arg(thread);
    }
    lines << tr("Warp %1, lane %2").arg(block_lane / warp_size).arg(block_lane % warp_size);
    const auto add_sum = [&](QChar axis, std::int64_t block_index, int block_size, int thread_index) {
        lines << tr("Global %1 = blockIdx %2 × blockDim %3 + threadIdx %4 = %5")
                     .arg(axis)
                     .arg(block_index)
                     .arg(block_size)
                     .arg(thread_index)
                     .arg(block_index * block_size + thread_index);
    };
    add_sum('x', home.x, shape.x, at.x);
    if (shape.dimensions() >= 2) add_sum('y', home.y, shape.y, at.y);
    if (shape.dimensions() == 3) add_sum('z', home.z, shape.z, at.z);
    return lines.join('\n');
}

void ThreadMap::draw() {
    const Dim3 shape = launch_.block();
    if (shape.count() > most_threads_drawn) return;
    QRectF room = painter_.area;
    QString summary = tr("Block %1: %2 threads in %3 warps, each numbered at its first thread.")
                          .arg(block_)
                          .arg(shape_label(shape))
                          .arg(launch_.occupancy.warps_per_block);
    if (is_made_up_) summary += ' ' + tr("The shape is made up.");
    painter_.text(take_top(room, 18, 4), summary, painter_.muted(13));
    const auto threads = static_cast<int>(shape.count());
    const int idle_lanes = round_up(threads, warp_size) - threads;
    if (idle_lanes > 0) draw_last_warp(take_bottom(room, 18, 6), idle_lanes);

    const std::vector<Tiling> slices = slices_of(shape, room);
    const std::vector<int> block_lanes = lanes_of_threads();
    for (int z = 0; z < shape.z; ++z) draw_slice(slices[z], z, block_lanes);
}

std::vector<int> ThreadMap::lanes_of_threads() const {
    std::vector<int> block_lanes(launch_.block().count());
    for (int lane = 0; lane < count_of(block_lanes); ++lane) block_lanes[launch_.thread_in(lane)] = lane;
    return block_lanes;
}

void ThreadMap::draw_last_warp(QRectF row, int idle_lanes) {
    painter_.text(take_left(row, 200), tr("Idle lanes of the last warp: %1").arg(idle_lanes),
                  {13, painter_.colors.danger});
    const Tiling lanes(row, warp_size, 1);
    for (int lane = 0; lane < warp_size; ++lane) {
        const QRectF cell = lanes.cell(lane, 2);
        if (lane < warp_size - idle_lanes) {
            painter_.box(cell, Look::series(launch_.occupancy.warps_per_block - 1), 2);
        } else {
            painter_.box(cell, painter_.colors.well, 2);
            painter_.hatch(cell, painter_.colors.danger);
        }
    }
}

void ThreadMap::draw_slice(const Tiling& cells, int z, const std::vector<int>& block_lanes) {
    const Dim3 shape = launch_.block();
    const double gap = std::min(cells.size.width(), cells.size.height()) > 5 ? 1 : 0;
    for (int i = 0; i < shape.x * shape.y; ++i) {
        const int thread = z * shape.x * shape.y + i;
        const int lane = block_lanes[thread];
        const int warp = lane / warp_size;
        const QRectF cell = cells.cell(i, gap);
        const QString label = lane % warp_size == 0 ? QString::number(warp) : QString();
        painter_.chip(cell, Look::series(warp), label, 0, std::clamp(cell.height(), 7.0, 11.0));
        const auto tip = [grid = launch_.grid, shape, block = block_, thread, lane](QPointF) {
            return thread_tip(grid, shape, block, thread, lane);
        };
        painter_.spot({cell, tip, {}});
    }
}

}  // namespace warpglass
