#include "app/gui/shell/launch_panel.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QSpinBox>
#include <algorithm>

#include "app/common/bundled.h"
#include "app/common/kernel_names.h"
#include "app/gui/model/sliders.h"
#include "app/gui/shell/more_settings.h"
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
    const auto size = [spin, &look] { spin->setFixedWidth(look.scaled(64)); };
    QObject::connect(&look, &Look::changed, spin, size);
    size();
    return spin;
}

template <class Control, class Value>
void show_value(Control* control, Value least, Value most, Value value) {
    const QSignalBlocker quiet(control);
    control->setRange(least, most);
    control->setValue(value);
}

QWidget* slider_row(QLabel* label, QWidget* spin, QWidget* slider) {
    return stack(Qt::Vertical, {{stack(Qt::Horizontal, {{label, 1}, {spin, 0}}, 2), 0}, {slider, 0}}, 2);
}

}  // namespace

LaunchPanel::LaunchPanel(const Look& look, Document& document, const Runner& runner, Workbench& workbench)
    : look_(look), document_(document), runner_(runner), workbench_(workbench), form_(new Form(document)) {
    add_gpu_picker();
    add_kernel_picker();
    add_slider(Axis::Threads);
    add_block_sides();
    add_slider(Axis::Registers);
    add_slider(Axis::SharedMemory);
    QLabel* origin = make_label({}, "note", true);
    form_->on_refresh([this, origin] {
        const OwnFigures& own = document_.launch().own;
        const QStringList notes{tr("Its %1 registers are an estimate."), tr("ptxas gives it %1 registers."),
                                tr("Its %1 registers were imported.")};
        const bool is_what_if = document_.launch().regs != own.regs;
        origin->setText(notes[static_cast<int>(own.regs_origin)].arg(own.regs) +
                        (is_what_if ? ' ' + tr("Yours are a what-if, with no spills.") : ""));
    });
    form_->add(origin);
    form_->add(make_button(tr("Back to the kernel's figures"), "link",
                           [this] { document_.edit_launch(return_to_own_figures); }),
               [this] { return !has_own_figures(document_.launch()); });
    for (int knob = 0; knob < most_knobs; ++knob) add_knob(knob);
    add_view_settings();
    form_->add(make_button(tr("More settings ›"), "link", [this] {
        const bool is_new = more_ == nullptr;
        if (is_new) form_->add(more_ = new MoreSettings(document_, runner_));
        more_->setVisible(is_new || more_->isHidden());
        refresh();
    }));

    QWidget* content = stack(Qt::Vertical, {{form_, 0}, {nullptr, 1}});
    content->setObjectName("sideContent");
    content->layout()->setContentsMargins(15, 12, 13, 8);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setObjectName("side");
    connect(&runner, &Runner::plan_changed, this, &LaunchPanel::refresh);
    connect(&document, &Document::changed, this, &LaunchPanel::refresh, Qt::QueuedConnection);
}

void LaunchPanel::refresh() {
    form_->refresh();
    if (more_ != nullptr && !more_->isHidden()) more_->refresh();
}

const LaunchPlan* LaunchPanel::planned() const {
    const auto& plan = runner_.plan();
    return plan && document_.launch_index() < count_of(plan->launches) ? &plan->launches[document_.launch_index()]
                                                                       : nullptr;
}

void LaunchPanel::add_gpu_picker() {
    QStringList names;
    for (const Gpu& gpu : gpu_catalog()) names << OccupancyText::name(gpu);
    form_->add_choice(
        tr("GPU"), names,
        [this] {
            const auto all = gpu_catalog();
            return runner_.plan()
                       ? static_cast<int>(std::ranges::find(all, runner_.plan()->gpu.id, &Gpu::id) - all.begin())
                       : -1;
        },
        [](Scenario& scenario, int index) {
            scenario.gpu = gpu_catalog()[index].id;
            scenario.overrides.clear();
        });
    form_->add(make_button(tr("Edited. Restore its figures"), "link",
                           [this] { document_.edit([](Scenario& scenario) { scenario.overrides.clear(); }); }),
               [this] { return !document_.scenario().overrides.empty(); });
}

