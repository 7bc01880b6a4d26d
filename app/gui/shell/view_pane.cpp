#include "app/gui/shell/view_pane.h"

#include <QStackedWidget>
#include <algorithm>

#include "app/common/bundled.h"
#include "app/common/finding_text.h"
#include "app/common/made_up_text.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/common/time_left.h"
#include "app/gui/views/divergence/divergence_view.h"
#include "app/gui/views/equalizer/equalizer_view.h"
#include "app/gui/views/explore/explore_view.h"
#include "app/gui/views/memory/memory_view.h"
#include "app/gui/views/occupancy/occupancy_view.h"
#include "app/gui/views/program/program_view.h"
#include "app/gui/views/scheduling/scheduling_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {
namespace {

constexpr double usual_headline_height = 64;
constexpr double second_line_height = 14;
constexpr double caveat_height = 20;
constexpr double overhang = 4;  ///< How far a detail of two lines reaches below its room.
/// Below this the window scrolls, since the views' panes would have no room.
constexpr double least_view_height = 380;

void draw_veil(Painter& painter) {
    QColor haze = painter.colors.page;
    haze.setAlpha(140);
    painter.box(painter.area, haze, 0);
}

void draw_caveat(Painter& painter, const QRectF& row, const QString& caveat) {
    const double width = std::min(row.width(), Painter::width_of(caveat, {12}) + 16);
    const QRectF badge(row.left(), row.top() + 1, width, row.height() - 2);
    painter.box(badge, painter.colors.lit, 5);
    painter.text(badge.adjusted(6, 0, -6, 0), caveat, {12, {}, false, Qt::AlignHCenter});
}

}  // namespace

ViewPane::ViewPane(const Look& look, Document& document, Runner& runner, ExtraRuns& extra_runs, ProgramSession& program,
                   std::function<void(double)> seek)
    : runner_(runner),
      stage_(look, document, runner, extra_runs, program),
      analysis_(extra_runs, [this] { headline_->update(); }),
      estimate_(extra_runs, [this] { fit_headline(); }),
      headline_(new Canvas(look, tr("What is happening"), [this](Painter& painter) { draw_headline(painter); })),
      veil_(new Canvas(look, {}, draw_veil)),
      views_(new QStackedWidget) {
    stage_.seek = std::move(seek);
    stage_.headline_changed = [this] { fit_headline(); };
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(headline_);
    layout->addWidget(views_, 1);
    layout->addStretch();
    views_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    look.follow(this, [this, &look] { views_->setMinimumHeight(look.scaled(least_view_height)); });
    veil_->setParent(this);
    veil_->setAttribute(Qt::WA_TransparentForMouseEvents);
    veil_->setFocusPolicy(Qt::NoFocus);
    veil_->hide();
    show_tab(document.tab());
}

View* ViewPane::make_view(Tab tab) {
    switch (tab) {
        case Tab::Scheduling: return new SchedulingView(stage_);
        case Tab::Divergence: return new DivergenceView(stage_);
        case Tab::Memory: return new MemoryView(stage_);
        case Tab::Equalizer: return new EqualizerView(stage_);
        case Tab::Explore: return new ExploreView(stage_);
        case Tab::Program: return new ProgramView(stage_);
        case Tab::Occupancy:
        case Tab::Count: break;
    }
    return new OccupancyView(stage_);
}

void ViewPane::show_tab(Tab tab) {
    if (view_ != nullptr) view_->leave();
    tab_ = tab;
    if (made_[tab] == nullptr) {
        made_[tab] = make_view(tab);
        views_->addWidget(made_[tab]);
    }
    view_ = made_[tab];
    views_->setCurrentWidget(view_);
    view_->set_compact(is_compact_);
    apply_focus();
}

void ViewPane::set_focus(const Focus& focus, std::optional<Tab> tab) {
    if (focus == focus_ && tab == focused_tab_) return;
    focus_ = focus;
    focused_tab_ = tab;
    apply_focus();
}

