#include "app/gui/settings/more_settings.h"

#include <QComboBox>
#include <map>

#include "app/common/qt_text.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/terms.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

int whole(const QString& label, const std::string& text, int least, int most = 1 << 30) {
    return static_cast<int>(value_or_reject(parse_integer(label.toStdString(), text, least, most)));
}

std::optional<Dim3> optional_shape(const QString& label, const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(value_or_reject(parse_shape(label.toStdString(), text)));
}

QString text_of(const std::optional<Dim3>& shape) { return shape ? qt(shape_text(*shape)) : QString(); }

}  // namespace

MoreSettings::MoreSettings(Document& document, const Runner& runner) : Form(document), runner_(runner) {
    add_policy_settings();
    add_launch_settings();
    add_streams();
    add_chip_settings();
    add_gpu_figures();
}

void MoreSettings::add_optional(const QString& label, const QString& placeholder, std::optional<int> Scenario::* member,
                                int least, const Condition& is_shown) {
    add_text(
        label, placeholder,
        [this, member] {
            return (document_.scenario().*member) ? QString::number(*(document_.scenario().*member)) : QString();
        },
        [label, member, least](Scenario& scenario, const std::string& text) {
            (scenario.*member).reset();
            if (text.empty()) return;
            const auto size = parse_size({}, text);
            scenario.*member = whole(label, size ? std::to_string(*size) : text, least);
        },
        is_shown);
}

void MoreSettings::add_launch_settings() {
    add(make_label(tr("Launch"), "title"));
    add_text(
        tr("Block shape"), {}, [this] { return text_of(document_.launch().block); },
        [this](Scenario& scenario, const std::string& text) {
            launch_in(scenario).block = optional_shape(tr("Block shape"), text).value_or(Dim3{});
        });
    add_text(
        tr("Problem size"), tr("fit GPU"), [this] { return text_of(document_.launch().threads); },
        [this](Scenario& scenario, const std::string& text) {
            launch_in(scenario).threads = optional_shape(tr("Problem size"), text);
            launch_in(scenario).grid.reset();
        });
    add_text(
        tr("Pinned grid"), tr("none"), [this] { return text_of(document_.launch().grid); },
        [this](Scenario& scenario, const std::string& text) {
            launch_in(scenario).grid = optional_shape(tr("Pinned grid"), text);
        });
    add_text(
        tr("Shared bytes per thread"), tr("none"),
        [this] {
            const int each = document_.launch().smem_what_if.value_or(document_.launch().dynamic_smem).per_thread;
            return each > 0 ? QString::number(each) : QString();
        },
        [this](Scenario& scenario, const std::string& text) {
            launch_in(scenario).smem_what_if =
                text.empty() ? std::nullopt
                             : std::optional(SharedSize{0, whole(tr("Shared bytes per thread"), text, 0, 1 << 20)});
        });
    add_text(
        tr("Barriers"), tr("its own"),
        [this] {
            return document_.launch().own.barriers ? QString::number(*document_.launch().own.barriers) : QString();
        },
        [this](Scenario& scenario, const std::string& text) {
            launch_in(scenario).own.barriers =
                text.empty() ? std::nullopt : std::optional(whole(tr("Barriers"), text, 0, 16));
        });
    add_enum_choice<Build>(
        tr("Compile"), [this] { return document_.launch().build; },
        [this](Scenario& scenario, Build build) { launch_in(scenario).build = build; },
        [this] { return document_.tab() != Tab::Divergence && document_.launch().program->has_both_builds(); });
}

void MoreSettings::add_streams() {
    add(make_label(tr("Streams"), "title"));
    QComboBox* launches = make_combo({});
    launches->setAccessibleName(tr("The launch to edit"));

    connect(launches, &QComboBox::activated, &document_, &Document::select_launch);
    on_refresh([this, launches] {
        launches->clear();
        for (const Launch& launch : document_.scenario().launches)
            launches->addItem(tr("%1, stream %2").arg(Terms::kernel_name(launch)).arg(launch.stream));
        launches->setCurrentIndex(document_.launch_index());
    });
    add(launches);
    QPushButton* more = make_button(tr("Add a launch"), "link", [this] {
        Scenario scenario = document_.scenario();
        scenario.launches.push_back(document_.launch());
        scenario.launches.back().stream = count_of(scenario.launches) - 1;
        document_.adopt(scenario);
        document_.select_launch(count_of(scenario.launches) - 1);
    });
    QPushButton* fewer = make_button(tr("Remove it"), "link", [this] {
        document_.edit(
            [&](Scenario& scenario) { scenario.launches.erase(scenario.launches.begin() + document_.launch_index()); });
    });
    on_refresh([this, more, fewer] {
        more->setVisible(count_of(document_.scenario().launches) < limits::launches);
        fewer->setVisible(document_.scenario().launches.size() > 1);
    });
    add(stack(Qt::Horizontal, {{more, 1}, {fewer, 0}}));
    add_text(
        tr("Its stream"), {}, [this] { return QString::number(document_.launch().stream); },
        [this](Scenario& scenario, const std::string& text) {
            launch_in(scenario).stream = whole(tr("Its stream"), text, 0, 1023);
        });
    add_optional(tr("Last launch urgent from cycle"), tr("never"), &Scenario::urgent_at, 0,
                 [this] { return document_.scenario().launches.size() > 1; });
    add_choice(
        tr("Hardware queues"), {tr("One, as on Fermi"), tr("32 (Hyper-Q)")},
        [this] { return plan() != nullptr && plan()->hardware_queues > 1 ? 1 : 0; },
        [](Scenario& scenario, int index) { scenario.hardware_queues = index == 0 ? 1 : 32; });
}