void LaunchPanel::add_kernel_picker() {
    kernels_ = new QComboBox;
    kernels_->setAccessibleName(tr("Kernel"));
    kernels_->setToolTip(tr("Type to search."));
    kernels_->setEditable(true);
    kernels_->setInsertPolicy(QComboBox::NoInsert);
    kernels_->setMaxVisibleItems(22);
    kernels_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    kernels_->completer()->setFilterMode(Qt::MatchContains);
    kernels_->completer()->setCompletionMode(QCompleter::PopupCompletion);
    connect(kernels_, &QComboBox::activated, this, &LaunchPanel::pick_kernel, Qt::QueuedConnection);
    form_->on_refresh([this] { list_kernels(); });
    form_->add(stack(Qt::Vertical, {{make_label(tr("Kernel"), "muted"), 0}, {kernels_, 0}}, 3));
}

void LaunchPanel::list_kernels() {
    const Launch& launch = document_.launch();
    const auto bundled = bundled_name_of(launch);
    std::vector<std::shared_ptr<const Program>> programs;
    if (!bundled) programs.push_back(launch.program);
    for (const auto& [name, draft] : workbench_.drafts()) {
        if (draft.program && draft.program != launch.program) programs.push_back(draft.program);
    }
    std::vector<KernelChoice> choices;
    for (const auto& program : programs) {
        for (const std::string& name : program->kernel_names().value_or(std::vector<std::string>()))
            choices.push_back({program, name});
    }
    for (const std::string& name : bundled_names()) choices.push_back({nullptr, name});
    if (choices != choices_) {
        choices_ = std::move(choices);
        kernels_->clear();
        for (const KernelChoice& choice : choices_) {
            kernels_->addItem(qt(choice.program ? demangled(choice.name) : choice.name).remove("void "));
            kernels_->setItemData(kernels_->count() - 1,
                                  kernels_->itemText(kernels_->count() - 1).toHtmlEscaped().prepend("<p>"),
                                  Qt::ToolTipRole);
        }
    }
    const auto current = std::ranges::find(
        choices_, bundled ? KernelChoice{nullptr, *bundled} : KernelChoice{launch.program, launch.kernel});
    kernels_->setCurrentIndex(current == choices_.end() ? -1 : static_cast<int>(current - choices_.begin()));
    if (!launch.stands_in_for.empty()) kernels_->setEditText(tr("Stand-in for %1").arg(Terms::kernel_name(launch)));
    kernels_->lineEdit()->setCursorPosition(0);
}

void LaunchPanel::pick_kernel(int index) {
    if (index < 0 || index >= count_of(choices_)) return;
    const KernelChoice choice = choices_[index];
    kernels_->clearFocus();  // so that Space goes back to the transport
    if (choice.program) {
        workbench_.launch(choice.program, choice.name);
    } else if (const auto bundled = bundled_scenario(choice.name)) {
        document_.adopt_launch(bundled->launches.front());
        if (bundled->reconvergence)
            document_.edit([&](Scenario& scenario) { scenario.reconvergence = bundled->reconvergence; });
    }
}

