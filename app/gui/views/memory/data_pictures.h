#pragma once

#include <QCoreApplication>

#include "app/gui/views/memory/access_trace.h"
#include "app/gui/views/memory/data_sheet.h"

namespace warpglass {

/// The buffers and the shared tile as pictures that fill as the run plays, with the followed warp's cells lit.
class DataPictures {
    Q_DECLARE_TR_FUNCTIONS(DataPictures)

public:
    DataPictures(const Stage& stage, const AccessTrace& trace) : stage_(stage), trace_(trace) {}

    /// Null takes the pictures away. The map must outlive them.
    void show_map(const DataMap* map);
    const std::vector<DataSheet>& sheets() const { return sheets_; }
    void draw(Painter& painter, const QRectF& area, bool shows_whole) const;

private:
    /// A window of a sheet at its place on the screen.
    struct Frame {
        SheetWindow window;
        QRectF place;

        /// Empty for a cell outside the window. However small the cells are, it can be seen.
        QRectF cell(std::int64_t index) const;
        std::int64_t index_at(QPointF point) const;
    };

    /// The sheet's latest access by the cursor, or else its first.
    int access_to(const DataSheet& sheet) const;
    void draw_sheet(Painter& painter, QRectF room, const DataSheet& sheet, bool shows_whole) const;
    QString extent(const DataSheet& sheet, const SheetWindow& window) const;
    QImage picture(const DataSheet& sheet, const SheetWindow& window) const;
    static void draw_grid(Painter& painter, const Frame& frame);
    static void draw_access(Painter& painter, const DataSheet& sheet, const Frame& frame, const Access& access);
    void follow_writer(const DataSheet& sheet, std::int64_t index) const;

    const Stage& stage_;
    const AccessTrace& trace_;
    std::vector<DataSheet> sheets_;
};

}  // namespace warpglass
