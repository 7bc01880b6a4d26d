#pragma once

#include <QCoreApplication>

#include "app/gui/model/checking.h"
#include "app/gui/views/program/launch_strip.h"
#include "app/gui/views/program/output_pane.h"
#include "app/gui/views/program/profile_pane.h"
#include "app/gui/views/program/remark_list.h"
#include "app/gui/views/view.h"

namespace warpglass {

/// What is wrong with the code and what it costs, line by line, and what its `main()` did.
class ProgramView : public View {
    Q_DECLARE_TR_FUNCTIONS(ProgramView)

public:
    explicit ProgramView(Stage& stage);

    void refresh() override;
    void follow_cursor() override {}
    Headline headline() const override;
    Timeline timeline() const override { return {}; }
    QString position_label() const override;
    double telling_position() const override { return 0; }
    bool is_ready() const override { return stage_.planned().plan != nullptr; }

    const std::vector<Remark>& remarks() const { return remarks_; }
    const ProfilePane& profile() const { return *profile_pane_; }

private:
    const Plan& plan() const { return *stage_.planned().plan; }
    int launch_index() const { return stage_.launch_in(plan()); }
    /// Null unless the launch ran to its end.
    const Run* whole_run() const;
    void gather();
    void add(Remark remark, std::function<void()> action = {});
    void add_program_remarks(const ExecResult& result);
    void add_program_finding(const ExecResult& result, const Finding& finding);
    void add_findings();
    void add_advice();
    QString checkers_note() const;
    QString closing_note() const;
    Headline cost_headline() const;
    void watch(const Finding& finding, const Scenario& scenario, const QString& caption);
    void show_moment();

    ProfilePane* profile_pane_;
    RemarkList* list_;
    PaneCard* remarks_card_;
    Batch<Analysis>& analysis_ = add_batch<Analysis>([this] { gather(); });
    Batch<Moment>& moment_ = add_batch<Moment>([this] { show_moment(); });
    Batch<double>& launch_times_ = add_batch<double>([this] { launches_->refresh(); });
    OutputPane* output_;
    LaunchStrip* launches_;
    QWidget* sides_;
    Scenario moment_scenario_;
    QString moment_caption_;
    std::optional<LineProfile> profile_;
    std::optional<Tuning> tuning_;
    std::vector<Remark> remarks_;
    std::vector<std::function<void()>> actions_;  ///< Of each remark's button.
};

}  // namespace warpglass
