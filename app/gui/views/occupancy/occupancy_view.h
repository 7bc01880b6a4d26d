#pragma once

#include <QCoreApplication>

#include "app/gui/views/occupancy/fill.h"
#include "app/gui/widgets/plot.h"
#include "core/occupancy/staircase.h"

namespace warpglass {

class OccupancyView : public View {
    Q_DECLARE_TR_FUNCTIONS(OccupancyView)

public:
    explicit OccupancyView(Stage& stage);

    void refresh() override;
    void follow_cursor() override { upper_->update(); }
    Headline headline() const override;
    Timeline timeline() const override { return fill_.timeline(); }
    QString position_label() const override { return cycle_label(); }
    double telling_position() const override;
    bool is_ready() const override { return stage_.runner.plan() != nullptr; }
    std::string page() const override;
    void show_page(const std::string& name) override;

    const Fill& fill() const { return fill_; }

private:
    enum class Page : std::uint8_t { Slots, Arithmetic, Threads, Advice, Count };
    static constexpr Spellings<Page> page_names{{"", "arithmetic", "threads", "advice"}};

    void draw_main_pane(Painter& painter);
    Plot* make_staircase(Axis axis);
    const Plan& plan() const { return *stage_.runner.plan(); }
    const LaunchPlan& launch() const { return plan().launches[stage_.launch_in(plan())]; }

    Fill fill_;
    Page page_ = Page::Slots;
    EnumArray<Axis, Plot*> staircases_;
    QWidget* upper_;
    mutable std::pair<std::shared_ptr<const Plan>, int> described_;
    mutable Headline headline_;
};

}  // namespace warpglass
