#include "app/gui/views/memory/data_pictures.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "app/common/qt_text.h"
#include "app/gui/views/access_picture.h"
#include "app/gui/views/memory/memory_text.h"

namespace warpglass {
namespace {

constexpr std::int64_t most_samples_a_side = 128;
constexpr double least_sheet_width = 130;
constexpr double sheet_gap = 18;
constexpr double largest_cell = 18;
constexpr double least_lit_size = 3;

class ValueRange {
public:
    void include(double value) {
        if (!std::isfinite(value)) return;
        least_ = std::min(least_, value);
        most_ = std::max(most_, value);
    }
    /// From 0 to 1, or `when_flat` where all values are the same.
    double level(double value, double when_flat) const {
        const double level = (value - least_) / (most_ - least_);
        return std::isfinite(level) ? std::clamp(level, 0.0, 1.0) : when_flat;
    }

private:
    double least_ = std::numeric_limits<double>::max();
    double most_ = std::numeric_limits<double>::lowest();
};

/// Shades from a low value to a high one, mixed once for a whole picture.
class Ramp {
public:
    Ramp(const QColor& low, const QColor& high) {
        for (int i = 0; i < count_of(shades_); ++i) shades_[i] = mixed(low, high, share(i, shades_.size() - 1)).rgb();
    }
    QRgb at(double level) const { return shades_[static_cast<int>(level * (count_of(shades_) - 1))]; }

private:
    std::array<QRgb, 48> shades_{};
};

/// Each bank has a hue of its own, and a column too.
QRgb bank_shade(const Colors& colors, int bank, const CellState& cell, double level) {
    const QColor hue = QColor::fromHsvF(static_cast<float>(share(bank, shared_banks)), 0.5F, 0.8F);
    return mixed(colors.page, hue, cell.is_written ? 0.5 + 0.5 * level : 0.14).rgb();
}

/// The largest rectangle at the top left of `room` with about square cells. A very long side is squeezed.
QRectF fitted(const QRectF& room, const SheetWindow& window) {
    const auto columns = static_cast<double>(window.columns);
    const auto rows = static_cast<double>(window.rows);
    const double side = std::min({room.width() / columns, room.height() / rows, largest_cell});
    const double least_side = std::min({room.width(), room.height(), 60.0});
    const QSizeF size(std::max(side * columns, std::min(least_side, columns * 6)),
                      std::max(side * rows, std::min(least_side, rows * 14)));
    return {room.topLeft(), size};
}

}  // namespace

QRectF DataPictures::Frame::cell(std::int64_t index) const {
    const std::int64_t row = index / window.row_length - window.top;
    const std::int64_t column = index % window.row_length - window.left;
    if (index < 0 || row < 0 || row >= window.rows || column < 0 || column >= window.columns) return {};
    const QSizeF size(share(place.width(), window.columns), share(place.height(), window.rows));
    const QPointF offset(static_cast<double>(column) * size.width(), static_cast<double>(row) * size.height());
    return {place.topLeft() + offset, size.expandedTo({least_lit_size, least_lit_size})};
}

std::int64_t DataPictures::Frame::index_at(QPointF point) const {
    const auto along = [](double part, std::int64_t count) {
        return std::clamp<std::int64_t>(static_cast<std::int64_t>(part * static_cast<double>(count)), 0, count - 1);
    };
    const QPointF offset = point - place.topLeft();
    return window.index_at(along(share(offset.y(), place.height()), window.rows),
                           along(share(offset.x(), place.width()), window.columns));
}

void DataPictures::show_map(const DataMap* map) {
    sheets_.clear();
    if (map != nullptr && trace_.exists()) sheets_ = sheets_of(*map, *stage_.run().plan, trace_.log());
}

int DataPictures::access_to(const DataSheet& sheet) const {
    for (int i = trace_.index(); i >= 0; --i) {
        if (sheet.holds(*trace_.at(i).access)) return i;
    }
    int next = trace_.index();
    while (next + 1 < trace_.count() && !sheet.holds(*trace_.at(next).access)) ++next;
    return next;
}

QImage DataPictures::picture(const DataSheet& sheet, const SheetWindow& window) const {
    const auto rows = static_cast<int>(std::min(window.rows, most_samples_a_side));
    const auto columns = static_cast<int>(std::min(window.columns, most_samples_a_side));
    const auto index_at = [&](int row, int column) {
        return window.index_at(row * window.rows / rows, column * window.columns / columns);
    };
    // Written cells are shaded against what they all come to, so that a shade stays as the picture fills.
    ValueRange at_start;
    ValueRange at_end;
    for (int i = 0; i < rows * columns; ++i) {
        const std::int64_t index = index_at(i / columns, i % columns);
        if (index >= sheet.count()) continue;
        at_start.include(sheet.cell(index, -1).value);
        const CellState last = sheet.cell(index, never);
        if (last.is_written) at_end.include(last.value);
    }

    const Colors& colors = stage_.look.colors();
    const Ramp given(mixed(colors.well, colors.line, 0.35), mixed(colors.well, colors.muted, 0.85));
    const QColor green = stage_.look.state(WarpState::Issued);
    const Ramp written(mixed(colors.page, green, 0.3), green);
    QImage image(columns, rows, QImage::Format_RGB32);
    image.fill(colors.page);
    for (int row = 0; row < rows; ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0; column < columns && index_at(row, column) < sheet.count(); ++column) {
            const CellState cell = sheet.cell(index_at(row, column), stage_.now());
            if (sheet.buffer() == nullptr) {
                pixels[column] = bank_shade(colors, column, cell, at_end.level(cell.value, 0.6));
            } else if (cell.is_written) {
                pixels[column] = written.at(at_end.level(cell.value, 0.6));
            } else {
                pixels[column] = given.at(at_start.level(cell.value, 0));
            }
        }
    }
    return image;
}

