#pragma once

#include "app/gui/views/divergence/graph_pane.h"
#include "app/gui/views/divergence/grid_map.h"
#include "app/gui/views/divergence/lanes_pane.h"

class QPushButton;

namespace warpglass {

class PaneCard;
class PathsPane;
class SourcePane;
class VariablesTable;
class WaysPlot;

class DivergenceView : public View {
    Q_DECLARE_TR_FUNCTIONS(DivergenceView)

public:
    explicit DivergenceView(Stage& stage);

    void refresh() override;
    void follow_cursor() override;
    Headline headline() const override;
    Timeline timeline() const override;
    QString position_label() const override;
    double telling_position() const override;
    bool is_ready() const override { return warp_trace_.exists(); }
    std::string page() const override;
    void show_page(const std::string& name) override;

    const WarpTrace& warp_trace() const { return warp_trace_; }
    const LanesPane& lanes() const { return lanes_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void make_lanes_card();
    void make_map_card();
    void set_rows_are_lines(bool are_lines);
    void show_variables();
    /// The graph is shown where there is room for it, and wherever it is asked for.
    void place_graph();
    /// What the other build does with this kernel's branches, where that differs.
    QString optimizer_note() const;
    QString waiting_note() const;
    /// The next step whose lanes differ from those of the step before it.
    double next_change(double from) const;

    WarpTrace warp_trace_;
    LanesPane lanes_;
    GraphPane graph_;
    GridMap grid_map_;
    Summary summary_;
    QString optimizer_note_;
    bool rows_are_lines_ = true;
    bool asks_for_graph_ = false;

    SourcePane* source_;
    PathsPane* paths_;
    VariablesTable* variables_;
    WaysPlot* ways_plot_;
    Canvas* graph_canvas_;
    PaneCard* graph_card_;
    Canvas* lanes_canvas_ = nullptr;
    PaneCard* lanes_card_ = nullptr;
    PaneCard* map_card_ = nullptr;
    QPushButton* lines_link_ = nullptr;
    QPushButton* instructions_link_ = nullptr;
    QPushButton* variables_link_ = nullptr;
    QPushButton* more_link_ = nullptr;
    QPushButton* graph_link_ = nullptr;
};

}  // namespace warpglass
