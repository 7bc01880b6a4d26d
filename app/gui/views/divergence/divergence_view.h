#pragma once

#include "app/gui/views/divergence/panes.h"
#include "app/gui/widgets/plot.h"

namespace warpglass {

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
    bool is_busy() const override { return ways_job_.is_running(); }
    void stop_work() override { ways_job_.cancel(); }
    void leave() override;
    std::string page() const override { return panes_.page(); }
    void show_page(const std::string& name) override { panes_.show_page(name); }

    const WarpTrace& warp_trace() const { return warp_trace_; }

private:
    /// What the other build does with this kernel's branches, where that differs.
    QString optimizer_note() const;
    QString waiting_note() const;
    void time_the_ways();
    void plot_the_ways();

    WarpTrace warp_trace_;
    DivergencePanes panes_;
    Summary summary_;
    QString optimizer_note_;
    std::vector<Canvas*> canvases_;
    Plot* ways_plot_;
    std::optional<Scenario> timed_;  ///< With its knob at the least.
    std::vector<QPointF> ways_times_;
    Job ways_job_;
};

}  // namespace warpglass
