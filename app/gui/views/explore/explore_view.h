#pragma once

#include <QCoreApplication>

#include "app/gui/views/explore/gpu_table.h"
#include "app/gui/views/view.h"
#include "app/gui/widgets/plot.h"
#include "core/occupancy/staircase.h"
#include "core/simulation/sweep.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace warpglass {

class ExploreView : public View {
    Q_DECLARE_TR_FUNCTIONS(ExploreView)

public:
    explicit ExploreView(Stage& stage);

    void refresh() override;
    void follow_cursor() override {}
    Headline headline() const override;
    Timeline timeline() const override { return {}; }
    QString position_label() const override { return {}; }
    double telling_position() const override { return 0; }
    bool is_ready() const override { return stage_.runner.plan() != nullptr; }
    bool is_busy() const override { return sweep_.is_running(); }
    void stop_work() override;
    void leave() override;
    std::string page() const override;
    void show_page(const std::string& name) override;

    const std::vector<std::optional<SweepResult>>& results() const { return results_; }
    void load_point(int index);

private:
    const Plan& plan() const { return *stage_.runner.plan(); }
    const LaunchPlan& launch() const { return plan().launches[stage_.launch_in(plan())]; }
    SweepOver over() const;
    std::pair<Axis, Axis> heat_axes() const;
    Demand demand_at(QPointF point) const;
    int point_at(double x) const;
    QString label_of(const SweepPoint& point) const;

    QWidget* make_sweep_pane();
    QWidget* make_heat_pane();
    void start_sweep(bool even_if_done);
    void show_sweep();
    void show_heat();

    void export_csv();

    QComboBox* over_;
    QComboBox* pair_;
    QLabel* progress_;
    QPushButton* stop_;
    Plot* times_;
    Plot* heat_;
    GpuTable* gpus_;
    std::shared_ptr<const Plan> shown_plan_;
    std::vector<SweepPoint> points_;
    std::vector<std::optional<SweepResult>> results_;
    std::optional<Problem> problem_;
    Job sweep_;
};

}  // namespace warpglass
