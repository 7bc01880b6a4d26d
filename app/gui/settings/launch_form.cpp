#include "app/gui/settings/launch_form.h"

#include <QComboBox>
#include <QGraphicsOpacityEffect>
#include <QSpinBox>
#include <algorithm>

#include "app/gui/model/sliders.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/slider_axis.h"
#include "app/gui/widgets/terms.h"
#include "core/gpu/catalog.h"

namespace warpglass {
namespace {

constexpr int most_knobs = 4;

QDoubleSpinBox* make_spin(const Look& look, const QString& name, int decimals) {
    auto* spin = new QDoubleSpinBox;
    spin->setAccessibleName(name);
    spin->setDecimals(decimals);
    spin->setKeyboardTracking(false);
    spin->setButtonSymbols(QAbstractSpinBox::NoButtons);
    spin->setAlignment(Qt::AlignRight);
    look.follow(spin, [spin, &look] { spin->setFixedWidth(look.scaled(64)); });
    return spin;
}

QString glossary_key(Axis axis) {
    switch (axis) {
        case Axis::Threads: return "block";
        case Axis::Registers: return "registers";
        case Axis::SharedMemory: return "shared-memory";
        case Axis::Count: break;
    }
    return {};
}

Control control_of(Axis axis) {
    switch (axis) {
        case Axis::Registers: return Control::Registers;
        case Axis::SharedMemory: return Control::SharedMemory;
        case Axis::Threads:
        case Axis::Count: break;
    }
    return Control::Threads;
}

template <class Widget, class Value>
void show_value(Widget* control, Value least, Value most, Value value) {
    const QSignalBlocker quiet(control);
    control->setRange(least, most);
    control->setValue(value);
}

}  // namespace

void LaunchForm::govern(Control control, QWidget* row, const Condition& is_shown) {
    // Sliders paint themselves, and look the same when they are disabled.
    auto* dimming = new QGraphicsOpacityEffect(row);
    dimming->setOpacity(0.4);
    dimming->setEnabled(false);
    row->setGraphicsEffect(dimming);
    on_refresh([this, control, row, is_shown, dimming] {
        const ControlAccess access = access_ ? access_(control) : ControlAccess::Free;
        row->setEnabled(access == ControlAccess::Free);
        dimming->setEnabled(access == ControlAccess::Locked);
        row->setVisible(access != ControlAccess::Hidden && (!is_shown || is_shown()));
    });
}

QWidget* LaunchForm::add_slider_row(QLabel* label, QWidget* spin, QWidget* slider) {
    // Side by side, a box at the far end would seem to belong to the next slider.
    QWidget* top = is_row() ? stack(Qt::Horizontal, {{label, 0}, {spin, 0}, {nullptr, 1}}, 6)
                            : stack(Qt::Horizontal, {{label, 1}, {spin, 0}}, 2);
    QWidget* row = stack(Qt::Vertical, {{top, 0}, {slider, 0}}, 2);
    row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return add(row);
}

LaunchForm::LaunchForm(const Look& look, Document& document, const Runner& runner, Qt::Orientation orientation)
    : Form(document, orientation), look_(look), runner_(runner) {
    connect(&runner, &Runner::plan_changed, this, &Form::refresh);
    connect(&document, &Document::changed, this, &Form::refresh, Qt::QueuedConnection);
}

const LaunchPlan* LaunchForm::planned() const {
    if (plan() == nullptr || document_.launch_index() >= count_of(plan()->launches)) return nullptr;
    return &plan()->launches[document_.launch_index()];
}

void LaunchForm::add_gpu_picker() {
    QStringList names;
    for (const Gpu& gpu : gpu_catalog()) names << OccupancyText::name(gpu);
    add_choice(
        tr("GPU"), names,
        [this] {
            const auto all = gpu_catalog();
            if (plan() == nullptr) return -1;
            return static_cast<int>(std::ranges::find(all, plan()->gpu.id, &Gpu::id) - all.begin());
        },
        [](Scenario& scenario, int index) {
            scenario.gpu = gpu_catalog()[index].id;
            scenario.overrides.clear();
        });
    add(make_button(tr("Edited. Restore its figures"), "link",
                    [this] { document_.edit([](Scenario& scenario) { scenario.overrides.clear(); }); }),
        [this] { return !document_.scenario().overrides.empty(); });
}

void LaunchForm::add_slider(Axis axis) {
    const QString name = OccupancyText::name(axis);
    auto* slider = new Slider(look_, name);
    slider->setSingleStep(slider_step(axis));
    slider->setPageStep(4 * slider_step(axis));
    QDoubleSpinBox* spin = make_spin(look_, name, axis == Axis::SharedMemory ? 2 : 0);
    const auto move = [this, axis](int value) {
        if (planned() != nullptr)
            document_.edit_launch([&](Launch& launch) { move_slider(launch, *planned(), axis, value); });
    };
    connect(slider, &QSlider::valueChanged, this, move);
    connect(spin, &QDoubleSpinBox::valueChanged, this,
            [move, axis](double value) { move(qRound(value / plotted(axis, 1))); });
    connect(slider, &QSlider::sliderPressed, this, [this] { document_.set_held(true); });
    connect(slider, &QSlider::sliderReleased, this, [this] { document_.set_held(false); });
    on_refresh([this, axis, slider, spin] {
        if (planned() == nullptr) return;
        const Architecture& arch = plan()->gpu.arch;
        const Range range = range_of(arch, axis);
        const int value = value_on(axis, planned()->demand);
        const int least = axis == Axis::Threads ? warp_size : range.least;
        show_value(slider, least, range.most, value);
        show_value(spin, plotted(axis, range.least), std::max(9999.0, plotted(axis, value)), plotted(axis, value));
        // A row of a 2-D block is the least by which it can grow.
        const Dim3 block = planned()->block();
        if (axis == Axis::Threads)
            slider->setSingleStep(block.dimensions() > 1 && warp_size % block.x != 0 ? block.x * block.z : warp_size);
        std::vector<std::pair<int, int>> shaded;
        for (const Tread& tread : staircase(arch, planned()->demand, axis)) {
            if (tread.blocks == 0) shaded.emplace_back(tread.first, tread.last);
        }
        slider->set_shaded(std::move(shaded));
    });
    govern(control_of(axis), add_slider_row(make_term(name, glossary_key(axis)), spin, slider));
}

void LaunchForm::add_block_sides() {
    const auto side = [this](const QString& name, int Dim3::* member) {
        QDoubleSpinBox* spin = make_spin(look_, name, 0);
        connect(spin, &QDoubleSpinBox::valueChanged, this, [this, member](double value) {
            document_.edit_launch([&](Launch& launch) { launch.block.*member = qRound(value); });
        });
        on_refresh([this, spin, member] {
            show_value(spin, 1.0, 1024.0, static_cast<double>(document_.launch().block.*member));
        });
        return stack(Qt::Horizontal, {{make_label(name, "muted"), 0}, {spin, 0}}, 6);
    };
    QWidget* row = stack(Qt::Horizontal, {{nullptr, 1}, {side(tr("X"), &Dim3::x), 0}, {side(tr("Y"), &Dim3::y), 0}});
    govern(Control::Threads, add(row), [this] {
        return std::max(document_.launch().block.dimensions(), document_.launch().own.block.dimensions()) > 1;
    });
}

void LaunchForm::add_knobs() {
    for (int knob = 0; knob < most_knobs; ++knob) add_knob(knob);
}

void LaunchForm::add_knob(int index) {
    QLabel* label = make_label({}, "muted");
    auto* slider = new Slider(look_, {});
    QDoubleSpinBox* spin = make_spin(look_, {}, 0);
    const auto exists = [this, index] { return index < count_of(document_.launch().knobs); };
    const auto turn = [this, index, exists](double value) {
        if (exists()) document_.edit_launch([&](Launch& launch) { launch.knobs[index].value = qRound(value); });
    };
    connect(slider, &QSlider::valueChanged, this, turn);
    connect(spin, &QDoubleSpinBox::valueChanged, this, turn);
    on_refresh([=, this] {
        if (!exists()) return;
        const Knob& knob = document_.launch().knobs[index];
        label->setText(qt(knob.name));
        slider->setAccessibleName(label->text());
        spin->setAccessibleName(label->text());
        show_value(slider, knob.least, knob.most, knob.value);
        show_value<QDoubleSpinBox, double>(spin, knob.least, knob.most, knob.value);
    });
    govern(Control::Knobs, add_slider_row(label, spin, slider), exists);
}

void LaunchForm::add_view_settings() {
    const auto on = [this](Tab tab) { return [this, tab] { return document_.tab() == tab; }; };
    QWidget* schedulers = add_enum_choice<SchedulerKind>(
        tr("Warp scheduler"), [this] { return document_.scenario().scheduler; },
        [](Scenario& scenario, SchedulerKind scheduler) { scenario.scheduler = scheduler; });
    govern(Control::Scheduler, schedulers, on(Tab::Scheduling));

    QWidget* builds = add_enum_choice<Build>(
        tr("Compile"), [this] { return document_.launch().build; },
        [this](Scenario& scenario, Build build) { scenario.launches[document_.launch_index()].build = build; });
    govern(Control::Compile, builds,
           [this] { return document_.tab() == Tab::Divergence && document_.launch().program->has_both_builds(); });

    QWidget* kinds = add_enum_choice<Reconvergence>(
        tr("Reconvergence"), [this] { return plan() != nullptr ? plan()->reconvergence : Reconvergence::Stack; },
        [](Scenario& scenario, Reconvergence kind) { scenario.reconvergence = kind; });
    govern(Control::Reconvergence, kinds, on(Tab::Divergence));

    QWidget* ways = add_enum_choice<Preemption>(
        tr("Preemption"), [this] { return document_.scenario().preemption; },
        [](Scenario& scenario, Preemption way) { scenario.preemption = way; });
    govern(Control::Preemption, ways, [this] { return document_.scenario().has_urgent_launch(); });

    QWidget* policies = add_enum_choice<Policy>(
        tr("Policy"), [this] { return document_.scenario().policy; },
        [](Scenario& scenario, Policy policy) { scenario.policy = policy; });
    govern(Control::Policy, policies, on(Tab::Equalizer));
}

}  // namespace warpglass
