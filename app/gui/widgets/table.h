#pragma once

#include <QTableView>
#include <functional>
#include <vector>

#include "app/gui/widgets/exportable.h"
#include "app/gui/widgets/table_model.h"

namespace warpglass {

/// A table in the app's look. It scrolls, selects and copies, follows the zoom and theme, and exports as vectors.
class Table : public QTableView, public Exportable {
public:
    Table(const Look& look, const QString& name);

    /// The heading is shown when any column has a title.
    void set_columns(std::vector<Column> columns);
    /// The selection and the scrolling stay, as long as the number of rows does.
    void set_rows(std::vector<Row> rows);
    /// Rows grow from `least` to `most` to fill the table. Both are in pixels at a zoom of 1.
    void set_row_heights(double least, double most);
    /// Marks one row and scrolls to it; -1 marks none.
    void light_row(int row, Shade shade = Shade::Lit);
    int lit_row() const { return model_.lit_row(); }

    /// The selected cells: a line per row, with tabs between the columns.
    QString selected_text() const;
    void paint(QPainter& device) override;

    /// Called on a click, and on Enter.
    std::function<void(int row, int column)> on_activate;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit_sections();

    const Look& look_;
    TableModel model_;
    double least_row_height_ = 20;
    double most_row_height_ = 26;
};

}  // namespace warpglass
