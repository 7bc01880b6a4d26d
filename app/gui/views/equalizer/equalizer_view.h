#pragma once

#include "app/gui/views/equalizer/loop_pane.h"

class QLabel;
class QTabWidget;

namespace warpglass {

class ActionTablePane;
class EpochPlots;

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
    std::string page() const override;
    void show_page(const std::string& name) override;

    const LoopPane& loop() const { return loop_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Runs the launch with no policy, then with each smaller block count.
    void request_comparisons();
    void show_comparisons();
    QString footnote() const;
    /// What the policy has done by the lit stage, with `%1` for its name. Empty while that is nothing.
    QString deed() const;
    QString gain() const;
    QString remark() const;

    LoopPane loop_;
    Canvas* loop_canvas_;
    EpochPlots* plots_;
    ActionTablePane* actions_;
    QTabWidget* pages_;
    QLabel* footnote_;
    Batch<Run>& baseline_;
    Batch<double>& capped_times_;  ///< For 1 block per SM, 2, and so on.
};

}  // namespace warpglass
