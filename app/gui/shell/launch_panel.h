#pragma once

#include <QCoreApplication>
#include <QScrollArea>

#include "app/gui/model/runner.h"
#include "app/gui/model/workbench.h"
#include "app/gui/shell/form.h"
#include "app/gui/style/look.h"
#include "core/occupancy/staircase.h"

class QComboBox;

namespace warpglass {

/// The left side: GPU, kernel, the three sliders, and the settings that the current view needs.
class LaunchPanel : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(LaunchPanel)

public:
    LaunchPanel(const Look& look, Document& document, const Runner& runner, Workbench& workbench);

private:
    struct KernelChoice {
        std::shared_ptr<const Program> program;  ///< Null for a bundled kernel.
        std::string name;

        bool operator==(const KernelChoice&) const = default;
    };

    const LaunchPlan* planned() const;
    void refresh();
    void add_gpu_picker();
    void add_kernel_picker();
    void list_kernels();
    void pick_kernel(int index);
    void add_slider(Axis axis);
    void add_block_sides();
    void add_knob(int index);
    void add_view_settings();

    const Look& look_;
    Document& document_;
    const Runner& runner_;
    Workbench& workbench_;
    Form* form_;
    Form* more_ = nullptr;
    QComboBox* kernels_ = nullptr;
    std::vector<KernelChoice> choices_;
};

}  // namespace warpglass
