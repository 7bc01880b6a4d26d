#include "app/gui/views/scheduling/scheduling_view.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "app/common/qt_text.h"
#include "app/gui/views/access_picture.h"
#include "app/gui/views/scheduling/warp_text.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/pane_card.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {
namespace {

constexpr double busy_issue_slots = 0.8;
constexpr double busy_link = 0.7;

/// Whether the followed warp's accesses to shared memory take half as many passes again as they need.
bool has_bank_conflicts(const ptx::Kernel& kernel, const WarpLog& log) {
    double factors = 0;
    int count = 0;
    for (const int index : access_steps(log)) {
        if (log.steps[index].access->space != ptx::Space::Shared) continue;
        factors += waste_factor(kernel, log.steps[index]);
        ++count;
    }
    return share(factors, count) >= 1.5;
}

/// More warps would only lengthen the queue at a unit or a link that is full.
bool has_spare_throughput(const Run& run, const Summary& summary) {
    const bool units_have_room = summary.states[WarpState::Throttled] * 10 < summary.resident_warp_cycles;
    return units_have_room && std::ranges::all_of(link_use(run).values,
                                                  [](const LinkUse& link) { return link.share_of_limit < busy_link; });
}

}  // namespace

SchedulingView::SchedulingView(Stage& stage) : View(stage), inside_(stage), rows_(stage) {
    Canvas* main = pane(tr("The SM's warps"), tr("What each warp does, cycle by cycle"),
                        [this](Painter& painter) { draw_main(painter); });
    main->on_wheel = [this](double notches) { zoom(notches); };
    main_card_ = new PaneCard(stage.look, "warps", tr("The SM's warps"), main);
    Canvas* strip = pane(tr("The issue slot, cycle by cycle"), tr("Which warp issued in each of the last cycles"),
                         [this](Painter& painter) {
                             if (gap().isEmpty()) inside_.draw_issue_strip(painter);
                         });
    strip_card_ = new PaneCard(stage.look, "issue-slots", tr("The issue slot, cycle by cycle"), strip);
    strip_card_->set_height(96);
    moving_panes_ = {main, strip};
    run_cards_ = make_run_cards();
    add_links();
    fill(*this, stack(Qt::Vertical, {{main_card_, 1}, {strip_card_, 0}, {run_cards_, 0}}));
    turn_to(Page::Inside);
}

QWidget* SchedulingView::make_run_cards() {
    Canvas* now = pane(tr("This cycle"), tr("Active, eligible and issued warps"), [this](Painter& painter) {
        const LaunchPlan& launch = stage_.run().plan->launches.front();
        RunCards::draw_counts(painter, gap().isEmpty() ? std::optional(counts()) : std::nullopt,
                              launch.block_limit * launch.occupancy.warps_per_block);
    });
    Canvas* spent = pane(tr("Where the warps spent the run"), tr("The share of each state, and achieved occupancy"),
                         [this](Painter& painter) { RunCards::draw_breakdown(painter, summary_); });
    Canvas* access = pane(tr("Memory access"), tr("One access's lanes on sectors or banks"),
                          [this](Painter& painter) { draw_access(painter); });
    moving_panes_.insert(moving_panes_.end(), {now, access});
    auto* now_card = new PaneCard(stage_.look, "counts", tr("This cycle"), now);
    auto* spent_card = new PaneCard(stage_.look, "breakdown", tr("Where the warps spent the run"), spent);
    access_card_ = new PaneCard(stage_.look, "access", tr("Memory access"), access);
    const QString tip = tr("Go to this warp's next or previous access. Click a row to choose another warp.");
    access_card_->add_link("‹", [this] { step_access(-1); }, tip);
    access_card_->add_link("›", [this] { step_access(1); }, tip);
    for (PaneCard* card : {now_card, spent_card, access_card_}) card->set_height(120);
    return stack(Qt::Horizontal, {{extra(now_card), 24}, {spent_card, 40}, {extra(access_card_), 36}});
}

void SchedulingView::add_links() {
    PaneCard& card = *main_card_;
    card.add_link("‹", [this] { step_sm(-1); }, tr("The previous SM"));
    card.add_link(tr("SM ›"), [this] { step_sm(1); }, tr("The next SM. The Occupancy tab's chip picks any."));
    scheduler_link_ = card.add_link(
        tr("Scheduler ›"),
        [this] {
            if (is_ready()) inside_.show_next_scheduler();
            announce();
        },
        tr("Each scheduler has its own share of the warps. Show the next one's."));
    group_link_ = card.add_link({}, [this] {
        rows_.set_groups_by_scheduler(!rows_.groups_by_scheduler());
        announce();
    });
    shuffle_link_ = card.add_link(
        tr("Shuffle"), [this] { stage_.document.edit([](Scenario& scenario) { ++scenario.seed; }); },
        tr("Reorder the blocks and warps. CUDA promises no order, so a kernel with a race, or with atomics whose "
           "order matters, can give other results."));
    zoom_links_ = {card.add_link(
                       "−", [this] { zoom(-2); }, tr("Zoom out")),
                   card.add_link("+", [this] { zoom(2); }, tr("Zoom in; the wheel does too"))};
    page_links_[Page::Inside] = card.add_page_link(tr("Inside the SM"), [this] { turn_to(Page::Inside); });
    page_links_[Page::Timeline] = card.add_page_link(tr("Timeline"), [this] { turn_to(Page::Timeline); });
    page_links_[Page::WholeRun] = card.add_page_link(tr("Whole run"), [this] { turn_to(Page::WholeRun); });
}

