#include "app/gui/shell/cover.h"

#include <QFormLayout>
#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/scenario_text.h"
#include "app/gui/widgets/source_view.h"
#include "core/scenario/plan.h"

namespace warpglass {

Cover::Cover(const Look& look, const Document& document, std::function<void()> reveal)
    : document_(document),
      title_(make_label({}, "heading", true)),
      reveal_(make_button(tr("Reveal"), "primary", std::move(reveal))),
      facts_(new QFormLayout),
      code_(new SourceView(look, tr("The kernel's code"))) {
    setAccessibleName(tr("The results are hidden"));
    auto* facts = new QWidget;
    facts->setLayout(facts_);
    facts_->setContentsMargins({});
    facts_->setHorizontalSpacing(16);
    look.follow(this, [this, &look] { facts_->setVerticalSpacing(look.scaled(8)); });
    fill(*this, stack(Qt::Vertical,
                      {{stack(Qt::Horizontal, {{title_, 1}, {reveal_, 0}}), 0},
                       {stack(Qt::Horizontal, {{facts, 42}, {code_, 58}}), 1}},
                      14));
    connect(&document, &Document::changed, this, &Cover::refresh);
}

void Cover::set_awaiting_prediction(bool is_awaiting) {
    title_->setText(is_awaiting ? tr("Make your prediction, and the run will play") : tr("What will happen?"));
    reveal_->setVisible(!is_awaiting);
}

void Cover::showEvent(QShowEvent* /*event*/) { refresh(); }

void Cover::refresh() {
    if (!isVisible()) return;
    show_facts();
    show_code();
}

void Cover::show_facts() {
    std::vector<ScenarioText::Fact> facts = ScenarioText::notable_facts(document_.scenario());
    const Result<Gpu> gpu = gpu_of(document_.scenario());
    if (gpu && document_.tab() == Tab::Occupancy) {
        facts.insert(facts.end(), {{tr("SMs"), grouped(gpu->timing.sms)},
                                   {tr("Warp slots per SM"), grouped(gpu->arch.warp_slots())},
                                   {tr("Block slots per SM"), grouped(gpu->arch.max_blocks_per_sm)},
                                   {tr("Registers per SM"), grouped(gpu->arch.regs_per_sm)},
                                   {tr("Shared memory per SM"), byte_size(gpu->arch.smem_per_sm)}});
    }
    while (facts_->rowCount() > 0) facts_->removeRow(0);
    for (const ScenarioText::Fact& fact : facts)
        facts_->addRow(make_label(fact.name, "prose"), make_label(fact.value, "title", true));
}

void Cover::show_code() {
    const Launch& launch = document_.launch();
    const auto kernel = launch.program->kernel(launch.kernel, launch.build);
    const Place start = kernel ? (*kernel)->place_of(0) : Place{};
    const SourceFile* file = launch.program->source_named(start.file);
    QStringList lines = qt(file != nullptr ? file->text : launch.program->ptx(launch.build)).split('\n');
    // An opening comment could give the answer away.
    while (!lines.isEmpty() && lines.front().startsWith("//")) lines.removeFirst();
    constexpr int short_file_lines = 30;
    if (lines.size() > short_file_lines && file != nullptr)
        lines = qt(file->text).split('\n').mid(std::max(0, start.line - 2));
    code_->show_text(lines.join('\n'));
}

}  // namespace warpglass