void ViewPane::apply_focus() {
    pane_focus_.clear();
    if (focused_tab_ != tab_) return;
    // A compact view has left out panes of its own accord, and nothing might remain.
    pane_focus_.apply(*view_, is_compact_ ? std::set<std::string>() : focus_.hidden_panes, focus_.pointed_pane);
}

void ViewPane::set_compact(bool is_compact) {
    const bool is_new = is_compact != is_compact_;
    is_compact_ = is_compact;
    view_->set_compact(is_compact);
    if (is_new) apply_focus();
    refresh();
}

void ViewPane::stop_work() {
    view_->stop_work();
    analysis_.stop();
    estimate_.stop();
}

void ViewPane::check_for_bugs() {
    const Snapshot& latest = runner_.latest();
    const auto is_own = [](const Launch& launch) { return !bundled_name_of(launch) && launch.stands_in_for.empty(); };
    const bool has_run = latest.run && latest.run->is_over && !stage_.document.is_held();
    if (has_run && tab_ != Tab::Program && stage_.program.options().checks &&
        std::ranges::any_of(latest.scenario().launches, is_own)) {
        request_analysis(analysis_, latest.scenario(), true);
    } else {
        analysis_.clear();
    }
}

const Finding* ViewPane::first_bug() const {
    const Analysis* analysis = analysis_.value();
    if (analysis == nullptr || analysis->findings.empty() || is_note(analysis->findings.front().kind)) return nullptr;
    return &analysis->findings.front();
}

void ViewPane::estimate_if_long() {
    constexpr double long_seconds = 8;
    const Snapshot& latest = runner_.latest();
    if (!latest.run || latest.run->is_over || latest.scenario().has_stand_in()) {
        estimate_.clear();
        return;
    }
    const double spent = runner_.seconds_spent();
    const bool is_long = spent > 1 && seconds_left(runner_.share_done(), spent).value_or(long_seconds) >= long_seconds;
    if (!runner_.is_simulating() || !is_long) return;
    estimate_.request("estimate", {latest.scenario()}, [](const Scenario& scenario, const Observer& observer) {
        const auto is_cancelled = [&] { return !observer.should_continue(0); };
        return value_or_reject(estimate(value_or_reject(make_plan(scenario)), {.is_cancelled = is_cancelled}));
    });
}

QString ViewPane::estimate_note() const {
    const Estimate* guess = estimate_.value();
    if (guess == nullptr || guess->fault) return {};
    const QString note = tr("Estimate for the whole run: %1 µs, from %2 of its %3 blocks.")
                             .arg(brief(guess->time_us, 0), grouped(guess->timed_blocks), grouped(guess->blocks));
    return guess->doubts.empty() ? note : note + ' ' + tr("It may be far off for this kernel.");
}

void ViewPane::fit_headline() {
    if (view_ == nullptr) return;
    const Headline text = headline();
    double height = usual_headline_height;
    if (is_compact_ || text.is_alarming) height += second_line_height;
    if (!text.caveat.isEmpty()) height += overhang + caveat_height;
    headline_->setFixedHeight(stage_.look.scaled(height));
    headline_->setAccessibleDescription(QStringList{text.title + '.', text.detail, text.caveat}.join(' ').trimmed());
    headline_->update();
}

void ViewPane::refresh() {
    view_->refresh();
    timeline_ = view_->is_ready() ? view_->timeline() : Timeline{};
    check_for_bugs();
    estimate_if_long();
    fit_headline();
    layout()->activate();
    veil_->setGeometry(views_->geometry());
    views_->setVisible(!would_time_stand_in());
    veil_->setVisible(runner_.latest().problem.has_value());
    veil_->raise();
}

void ViewPane::resizeEvent(QResizeEvent* /*event*/) { veil_->setGeometry(views_->geometry()); }

void ViewPane::set_cursor(double position, double cycle) {
    stage_.position = position;
    stage_.cycle = cycle;
    view_->follow_cursor();
    headline_->update();
}