void MoreSettings::add_chip_settings() {
    add(make_label(tr("Chip"), "title"));
    add_enum_choice<Placement>(
        tr("Block placement"), [this] { return plan() != nullptr ? plan()->placement : Placement::RoundRobin; },
        [](Scenario& scenario, Placement placement) { scenario.placement = placement; });
    add_enum_choice<WarpFormation>(
        tr("Warp formation"), [this] { return document_.scenario().warp_formation; },
        [](Scenario& scenario, WarpFormation formation) { scenario.warp_formation = formation; });
    add_optional(tr("Most blocks per SM"), tr("no cap"), &Scenario::max_blocks, 1);
    add_optional(tr("Carveout, bytes"), tr("largest"), &Scenario::carveout, 0);
    for (const auto& [label, clock] : {std::pair(tr("Core clock, ×"), &Scenario::core_clock),
                                       std::pair(tr("Memory clock, ×"), &Scenario::mem_clock)}) {
        add_text(
            label, {}, [this, clock = clock] { return QString::number(document_.scenario().*clock); },
            [label = label, clock = clock](Scenario& scenario, const std::string& text) {
                scenario.*clock = value_or_reject(parse_real(label.toStdString(), text, slowest_clock, fastest_clock));
            });
    }
    add_text(
        tr("Shuffle seed"), {}, [this] { return QString::number(document_.scenario().seed); },
        [](Scenario& scenario, const std::string& text) { scenario.seed = whole(tr("Shuffle seed"), text, 0); });
    add_text(
        tr("Cycle limit"), {}, [this] { return QString::number(document_.scenario().max_cycles); },
        [](Scenario& scenario, const std::string& text) {
            scenario.max_cycles = whole(tr("Cycle limit"), text, 1, limits::cycles);
        });
}

QString MoreSettings::label_of(std::string_view key) {
    const std::map<std::string_view, QString> labels{
        {"equalizer.epoch", tr("Epoch, cycles")},
        {"equalizer.sample_period", tr("Sample every, cycles")},
        {"equalizer.contention_blocks", tr("Rule 1: blocks' worth queued")},
        {"equalizer.compute_blocks", tr("Rule 2: blocks' worth ready")},
        {"equalizer.memory_warps", tr("Rule 3: warps queued")},
        {"equalizer.waiting_share", tr("Rule 4: share waiting")},
        {"equalizer.patience", tr("Epochs in a row")},
        {"equalizer.majority", tr("Majority, over")},
        {"equalizer.clock_step", tr("Clock step")},
        {"equalizer.busy_limit", tr("Slow no clock past this load")},
        {"equalizer.counts_waiting_as_queued", tr("Rule 1 reads waiting (0 or 1)")},
        {"dyncta.period", tr("Period, cycles")},
        {"dyncta.idle_threshold", tr("Grow at idle cycles")},
        {"dyncta.low_memory_threshold", tr("Grow below delay")},
        {"dyncta.high_memory_threshold", tr("Shrink at delay")},
        {"scheduler.pool_size", tr("Pool size")},
        {"scheduler.victim_tags", tr("Victim tags")},
        {"scheduler.locality_gain", tr("Locality gain")}};
    return labels.contains(key) ? labels.at(key) : qt(key);
}

void MoreSettings::add_policy_settings() {
    Scenario defaults;
    int index = 0;
    for (const Setting& setting : policy_settings(defaults)) {
        const auto applies = [this, key = setting.key] {
            const Scenario& scenario = document_.scenario();
            if (key.starts_with("equalizer")) return is_equalizer(scenario.policy);
            if (key.starts_with("dyncta")) return scenario.policy == Policy::Dyncta;
            return scenario.scheduler == (key.ends_with("pool_size") ? SchedulerKind::TwoLevel : SchedulerKind::Ccws);
        };
        add_text(
            label_of(setting.key), {},
            [this, index] {
                Scenario copy = document_.scenario();
                return QString::number(policy_settings(copy)[index].value());
            },
            [index](Scenario& scenario, const std::string& text) { policy_settings(scenario)[index].assign(text); },
            applies);
        ++index;
    }
    add_optional(tr("First block target"), tr("usual"), &Scenario::start_blocks, 1,
                 [this] { return document_.scenario().policy != Policy::None; });
}

void MoreSettings::add_gpu_figures() {
    Gpu any;
    QStringList keys;
    for (const Setting& setting : gpu_settings(any)) keys << qt(setting.key);
    add_choice(
        tr("Edit a figure of the GPU"), keys, [this] { return figure_; },
        [this](Scenario&, int index) { figure_ = index; });
    add_text(
        tr("Its value"), {},
        [this] {
            Gpu gpu = plan() != nullptr ? plan()->gpu : Gpu{};
            return QString::number(gpu_settings(gpu)[figure_].value(), 'g', 10);
        },
        [this, keys](Scenario& scenario, const std::string& text) {
            scenario.overrides[keys[figure_].toStdString()] = text;
            value_or_reject(gpu_of(scenario));
        });
}

}  // namespace warpglass
