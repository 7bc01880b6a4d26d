#include "app/gui/views/program/program_view.h"

#include <algorithm>

#include "app/common/advice_text.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/controls.h"
#include "app/toolchain/program_run_text.h"

namespace warpglass {

ProgramView::ProgramView(Stage& stage)
    : View(stage),
      profile_pane_(new ProfilePane(stage.look)),
      list_(new RemarkList(stage.look)),
      remarks_card_(new PaneCard(stage.look, "findings", tr("Findings and advice"), list_)),
      output_(new OutputPane(stage.look)),
      launches_(new LaunchStrip(stage.look, stage.program, launch_times_)),
      sides_(stack(Qt::Horizontal,
                   {{profile_pane_, 58}, {stack(Qt::Vertical, {{remarks_card_, 62}, {output_, 38}}), 42}})) {
    list_->on_show_line = [this](int index) { profile_pane_->show_place(remarks_[index].place); };
    list_->on_action = [this](int index) {
        const std::function<void()> action = actions_[index];  // acting may bring other remarks
        action();
    };
    fill(*this, stack(Qt::Vertical, {{sides_, 1}, {launches_, 0}}));
}

const Run* ProgramView::whole_run() const {
    const Run* run = stage_.planned().run.get();
    return run != nullptr && run->is_over && !run->fault ? run : nullptr;
}

void ProgramView::refresh() {
    if (!is_ready()) return;
    // The pinned side of a comparison is a launch, and no run of the program.
    const bool has_program = !stage_.is_pinned() && (stage_.program.may_have_main() || stage_.program.run() != nullptr);
    const bool shows_only_results = is_compact() && has_program && stage_.program.run() != nullptr;
    auto* sides = static_cast<QBoxLayout*>(sides_->layout());
    sides->setDirection(is_compact() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    profile_pane_->setVisible(!shows_only_results);
    output_->setVisible(has_program && (!is_compact() || shows_only_results));
    launches_->setVisible(has_program && !is_compact());
    if (has_program) {
        output_->show_session(stage_.program);
        launches_->refresh();
    }
    if (plan().obstacle || stage_.document.is_held()) {
        analysis_.clear();
    } else {
        request_analysis(analysis_, plan().scenario, stage_.program.options().checks);
    }
    gather();
}

void ProgramView::add(Remark remark, std::function<void()> action) {
    const auto is_same = [&](const Remark& other) {
        return other.place == remark.place && other.title == remark.title;
    };
    if (std::ranges::any_of(remarks_, is_same)) return;
    if (!action || stage_.is_pinned()) remark.action.clear();
    remarks_.push_back(std::move(remark));
    actions_.push_back(std::move(action));
}

void ProgramView::add_program_finding(const ExecResult& result, const Finding& finding) {
    const int index = finding.at.launch;
    const bool is_listed = index < count_of(result.launches) && result.launches[index].kernel == finding.at.kernel;
    if (!is_listed) return add(Remarks::of(finding, nullptr));
    const Launch launch = launch_of(result.launches[index], result);
    const Remark remark = Remarks::of(finding, &launch);
    if (!result.launches[index].scenario) return add(remark);
    add(remark, [this, index, alone = finding, title = remark.title]() mutable {
        stage_.program.open_launch(index);
        alone.at.launch = 0;  // it is the scenario's only one
        watch(alone, stage_.document.scenario(), title);
    });
}

void ProgramView::add_program_remarks(const ExecResult& result) {
    for (const Diagnostic& error : result.errors)
        add({Severity::Bug, error.place, Remarks::at_line(tr("It doesn't compile"), error.place), error.text});
    if (result.problem && result.errors.empty() && result.problem->kind != ProblemKind::Cancelled)
        add({Severity::Bug, result.problem->place, tr("The program can't be run"), Messages::of(*result.problem)});
    for (const ProgramLaunch& launch : result.launches) {
        if (!launch.fault && !launch.refusal) continue;
        Remark remark{Severity::Bug, launch.place, Remarks::at_line(tr("A launch was refused"), launch.place),
                      ProgramRunText::trouble(launch, result, stage_.program.run()->chip)};
        if (launch.fault) {
            remark.place = launch.fault->place;
            remark.title = tr("The kernel stopped: %1").arg(Messages::title(launch.fault->kind));
        }
        add(remark);
    }
    for (const Finding& finding : result.findings) add_program_finding(result, finding);
    for (const HostFinding& finding : result.host_findings) {
        add({Severity::Bug, finding.place, Remarks::at_line(ProgramRunText::title(finding), finding.place),
             ProgramRunText::account(finding)});
    }
    if (result.ending == Ending::Crashed)
        add({Severity::Bug, {}, tr("The program crashed"), ProgramRunText::ending(result)});
    for (const ProgramNotice& notice : result.notices)
        add({Severity::Note, notice.place, Remarks::at_line(tr("Not as on a GPU"), notice.place),
             ProgramRunText::of(notice)});
}

void ProgramView::add_findings() {
    if (const Fault* fault = stage_.planned().fault()) {
        const QString title = tr("The kernel stopped: %1").arg(Messages::title(fault->kind));
        add({Severity::Bug, fault->place, title, Messages::of(*fault, plan())});
    }
    if (analysis_.value() == nullptr) return;
    for (const Finding& finding : analysis_.value()->findings) {
        const Remark remark = Remarks::of(finding, &plan().scenario.launches[finding.at.launch]);
        add(remark, [this, finding, remark] { watch(finding, plan().scenario, remark.title); });
    }
}

void ProgramView::add_advice() {
    tuning_.reset();
    if (whole_run() == nullptr || analysis_.value() == nullptr) return;
    tuning_ = advise(*whole_run(), launch_index(), analysis_.value()->line_costs[launch_index()]);
    for (const Advice& advice : tuning_->advice) add(Remarks::of(advice));
}

void ProgramView::gather() {
    remarks_.clear();
    actions_.clear();
    if (!stage_.is_pinned() && stage_.program.result() != nullptr) add_program_remarks(*stage_.program.result());
    add_findings();
    add_advice();
    profile_.reset();
    if (const std::shared_ptr<const Run>& run = stage_.planned().run) {
        std::span<const AccessCost> costs;
        if (analysis_.value() != nullptr) costs = analysis_.value()->line_costs[launch_index()];
        profile_.emplace(*run, launch_index(), costs);
    }
    profile_pane_->show_launch(plan().scenario.launches[launch_index()], profile_, remarks_);
    list_->show_remarks(remarks_, closing_note());
    stage_.headline_changed();
}

QString ProgramView::checkers_note() const {
    if (const Problem* cause = analysis_.problem(0))
        return tr("The checkers didn't finish. %1").arg(Messages::of(*cause));
    if (!stage_.program.options().checks) return tr("The checkers are off.");
    if (analysis_.is_running()) return tr("Checking…");
    if (analysis_.value() == nullptr) return tr("This launch was not checked.");
    if (std::ranges::count(remarks_, Severity::Bug, &Remark::severity) > 0) return {};
    return tr("The checkers found no bug in this launch.");
}

QString ProgramView::closing_note() const {
    QStringList sentences{checkers_note()};
    if (tuning_) sentences << AdviceText::limit(*tuning_);
    return sentences.join(' ').trimmed();
}

void ProgramView::watch(const Finding& finding, const Scenario& scenario, const QString& caption) {
    moment_caption_ = caption;
    const ThreadStep& at = finding.at;
    const std::string kind = fmt::format("{} at {} {} by {} {} {}", finding_names[finding.kind], at.place.file,
                                         at.place.line, at.launch, at.block_id, at.thread_id);
    moment_.clear();
    moment_.request(kind, {scenario}, [finding](const Scenario& asked, const Observer& observer) {
        return moment_of(finding, asked, observer);
    });
    moment_scenario_ = scenario;
    show_moment();
}

void ProgramView::show_moment() {
    QString caption;
    if (moment_.is_running()) caption = tr("running up to it…");
    if (const Problem* cause = moment_.problem(0)) caption = Messages::of(*cause);
    remarks_card_->set_caption(caption, caption);
    const Moment* moment = moment_.value();
    if (moment == nullptr || moment_scenario_ != stage_.document.scenario()) return;
    const QString sentence = tr("%1: it happens at this step of warp %2 in block %3.")
                                 .arg(moment_caption_, QString::number(moment->warp.warp), grouped(moment->warp.block));
    stage_.show_moment(*moment, sentence);
}

Headline ProgramView::cost_headline() const {
    const LineSummary* costliest = profile_ ? profile_->costliest() : nullptr;
    if (costliest == nullptr) return {tr("Simulating…")};
    const auto advice = std::ranges::find(remarks_, Severity::Advice, &Remark::severity);
    if (advice != remarks_.end())
        return {tr("What costs most: %1").arg(advice->title), advice->account + ' ' + advice->remedy};
    const QString pattern = whole_run() != nullptr ? tr("Line %1 takes %2 of the warps' time")
                                                   : tr("So far line %1 takes %2 of the warps' time");
    return {pattern.arg(costliest->place.line).arg(percent(profile_->share_of(*costliest))), closing_note()};
}

Headline ProgramView::headline() const {
    const ProgramRun* run = stage_.is_pinned() ? nullptr : stage_.program.run();
    if (run != nullptr && !run->result) return {OutputPane::status(*run)};
    const auto bug = std::ranges::find(remarks_, Severity::Bug, &Remark::severity);
    if (bug != remarks_.end()) return {.title = bug->title, .detail = bug->account, .is_alarming = true};
    Headline text = cost_headline();
    if (run != nullptr && stage_.program.result() != nullptr) text.detail.prepend(OutputPane::status(*run) + ' ');
    return text;
}

QString ProgramView::position_label() const {
    const Run* run = whole_run();
    if (run == nullptr || plan().scenario.has_stand_in()) return {};
    const QString time = brief(run->time_us, 2);
    const std::optional<int> index = stage_.program.open_index();
    if (!index) return tr("%1 µs of model time").arg(time);
    return tr("launch %1 of %2, %3 µs").arg(*index + 1).arg(stage_.program.result()->launches.size()).arg(time);
}

}  // namespace warpglass
