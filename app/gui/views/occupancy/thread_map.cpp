#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/views/occupancy/panes.h"

namespace warpglass {

QString OccupancyPanes::thread_tip(const LaunchPlan& launch, std::int64_t block, int thread) {
    const Dim3 shape = launch.block();
    const Dim3 at = shape.position_of(thread);
    const Dim3 home = launch.grid.position_of(block);
    QStringList lines{tr("threadIdx %1").arg(position_label(at, shape))};
    lines << (shape.dimensions() == 1 ? tr("Linear ID %1").arg(thread)
                                      : tr("Linear ID %1 + %2 × %3 + %4 × %5 = %6")
                                            .arg(at.x)
                                            .arg(at.y)
                                            .arg(shape.x)
                                            .arg(at.z)
                                            .arg(shape.x * shape.y)
                                            .arg(thread));
    lines << tr("Warp %1, lane %2").arg(thread / warp_size).arg(thread % warp_size);
    for (int axis = 0; axis < shape.dimensions(); ++axis) {
        const auto along = [&](const Dim3& of) { return std::int64_t{std::array{of.x, of.y, of.z}[axis]}; };
        lines << tr("Global %1 = blockIdx %2 × blockDim %3 + threadIdx %4 = %5")
                     .arg(QChar('x' + axis))
                     .arg(along(home))
                     .arg(along(shape))
                     .arg(along(at))
                     .arg(along(home) * along(shape) + along(at));
    }
    return lines.join('\n');
}

void OccupancyPanes::thread_map(Painter& painter, QRectF room, const LaunchPlan& launch, std::int64_t block) {
    const Dim3 shape = launch.block();
    if (shape.count() > 2048) return;
    const auto threads = static_cast<int>(shape.count());
    const int idle = round_up(threads, warp_size) - threads;
    const QString summary = tr("Block %1: %2 threads in %3 warps, each numbered at its first thread.")
                                .arg(block)
                                .arg(shape_label(shape))
                                .arg(launch.occupancy.warps_per_block);
    painter.text(take_top(room, 18, 4), summary, painter.muted(13));
    if (idle > 0) {
        QRectF last = take_bottom(room, 18, 6);
        painter.text(take_left(last, 200), tr("Idle lanes of the last warp: %1").arg(idle),
                     {13, painter.colors.danger});
        const Tiling lanes(last, warp_size, 1);
        for (int lane = 0; lane < warp_size; ++lane) {
            const QRectF cell = lanes.cell(lane, 2);
            painter.box(cell, lane < warp_size - idle ? Look::series(threads / warp_size) : painter.colors.well, 2);
            if (lane >= warp_size - idle) painter.hatch(cell, painter.colors.danger);
        }
    }

    // A flat block is folded into a row per warp, and a deep one is laid out slice by slice.
    const int columns = shape.dimensions() == 1 ? warp_size : shape.x;
    const int rows = shape.dimensions() == 1 ? divide_up(threads, warp_size) : shape.y;
    const Tiling slices(room, shape.z, std::clamp(share(columns, rows), 0.5, 8.0));
    for (int z = 0; z < shape.z; ++z) {
        const QRectF slice = shape.z == 1 ? room : slices.cell(z, 6);
        const double width = std::min(slice.width() / columns, 30.0);
        const Tiling cells(
            QRectF(slice.topLeft(),
                   QSizeF(width * columns,
                          std::min(slice.height(), (shape.dimensions() == 1 ? 34 : std::max(width, 14.0)) * rows))),
            columns, rows);
        const int first = z * shape.x * shape.y;
        for (int i = 0; i < shape.x * shape.y; ++i) {
            const int thread = first + i;
            const QRectF cell = cells.cell(i, std::min(cells.size.width(), cells.size.height()) > 5 ? 1 : 0);
            const QColor color = Look::series(thread / warp_size);
            painter.box(cell, color, 0);
            if (thread % warp_size == 0 && cell.height() > 7 && cell.width() > 11) {
                painter.text(cell, QString::number(thread / warp_size),
                             {std::min(cell.height(), 11.0), Look::text_color_on(color), true, Qt::AlignHCenter});
            }
            painter.spot({cell, [&launch, block, thread](QPointF) { return thread_tip(launch, block, thread); }, {}});
        }
    }
}

}  // namespace warpglass
