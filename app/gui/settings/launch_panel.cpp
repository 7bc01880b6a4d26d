#include "app/gui/settings/launch_panel.h"

#include <QLabel>
#include <QLayout>
#include <QPushButton>

#include "app/common/bundled_lessons.h"
#include "app/common/gpu_text.h"
#include "app/common/qt_text.h"
#include "app/gui/model/sliders.h"
#include "app/gui/settings/kernel_picker.h"
#include "app/gui/settings/more_settings.h"
#include "app/gui/settings/program_form.h"
#include "app/gui/widgets/controls.h"
#include "core/trace/queries.h"

namespace warpglass {

LaunchPanel::LaunchPanel(AppState& app_state, const std::function<void()>& fold)
    : document_(app_state.document),
      form_(new LaunchForm(app_state.look, app_state.document, app_state.runner, Qt::Vertical)),
      fold_(form_->add(make_button(tr("‹ Only the sliders"), "link", fold))) {
    form_->add_gpu_picker();
    auto* kernels = new KernelPicker(document_, app_state.workbench);
    form_->on_refresh([kernels] { kernels->list_kernels(); });
    form_->add(stack(Qt::Vertical, {{make_term(tr("Kernel"), "kernel"), 0}, {kernels, 0}}, 3));
    form_->add(new ProgramForm(app_state), [this] { return document_.tab() == Tab::Program; });
    form_->add_slider(Axis::Threads);
    form_->add_block_sides();
    form_->add_slider(Axis::Registers);
    form_->add_slider(Axis::SharedMemory);
    add_register_note();
    form_->add(make_button(tr("Back to the kernel's figures"), "link",
                           [this] { document_.edit_launch(return_to_own_figures); }),
               [this] { return !has_own_figures(document_.launch()); });
    form_->add_knobs();
    form_->add_view_settings();
    add_class_examples();
    add_trust_note();
    form_->add(make_button(tr("More settings ›"), "link", [this, &app_state] {
        const bool is_new = more_ == nullptr;
        if (is_new) {
            more_ = new MoreSettings(document_, app_state.runner);
            form_->add(more_);
        }
        more_->setVisible(is_new || more_->isHidden());
    }));
    form_->on_refresh([this] {
        if (more_ != nullptr) more_->refresh();
    });

    scroll_column(*this, stack(Qt::Vertical, {{form_, 0}, {nullptr, 1}}));
    app_state.look.follow(this, [this, &app_state] { setFixedWidth(app_state.look.scaled(240)); });
}

QString LaunchPanel::register_note(const Launch& launch) {
    QString note;
    switch (launch.own.regs_origin) {
        case RegsOrigin::Estimated: note = tr("Its %1 registers are an estimate."); break;
        case RegsOrigin::Measured: note = tr("ptxas gives it %1 registers."); break;
        case RegsOrigin::Imported: note = tr("Its %1 registers were imported."); break;
        case RegsOrigin::Count: return {};
    }
    note = note.arg(launch.own.regs);
    if (const int spilled = spill_bytes(launch); spilled > 0) {
        note += ' ' + tr("With %1, each thread spills %2 to local memory, which takes time.")
                          .arg(grouped(launch.regs), byte_size(spilled));
    } else if (launch.regs != launch.own.regs) {
        note += ' ' + tr("Yours are a what-if, with no spills.");
    }
    return note;
}

void LaunchPanel::add_register_note() {
    QLabel* note = make_label({}, "note", true);
    form_->on_refresh([this, note] { note->setText(register_note(document_.launch())); });
    form_->add(note);
}

void LaunchPanel::add_trust_note() {
    QLabel* note = make_label({}, "note", true);
    form_->add(note);
    form_->on_refresh([this, note] {
        const Result<Gpu> gpu = gpu_of(document_.scenario());
        note->setVisible(gpu && gpu->is_hardware());
        if (gpu) note->setText(GpuText::trust(*gpu));
    });
}

void LaunchPanel::add_class_examples() {
    struct Example {
        QString label;
        std::string name;
    };
    const std::vector<Example> examples{{tr("Choose a class…"), ""},
                                        {tr("Cache-sensitive"), "equalizer"},
                                        {tr("Compute-intensive"), "compute-intensive"},
                                        {tr("Memory-intensive"), "memory-intensive"},
                                        {tr("Unsaturated"), "unsaturated"},
                                        {tr("Changes midway"), "two-phases"}};
    QStringList labels;
    for (const Example& each : examples) labels << each.label;
    form_->add_choice(
        tr("Examples"), labels, [] { return 0; },
        [examples](Scenario& scenario, int index) {
            if (!examples[index].name.empty()) scenario = example(examples[index].name);
        },
        [this] { return document_.tab() == Tab::Equalizer; });
}

}  // namespace warpglass