void SchedulingView::turn_to(Page page) {
    page_ = page;
    rows_.set_whole_run(page == Page::WholeRun);
    page_links_[page]->setChecked(true);
    strip_card_->setVisible(page == Page::Inside);
    run_cards_->setVisible(page != Page::Inside);
    announce();
}

void SchedulingView::announce() {
    show_links();
    if (!isVisible()) return;
    follow_cursor();
    stage_.headline_changed();
}

void SchedulingView::show_links() {
    const bool is_inside = page_ == Page::Inside;
    const bool has_schedulers = is_ready() && stage_.run().plan->gpu.arch.schedulers > 1;
    const double room = width() / stage_.look.zoom();
    scheduler_link_->setVisible(is_inside && has_schedulers);
    group_link_->setVisible(!is_inside && has_schedulers && room > 800);
    group_link_->setText(rows_.groups_by_scheduler() ? tr("Group by block") : tr("Group by scheduler"));
    shuffle_link_->setVisible(room > 560);
    for (QPushButton* link : zoom_links_) link->setVisible(!is_inside);
    if (!is_ready()) return;
    const int sm = stage_.snapshot().sm;
    main_card_->set_title(is_inside ? tr("Inside SM %1").arg(sm) : tr("SM %1").arg(sm));
}

void SchedulingView::resizeEvent(QResizeEvent* /*event*/) { show_links(); }

void SchedulingView::zoom(double notches) {
    if (page_ == Page::Inside) return;
    rows_.zoom(notches);
    page_ = Page::Timeline;
    page_links_[page_]->setChecked(true);
    announce();
}

void SchedulingView::step_sm(int by) {
    if (!is_ready()) return;
    const int count = count_of(stage_.run().sms);
    stage_.show_sm((stage_.snapshot().sm + count + by) % count);
}

void SchedulingView::refresh() {
    accesses_.clear();
    if (is_ready()) {
        summary_ = summarize(stage_.run());
        inside_.refresh();
        const WarpLog* log = stage_.snapshot().warp_log.get();
        if (log != nullptr) accesses_ = access_steps(*log);
        has_bank_conflicts_ =
            log != nullptr && has_bank_conflicts(*stage_.run().plan->launches[log->id.launch].kernel, *log);
    }
    show_links();
    follow_cursor();
    update();
}

void SchedulingView::follow_cursor() {
    if (!is_ready()) return;
    stage_.need_sm_log_at(std::min(stage_.now(), stage_.run().cycles - 1));
    if (page_ != Page::Inside) show_access();
    for (Canvas* canvas : moving_panes_) canvas->update();
}

QString SchedulingView::gap() const {
    const SmLog* log = stage_.snapshot().sm_log.get();
    if (log != nullptr && (log->covers(stage_.now()) || stage_.now() >= stage_.run().cycles)) return {};
    return stage_.is_busy() ? tr("Replaying to this cycle…") : tr("This stretch was not replayed.");
}

void SchedulingView::draw_main(Painter& painter) {
    const bool has_blocks = !stage_.run().sm_blocks[stage_.snapshot().sm].empty();
    const QString excuse = has_blocks ? gap() : tr("This SM gets no block.");
    if (!excuse.isEmpty()) {
        painter.text(painter.area, excuse, painter.muted(14, Qt::AlignHCenter));
    } else if (page_ == Page::Inside) {
        inside_.draw(painter);
    } else {
        rows_.draw(painter);
    }
}

int SchedulingView::current_access() const {
    const std::vector<WarpStep>& steps = stage_.snapshot().warp_log->steps;
    const auto after =
        std::ranges::upper_bound(accesses_, stage_.now(), {}, [&](int step) { return steps[step].cycle; });
    return std::max(0, static_cast<int>(after - accesses_.begin()) - 1);
}

void SchedulingView::show_access() {
    if (accesses_.empty()) {
        access_card_->set_title(tr("Memory access"));
        access_card_->set_caption({});
        return;
    }
    const WarpLog& log = *stage_.snapshot().warp_log;
    const ptx::Kernel& kernel = *stage_.run().plan->launches[log.id.launch].kernel;
    const int pc = log.steps[accesses_[current_access()]].pc;
    access_card_->set_title(tr("%1, %2").arg(Terms::brief_opcode(kernel, pc), Terms::line(kernel, pc)));
    const bool has_room = access_card_->width() > stage_.look.scaled(320);
    access_card_->set_caption(has_room ? tr("block %1, warp %2").arg(log.id.block).arg(log.id.warp) : QString());
}

