#pragma once

#include <QCoreApplication>

#include "app/gui/views/explore/define_sweep.h"
#include "app/gui/views/explore/sweep_text.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace warpglass {

class GpuTable;
class HeatMap;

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
    bool is_ready() const override { return stage_.planned().plan != nullptr; }
    void stop_work() override;
    std::string page() const override;
    void show_page(const std::string& name) override;

    const SweepResults& results() const { return results_; }
    void load_point(int index);

private:
    const Plan& plan() const { return *stage_.planned().plan; }
    SweepOver over() const;
    SweepText text() const { return {shown_over_, points_, results_}; }
    int point_at(double x) const;

    QWidget* make_sweep_pane();
    void list_defines();
    /// Unset while the sweep is over a figure of the launch.
    std::optional<Define> chosen_define() const;
    /// None while a macro's values are being compiled.
    Result<std::vector<SweepPoint>> wanted_points();
    void start_sweep();
    /// How far to trust the times, and what a sweep over a macro did.
    QString footnote() const;
    void stop_or_resume();
    void show_sweep();
    void export_csv();

    QComboBox* over_;
    QLabel* progress_;
    QLabel* trust_;
    QPushButton* stop_ = nullptr;
    Plot* times_;
    HeatMap* heat_map_;
    GpuTable* gpus_;
    std::pair<std::shared_ptr<const Plan>, int> shown_launch_;
    SweepOver shown_over_ = SweepOver::Block;
    std::vector<SweepPoint> points_;
    SweepResults results_;
    std::optional<Problem> problem_;
    std::vector<Define> defines_;
    Batch<DefineSweep>& compiles_;
    Batch<SweepResult>& sweep_;
};

}  // namespace warpglass