void DataPictures::draw_grid(Painter& painter, const Frame& frame) {
    const QRectF& place = frame.place;
    if (share(place.width(), frame.window.columns) < 4 || share(place.height(), frame.window.rows) < 4) return;
    const QColor color = with_alpha(painter.colors.page, 0.6);
    for (int column = 1; column < frame.window.columns; ++column)
        painter.box(
            {place.left() + place.width() * share(column, frame.window.columns), place.top(), 1, place.height()}, color,
            0);
    for (int row = 1; row < frame.window.rows; ++row)
        painter.box({place.left(), place.top() + place.height() * share(row, frame.window.rows), place.width(), 1},
                    color, 0);
}

void DataPictures::draw_access(Painter& painter, const DataSheet& sheet, const Frame& frame, const Access& access) {
    const auto light = [&](std::uint64_t address, int bytes, const QColor& color) {
        for (std::int64_t index = sheet.cell_of(address); index <= sheet.cell_of(address + bytes - 1); ++index) {
            const QRectF cell = frame.cell(index);
            if (!cell.isEmpty()) painter.box(cell, color, 0);
        }
    };
    if (sheet.buffer() != nullptr) {
        for (const SectorUse& sector : sector_shape(access).sectors)
            light(sector.address, sector_bytes, waste_color(painter.look));
    }
    const QColor lit = sheet.buffer() != nullptr ? painter.colors.accent : painter.colors.text;
    for (const int lane : Bits(access.lanes)) light(access.addresses[lane], access.bytes, lit);
}

QString DataPictures::extent(const DataSheet& sheet, const SheetWindow& window) const {
    if (sheet.buffer() == nullptr) return tr("a column is a bank");
    const SheetWindow whole = sheet.whole();
    const bool is_part = window.rows * window.columns < sheet.count();
    QString size = grouped(sheet.count());
    if (sheet.is_matrix()) size = QString("%1×%2").arg(whole.columns).arg(whole.rows);
    if (is_part) return tr("%1×%2 of %3 cells").arg(window.columns).arg(window.rows).arg(size);
    return sheet.count() < sheet.buffer()->count ? tr("the first %1 cells").arg(size) : tr("all %1 cells").arg(size);
}