Headline ViewPane::plain_headline() const {
    const Snapshot& latest = runner_.latest();
    if (latest.problem) {
        const bool has_occupancy = tab_ == Tab::Occupancy && latest.problem->kind != ProblemKind::CannotLaunch &&
                                   latest.plan && latest.plan->obstacle;
        const QString title = has_occupancy ? view_->headline().title : tr("This launch can't run");
        return {.title = title, .detail = Messages::of(*latest.problem), .is_alarming = true};
    }
    if (const Fault* fault = latest.fault()) {
        return {.title = tr("The kernel stopped: %1").arg(Messages::title(fault->kind)),
                .detail = Messages::of(*fault, *latest.plan),
                .is_alarming = true};
    }
    if (!view_->is_ready() && runner_.is_busy()) return {tr("Simulating…")};
    if (!view_->is_ready()) return {.title = tr("Nothing has run"), .offers_example = true};
    if (would_time_stand_in()) {
        return {.title = tr("This is a stand-in kernel"),
                .detail = tr("Only its figures were imported, so only its occupancy is real."),
                .offers_example = true};
    }
    return view_->headline();
}

Headline ViewPane::headline() const {
    Headline text = plain_headline();
    const Scenario& scenario = stage_.document.scenario();
    const QStringList caveats{WhatIfText::warning(scenario.warp_formation), MadeUpText::label(scenario),
                              estimate_note()};
    text.caveat = caveats.join(' ').simplified();
    return text;
}

void ViewPane::draw_badges(Painter& painter, QRectF& title, bool offers_example) {
    const Policy policy = stage_.document.scenario().policy;
    if (policy != Policy::None && !is_compact_) {
        const QString name = Terms::name(policy);
        const QRectF badge = take_right(title, Painter::width_of(name, {12}) + 18, 8).adjusted(0, 4, 0, -4);
        painter.box(badge, painter.colors.accent_wash, 11);
        painter.text(badge, name, {12, painter.colors.accent, false, Qt::AlignHCenter});
    }
    if (const Finding* bug = first_bug()) {
        const QString name = Remarks::at_line(FindingText::title(bug->kind), bug->at.place);
        const double width = std::min(Painter::width_of(name, {12, {}, true}) + 20, title.width() / 2);
        const QRectF badge = take_right(title, width, 8).adjusted(0, 4, 0, -4);
        painter.box(badge, painter.colors.danger, 11);
        painter.text(badge.adjusted(6, 0, -6, 0), name, {12, painter.colors.page, true, Qt::AlignHCenter});
        painter.spot({badge, [](QPointF) { return tr("The Program tab tells more."); },
                      [this](QPointF) { stage_.document.set_tab(Tab::Program); }});
    }
    if (offers_example && !painter.is_for_export) {
        const QString label = tr("Show this view's example ›");
        const QRectF offer = take_right(title, Painter::width_of(label) + 4, 8);
        painter.text(offer, label, {13, painter.colors.accent});
        painter.spot({offer, {}, [this](QPointF) { stage_.document.show_example(tab_names[tab_]); }});
    }
}

void ViewPane::draw_headline(Painter& painter) {
    const Headline text = headline();
    QRectF room = painter.area.adjusted(0, 2, 0, -4);
    QRectF title = take_top(room, 30, 1);
    draw_badges(painter, title, text.offers_example);
    if (!text.caveat.isEmpty())
        draw_caveat(painter, take_bottom(room, caveat_height, overhang).translated(0, -1), text.caveat);

    TextStyle heading{is_compact_ ? 17.0 : 22.0, painter.colors.text, true};
    TextStyle detail{is_compact_ ? 13.0 : 14.0, painter.colors.muted};
    if (text.is_alarming) {
        heading.color = painter.colors.danger;
        detail = {13, painter.colors.text};
        painter.explain(room, text.detail);
    }
    while (heading.size > 14 && Painter::width_of(text.title, heading) > title.width()) --heading.size;
    painter.text(title, text.title, heading);
    if (Painter::width_of(text.detail, detail) <= room.width()) {
        painter.text(take_top(room, 20), text.detail, detail);
    } else {
        painter.paragraph(room.adjusted(0, -2, 0, overhang), text.detail, detail);
    }
}

}  // namespace warpglass
