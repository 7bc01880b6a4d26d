#pragma once

#include <QCoreApplication>

#include "app/gui/model/runner.h"
#include "app/gui/settings/form.h"
#include "app/gui/style/look.h"
#include "core/occupancy/staircase.h"

class QLabel;

namespace warpglass {

enum class ControlAccess : std::uint8_t { Free, Locked, Hidden };

/// The controls that the side panel and the strip under a lesson are both made from.
class LaunchForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(LaunchForm)

public:
    LaunchForm(const Look& look, Document& document, const Runner& runner, Qt::Orientation orientation);

    void add_gpu_picker();
    void add_slider(Axis axis);
    void add_block_sides();
    void add_knobs();
    /// Each shows only on the tab that needs it.
    void add_view_settings();
    /// Lets a lesson lock or hide controls. It is asked at every refresh.
    void set_access(std::function<ControlAccess(Control)> access) { access_ = std::move(access); }

private:
    const Plan* plan() const { return runner_.latest_planned().plan.get(); }
    const LaunchPlan* planned() const;
    void add_knob(int index);
    QWidget* add_slider_row(QLabel* label, QWidget* spin, QWidget* slider);
    void govern(Control control, QWidget* row, const Condition& is_shown = {});

    const Look& look_;
    const Runner& runner_;
    std::function<ControlAccess(Control)> access_;
};

}  // namespace warpglass
