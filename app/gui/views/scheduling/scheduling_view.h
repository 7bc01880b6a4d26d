#pragma once

#include "app/gui/views/scheduling/warp_rows.h"
#include "core/trace/queries.h"

namespace warpglass {

class SchedulingView : public View {
    Q_DECLARE_TR_FUNCTIONS(SchedulingView)

public:
    explicit SchedulingView(Stage& stage);

    void refresh() override;
    void follow_cursor() override;
    Headline headline() const override;
    Timeline timeline() const override;
    QString position_label() const override { return cycle_label(); }
    double telling_position() const override;

    std::string page() const override { return rows_.shows_whole_run() ? "whole-run" : ""; }
    void show_page(const std::string& name) override { rows_.set_whole_run(name == "whole-run"); }

    struct Counts {
        int active = 0;
        int eligible = 0;  ///< The issued ones included.
        int issued = 0;
    };
    Counts counts() const;

private:
    void draw_counts(Painter& painter) const;
    void draw_breakdown(Painter& painter) const;
    /// The first cycle after `from` in which the shown SM issues.
    double next_issue(double from) const;

    WarpRows rows_;
    Summary summary_;
};

}  // namespace warpglass
