#include "app/gui/shell/view_pane.h"

#include <QStackedWidget>

#include "app/common/messages.h"
#include "app/gui/views/divergence/divergence_view.h"
#include "app/gui/views/equalizer/equalizer_view.h"
#include "app/gui/views/explore/explore_view.h"
#include "app/gui/views/occupancy/occupancy_view.h"
#include "app/gui/views/scheduling/scheduling_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

ViewPane::ViewPane(const Look& look, Document& document, Runner& runner, ExtraRuns& extra_runs,
                   std::function<void(double)> seek)
    : stage_{look, document, runner, extra_runs, std::move(seek), [this] { headline_->update(); }},
      headline_(new Canvas(look, tr("What is happening"), [this](Painter& painter) { draw_headline(painter); })),
      veil_(new Canvas(look, {},
                       [](Painter& painter) {
                           painter.box(painter.area,
                                       QColor(painter.colors.page.red(), painter.colors.page.green(),
                                              painter.colors.page.blue(), 140),
                                       0);
                       })),
      views_(new QStackedWidget) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(headline_);
    layout->addWidget(views_, 1);
    layout->addStretch();
    views_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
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
        case Tab::Equalizer: return new EqualizerView(stage_);
        case Tab::Explore: return new ExploreView(stage_);
        default: return new OccupancyView(stage_);
    }
}

void ViewPane::show_tab(Tab tab) {
    if (view_ != nullptr) view_->leave();
    tab_ = tab;
    if (made_[tab] == nullptr) views_->addWidget(made_[tab] = make_view(tab));
    views_->setCurrentWidget(view_ = made_[tab]);
    view_->set_compact(is_compact_);
}

void ViewPane::set_compact(bool is_compact) {
    is_compact_ = is_compact;
    view_->set_compact(is_compact);
    refresh();
}

void ViewPane::refresh() {
    view_->refresh();
    timeline_ = view_->is_ready() ? view_->timeline() : Timeline{};
    const bool needs_two_lines = is_compact_ || stage_.runner.problem() || has_fault();
    headline_->setFixedHeight(stage_.look.scaled(needs_two_lines ? 78 : 64));
    const Headline text = headline();
    headline_->setAccessibleDescription(text.title + ". " + text.detail);
    headline_->update();
    layout()->activate();
    veil_->setGeometry(views_->geometry());
    views_->setVisible(!would_time_stand_in());
    veil_->setVisible(stage_.runner.problem().has_value());
    veil_->raise();
}

void ViewPane::resizeEvent(QResizeEvent* /*event*/) { veil_->setGeometry(views_->geometry()); }

void ViewPane::set_cursor(double position, double cycle) {
    stage_.position = position;
    stage_.cycle = cycle;
    view_->follow_cursor();
    headline_->update();
}

Headline ViewPane::headline() const {
    const Runner& runner = stage_.runner;
    if (const auto& problem = runner.problem()) {
        const bool has_occupancy = tab_ == Tab::Occupancy && problem->kind != ProblemKind::CannotLaunch &&
                                   runner.plan() && runner.plan()->obstacle;
        return {has_occupancy ? view_->headline().title : tr("This launch can't run"), Messages::of(*problem)};
    }
    if (has_fault())
        return {tr("The kernel stopped: %1").arg(Messages::title(stage_.run().fault->kind)),
                Messages::of(*stage_.run().fault, *runner.plan())};
    if (!view_->is_ready())
        return {runner.is_busy() ? tr("Simulating…") : tr("Nothing has run"), {}, !runner.is_busy()};
    if (would_time_stand_in()) {
        return {tr("This is a stand-in kernel"), tr("Only its figures were imported, so only its occupancy is real."),
                true};
    }
    return view_->headline();
}

void ViewPane::draw_headline(Painter& painter) {
    const Headline text = headline();
    const bool is_wrong = stage_.runner.problem() || has_fault();
    QRectF room = painter.area.adjusted(0, 2, 0, -4);
    QRectF title = take_top(room, 30, 1);
    if (const Policy policy = stage_.document.scenario().policy; policy != Policy::None && !is_compact_) {
        const QRectF badge =
            take_right(title, Painter::width_of(Terms::name(policy), {12}) + 18, 8).adjusted(0, 4, 0, -4);
        painter.box(badge, painter.colors.accent_wash, 11);
        painter.text(badge, Terms::name(policy), {12, painter.colors.accent, false, Qt::AlignHCenter});
    }
    if (text.offers_example) {
        const QRectF offer = take_right(title, Painter::width_of(tr("Show this view's example ›")) + 4, 8);
        painter.text(offer, tr("Show this view's example ›"), {13, painter.colors.accent});
        painter.spot({offer, {}, [this](QPointF) { stage_.document.show_example(tab_names[tab_]); }});
    }
    TextStyle style{is_compact_ ? 17.0 : 22.0, is_wrong ? painter.colors.danger : painter.colors.text, true};
    while (style.size > 14 && Painter::width_of(text.title, style) > title.width()) --style.size;
    painter.text(title, text.title, style);
    const TextStyle detail{is_compact_ || is_wrong ? 13.0 : 14.0,
                           is_wrong ? painter.colors.text : painter.colors.muted};
    if (Painter::width_of(text.detail, detail) <= room.width()) {
        painter.text(take_top(room, 20), text.detail, detail);
    } else {
        painter.paragraph(room.adjusted(0, -2, 0, 4), text.detail, detail);
    }
    if (is_wrong) painter.explain(room, text.detail);
}

}  // namespace warpglass