void SchedulingView::draw_access(Painter& painter) const {
    if (accesses_.empty()) {
        painter.paragraph(painter.area,
                          tr("This warp makes none. Click another warp's row to see its loads and stores."),
                          painter.muted());
        return;
    }
    const WarpLog& log = *stage_.snapshot().warp_log;
    const AccessPicture picture(*stage_.run().plan->launches[log.id.launch].kernel,
                                log.steps[accesses_[current_access()]]);
    QRectF room = painter.area;
    painter.text(take_bottom(room, 16, 3), picture.verdict(), {12});
    picture.draw(painter, room);
}

void SchedulingView::step_access(int by) {
    if (accesses_.empty()) return;
    const int next = (current_access() + by + count_of(accesses_)) % count_of(accesses_);
    stage_.seek(static_cast<double>(stage_.snapshot().warp_log->steps[accesses_[next]].cycle));
}

WarpCounts SchedulingView::counts() const {
    const SmLog* log = stage_.snapshot().sm_log.get();
    if (log == nullptr) return {};
    const auto census = log->census(stage_.now());
    return {.active = std::accumulate(census.values.begin(), census.values.end(), 0),
            .eligible = census[WarpState::Eligible] + census[WarpState::Issued],
            .issued = census[WarpState::Issued]};
}

Headline SchedulingView::whole_run_headline() const {
    const WarpState worst = std::ranges::max(stall_states, {}, [&](WarpState state) { return summary_.states[state]; });
    const bool is_busy = summary_.issue_slot_use >= busy_issue_slots;
    const bool waits_for_data = worst == WarpState::Memory || worst == WarpState::Execution;
    QString reason = WarpText::reason(worst);
    QString advice;
    if (is_busy) {
        reason = tr("while one warp waits, others run");
    } else if (has_bank_conflicts_) {
        advice = tr("Bank conflicts make shared memory repeat its passes.");
    } else if (waits_for_data && summary_.theoretical_occupancy < 1 && has_spare_throughput(stage_.run(), summary_)) {
        advice = tr("More resident warps could hide the wait.");
    }
    const QString used = brief(summary_.issue_slot_use * 100, 0) + '%';
    const QString title = stage_.run().is_over ? tr("Over the run, %1 of issue slots are used: %2")
                                               : tr("As far as simulated, %1 of issue slots are used: %2");
    return {title.arg(used, reason), advice};
}

Headline SchedulingView::headline() const {
    if (page_ == Page::Inside && gap().isEmpty()) return inside_.headline();
    Headline headline = whole_run_headline();
    const WarpCounts now = counts();
    QString moment = gap();
    if (moment.isEmpty())
        moment =
            tr("In this cycle: %1 active, %2 eligible, %3 issued.").arg(now.active).arg(now.eligible).arg(now.issued);
    headline.detail = (moment + ' ' + headline.detail).trimmed();
    return headline;
}

double SchedulingView::next_issue_after(double from) const {
    const SmLog* log = stage_.snapshot().sm_log.get();
    const auto cycle = static_cast<Cycle>(from);
    if (log == nullptr || !log->covers(cycle)) return from + 1;
    return static_cast<double>(next_issue(*log, page_ == Page::Inside ? inside_.slots() : all_slots, cycle));
}

double SchedulingView::haste_at(double position) const {
    if (!is_ready()) return 1;
    const double wait = next_issue_after(position) - position;
    // The wait for the kernel's code shows nothing, so it is over in a moment.
    const bool is_starting = position < next_issue_after(0);
    if (is_starting) return std::max(1.0, 2 * wait);
    // Slow enough to follow each pick, and quicker while nothing issues.
    if (page_ == Page::Inside) return std::max(0.3, wait / 12);
    const auto [first, last] = rows_.window();
    return std::max({1.0, wait / 5, (last - first) / 160});
}

Timeline SchedulingView::timeline() const {
    return {.cycles = static_cast<double>(stage_.run().cycles),
            .steps_per_second = 8,
            .next_event = [this](double from) { return is_ready() ? next_issue_after(from) : from; },
            .haste = [this](double at) { return haste_at(at); }};
}

/// The nearest earlier position at which the access on show is a load, since loads are what warps wait for.
double SchedulingView::after_a_load(double position) const {
    if (accesses_.empty()) return position;
    const WarpLog& log = *stage_.snapshot().warp_log;
    const ptx::Kernel& kernel = *stage_.run().plan->launches[log.id.launch].kernel;
    double moved = position;
    for (const int index : std::views::reverse(accesses_)) {
        const WarpStep& step = log.steps[index];
        if (static_cast<double>(step.cycle) > position) continue;
        if (kernel.code[step.pc].opcode == ptx::Opcode::Load) return moved;
        moved = static_cast<double>(step.cycle - 1);
    }
    return position;
}

double SchedulingView::telling_position() const {
    const auto cycles = static_cast<double>(stage_.run().cycles);
    if (page_ == Page::WholeRun) return after_a_load(cycles * 0.5);
    const double start = next_issue_after(0);
    const SmLog* log = stage_.snapshot().sm_log.get();
    if (page_ == Page::Timeline || log == nullptr) return std::min(start + 90, std::max(start, cycles * 0.7));
    return static_cast<double>(inside_.telling_cycle());
}

}  // namespace warpglass