void DataPictures::follow_writer(const DataSheet& sheet, std::int64_t index) const {
    WarpId warp = trace_.log().id;
    if (sheet.buffer() == nullptr) {
        const SharedWrite* write = sheet.shared_write(index, stage_.now());
        if (write != nullptr) warp.warp = write->thread / warp_size;
    } else if (index < std::ssize(sheet.buffer()->writes) && sheet.buffer()->writes[index].pc >= 0) {
        const CellWrite& write = sheet.buffer()->writes[index];
        warp.block = write.block;
        warp.warp = write.thread / warp_size;
    }
    stage_.follow(warp);
}

void DataPictures::draw_sheet(Painter& painter, QRectF room, const DataSheet& sheet, bool shows_whole) const {
    const int access = access_to(sheet);
    const WarpStep& step = trace_.at(access);
    const bool is_lit = access <= trace_.index() && !trace_.is_past_the_last();
    const bool is_current = is_lit && access == trace_.index();
    QRectF heading = take_top(room, 18, 3);
    take_left(heading, painter.text(heading, MemoryText::name(sheet), {.size = 13, .is_bold = true}), 7);
    const QString pattern = MemoryText::pattern(sheet, trace_.kernel(), step);
    if (is_lit && Painter::width_of(pattern, {10}) < heading.width())
        painter.text(heading, pattern, {12, is_current ? painter.colors.accent : painter.colors.muted});

    take_bottom(room, 17);
    if (room.isEmpty()) return;
    const SheetWindow window = shows_whole ? sheet.whole() : sheet.close_up(*step.access);
    const Frame frame{window, fitted(room, window)};
    painter.device.drawImage(frame.place, picture(sheet, window));
    if (is_lit) draw_access(painter, sheet, frame, *step.access);
    draw_grid(painter, frame);
    if (is_current) painter.outline(frame.place.adjusted(-1, -1, 1, 1), painter.colors.accent, 2, 1.5);

    const QRectF foot(room.left(), frame.place.bottom() + 2, room.width(), 15);
    painter.text(foot, extent(sheet, window), painter.muted(11));
    if (sheet.buffer() != nullptr)
        painter.explain(
            foot, tr("A buffer has no shape of its own. Its rows are guessed from the launch and the addresses."));
    const auto tip = [this, &sheet, frame](QPointF at) {
        const std::int64_t index = frame.index_at(at);
        return index < sheet.count() ? MemoryText::cell_tip(sheet, index, trace_.launch(), stage_.now()) : QString();
    };
    painter.spot({frame.place, tip, [this, &sheet, frame](QPointF at) { follow_writer(sheet, frame.index_at(at)); }});
}

void DataPictures::draw(Painter& painter, const QRectF& area, bool shows_whole) const {
    const QRectF room = area.adjusted(2, 0, -2, 0);
    const int fitting = std::max(1, static_cast<int>((room.width() + sheet_gap) / (least_sheet_width + sheet_gap)));
    const int shown = std::min(fitting, count_of(sheets_));
    // With more sheets than fit, those shown include the one in use.
    const Access& current = *trace_.at(trace_.index()).access;
    const auto in_use = std::ranges::find_if(sheets_, [&](const DataSheet& sheet) { return sheet.holds(current); });
    const int first = std::clamp(static_cast<int>(in_use - sheets_.begin()) - shown + 1, 0, count_of(sheets_) - shown);
    const Tiling places(room.adjusted(0, 0, sheet_gap, 0), shown, 1);
    for (int i = 0; i < shown; ++i)
        draw_sheet(painter, places.cell(i, 0).adjusted(0, 0, -sheet_gap, 0), sheets_[first + i], shows_whole);
}

}  // namespace warpglass