void LaunchPanel::add_slider(Axis axis) {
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
    form_->on_refresh([this, axis, slider, spin] {
        if (planned() == nullptr) return;
        const Architecture& arch = runner_.plan()->gpu.arch;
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
    form_->add(slider_row(make_label(name, "muted"), spin, slider));
}

void LaunchPanel::add_block_sides() {
    const auto side = [this](const QString& name, int Dim3::* member) {
        QDoubleSpinBox* spin = make_spin(look_, name, 0);
        connect(spin, &QDoubleSpinBox::valueChanged, this, [this, member](double value) {
            document_.edit_launch([&](Launch& launch) { launch.block.*member = qRound(value); });
        });
        form_->on_refresh([this, spin, member] {
            show_value(spin, 1.0, 1024.0, static_cast<double>(document_.launch().block.*member));
        });
        return stack(Qt::Horizontal, {{make_label(name, "muted"), 0}, {spin, 0}}, 6);
    };
    form_->add(
        stack(Qt::Horizontal, {{nullptr, 1}, {side(tr("X"), &Dim3::x), 0}, {side(tr("Y"), &Dim3::y), 0}}), [this] {
            return std::max(document_.launch().block.dimensions(), document_.launch().own.block.dimensions()) > 1;
        });
}

void LaunchPanel::add_knob(int index) {
    QLabel* label = make_label({}, "muted");
    auto* slider = new Slider(look_, {});
    QDoubleSpinBox* spin = make_spin(look_, {}, 0);
    const auto exists = [this, index] { return index < count_of(document_.launch().knobs); };
    const auto turn = [this, index, exists](double value) {
        if (exists()) document_.edit_launch([&](Launch& launch) { launch.knobs[index].value = qRound(value); });
    };
    connect(slider, &QSlider::valueChanged, this, turn);
    connect(spin, &QDoubleSpinBox::valueChanged, this, turn);
    form_->on_refresh([=, this] {
        if (!exists()) return;
        const Knob& knob = document_.launch().knobs[index];
        label->setText(qt(knob.name));
        slider->setAccessibleName(label->text());
        spin->setAccessibleName(label->text());
        show_value(slider, knob.least, knob.most, knob.value);
        show_value<QDoubleSpinBox, double>(spin, knob.least, knob.most, knob.value);
    });
    form_->add(slider_row(label, spin, slider), exists);
}

void LaunchPanel::add_view_settings() {
    const auto on = [this](Tab tab) { return [this, tab] { return document_.tab() == tab; }; };
    const auto name = [](auto key) { return Terms::name(key); };
    form_->add_choice(
        tr("Warp scheduler"), names_of<SchedulerKind>(name),
        [this] { return static_cast<int>(document_.scenario().scheduler); },
        [](Scenario& scenario, int index) { scenario.scheduler = static_cast<SchedulerKind>(index); },
        on(Tab::Scheduling));
    form_->add_choice(
        tr("Compile"), names_of<Build>(name), [this] { return static_cast<int>(document_.launch().build); },
        [this](Scenario& scenario, int index) {
            scenario.launches[document_.launch_index()].build = static_cast<Build>(index);
        },
        [this] { return document_.tab() == Tab::Divergence && document_.launch().program->has_both_builds(); });
    form_->add_choice(
        tr("Reconvergence"), names_of<Reconvergence>(name),
        [this] { return runner_.plan() ? static_cast<int>(runner_.plan()->reconvergence) : 0; },
        [](Scenario& scenario, int index) { scenario.reconvergence = static_cast<Reconvergence>(index); },
        on(Tab::Divergence));
    form_->add_choice(
        tr("Policy"), names_of<Policy>(name), [this] { return static_cast<int>(document_.scenario().policy); },
        [](Scenario& scenario, int index) { scenario.policy = static_cast<Policy>(index); }, on(Tab::Equalizer));
    constexpr std::array examples{"",          "equalizer", "compute-intensive", "memory-intensive", "unsaturated",
                                  "two-phases"};
    form_->add_choice(
        tr("Examples"),
        {tr("Choose a class…"), tr("Cache-sensitive"), tr("Compute-intensive"), tr("Memory-intensive"),
         tr("Unsaturated"), tr("Changes midway")},
        [] { return 0; },
        [examples](Scenario& scenario, int index) {
            if (index > 0) scenario = example(examples[index]);
        },
        on(Tab::Equalizer));
}

}  // namespace warpglass
