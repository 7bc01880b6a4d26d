#include "app/gui/views/occupancy/advice_pane.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/common/made_up_text.h"
#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/gui/model/sliders.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {
namespace {

Row titled(const QString& title, const QString& text) { return {{{title, Tone::Muted}, {text}}}; }

}  // namespace

AdvicePane::AdvicePane(Stage& stage)
    : stage_(stage),
      table_(new Table(stage.look, tr("Suggestions"))),
      ties_(stack(Qt::Horizontal, {{nullptr, 1}}, 4)),
      code_(make_label({}, "code")) {
    table_->set_columns({{.width = 152}, {}});
    table_->set_row_heights(19, 30);
    code_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    code_->setWordWrap(true);
    QPushButton* copy =
        make_button(tr("Copy"), "link", [this] { QGuiApplication::clipboard()->setText(code_->text()); });
    code_row_ = stack(Qt::Horizontal, {{code_, 1}, {copy, 0}});
    fill(*this, stack(Qt::Vertical, {{table_, 1}, {ties_, 0}, {code_row_, 0}}, 6));
}

std::vector<Row> AdvicePane::headroom_rows(const Plan& plan, const LaunchPlan& launch) {
    const Architecture& arch = plan.gpu.arch;
    std::vector<Row> rows;
    for (const Axis axis : every<Axis>()) {
        const QString title = axis == Axis::SharedMemory ? tr("Shared memory") : OccupancyText::name(axis);
        rows.push_back(titled(title, OccupancyText::headroom(arch, launch.demand, axis)));
    }
    rows.front().has_rule_above = true;
    QStringList budgets;
    for (int blocks = launch.occupancy.blocks_per_sm; blocks > 0 && budgets.size() < 3; --blocks) {
        const std::optional<int> most = most_dynamic_smem(arch, launch.demand, blocks);
        if (most) budgets << tr("%1 keeps %2").arg(byte_size(*most)).arg(blocks);
    }
    rows.push_back(titled(tr("Most dynamic shared"), tr("%1 blocks").arg(budgets.join("; "))));
    const Waves passes = waves(launch.grid.count(), launch.block_limit, plan.gpu.timing.sms);
    rows.push_back(titled(tr("Grid"), OccupancyText::waves(passes)));
    return rows;
}

void AdvicePane::show_launch(const Plan& plan, int index) {
    const LaunchPlan& launch = plan.launches[index];
    const Launch& settings = plan.scenario.launches[index];
    std::optional<int> largest_block;
    if (launch.kernel->max_threads > 0) largest_block = launch.kernel->max_threads;
    const Suggestion best = suggest(plan.gpu, launch.demand, largest_block);

    QString suggestion = tr("nothing: no block size can launch");
    if (best.block_size > 0) {
        suggestion = tr("%1 threads, for %2; a grid of %3 fills the GPU")
                         .arg(best.block_size)
                         .arg(percent(best.occupancy), grouped(best.min_grid_size));
    }
    QStringList ties;
    for (const int size : best.ties) ties << QString::number(size);
    std::vector<Row> rows{titled(tr("CUDA would suggest"), suggestion), titled(tr("Sizes that tie"), ties.join(", "))};
    const bool can_launch = !launch.occupancy.refusal;
    if (can_launch) {
        for (const Row& row : headroom_rows(plan, launch)) rows.push_back(row);
        code_->setText(
            OccupancyText::launch_lines(Terms::kernel_name(settings), launch.demand, launch.occupancy, launch.grid));
    }
    const QString made_up = MadeUpText::label(settings);
    if (!made_up.isEmpty()) rows.push_back({{{}, {made_up, Tone::Danger}}});
    table_->set_rows(std::move(rows));
    code_row_->setVisible(can_launch);
    show_ties(best.ties);
}

void AdvicePane::show_ties(const std::vector<int>& sizes) {
    constexpr std::size_t most_buttons = 6;
    tie_sizes_.assign(sizes.begin(), sizes.begin() + static_cast<int>(std::min(sizes.size(), most_buttons)));
    // Buttons are kept and relabelled, since this may run inside a click on one.
    while (tie_buttons_.size() < tie_sizes_.size()) {
        const int index = count_of(tie_buttons_);
        QPushButton* button = make_button({}, "chip", [this, index] { use_block_size(tie_sizes_[index]); });
        button->setToolTip(tip_html(tr("Click to use it. Among sizes that tie, 128 to 256 is the usual choice.")));
        static_cast<QBoxLayout*>(ties_->layout())->insertWidget(index, button);
        tie_buttons_.push_back(button);
    }
    for (int i = 0; i < count_of(tie_buttons_); ++i) {
        tie_buttons_[i]->setVisible(i < count_of(tie_sizes_));
        if (i < count_of(tie_sizes_)) tie_buttons_[i]->setText(tr("Use %1").arg(tie_sizes_[i]));
    }
}

void AdvicePane::use_block_size(int size) {
    const std::shared_ptr<const Plan> plan = stage_.planned().plan;
    const LaunchPlan& launch = plan->launches[stage_.launch_in(*plan)];
    stage_.document.edit_launch([&](Launch& edited) { move_slider(edited, launch, Axis::Threads, size); });
}

}  // namespace warpglass
