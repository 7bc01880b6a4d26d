#pragma once

#include "app/gui/views/equalizer/action_pane.h"
#include "app/gui/views/equalizer/loop_pane.h"
#include "app/gui/widgets/plot.h"

class QLabel;
class QTabWidget;

namespace warpglass {

class EqualizerView : public View {
    Q_DECLARE_TR_FUNCTIONS(EqualizerView)

public:
    explicit EqualizerView(Stage& stage);

    void refresh() override;
    void follow_cursor() override;
    Headline headline() const override;
    Timeline timeline() const override;
    QString position_label() const override;
    double telling_position() const override;
    bool is_busy() const override { return comparisons_.is_running(); }
    void stop_work() override { comparisons_.cancel(); }
    void leave() override;
    std::string page() const override;
    void show_page(const std::string& name) override;

    const LoopPane& loop() const { return loop_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct FixedCount {
        int blocks = 0;
        double time_us = 0;
    };

    /// Runs the launch with no policy, then with each fixed block count.
    void start_comparisons();
    void plot();
    QString gain() const;

    LoopPane loop_;
    ActionPane actions_;
    Canvas* loop_canvas_;
    Canvas* action_canvas_;
    QTabWidget* pages_;
    QLabel* footnote_;
    std::array<Plot*, 6> plots_{};
    std::optional<Scenario> compared_;
    std::shared_ptr<const Run> baseline_;
    std::optional<FixedCount> best_fixed_;
    Job comparisons_;
};

}  // namespace warpglass
