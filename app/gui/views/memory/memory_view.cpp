#include "app/gui/views/memory/memory_view.h"

#include <algorithm>

#include "app/common/bundled.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/gui/views/access_picture.h"
#include "app/gui/views/memory/links_picture.h"
#include "app/gui/views/memory/memory_text.h"
#include "app/gui/views/memory/roofline_chart.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/glossary.h"
#include "app/gui/widgets/pane_card.h"
#include "core/simulation/map_data.h"

namespace warpglass {

MemoryView::MemoryView(Stage& stage)
    : View(stage),
      trace_(stage),
      pictures_(stage, trace_),
      map_(add_batch<DataMap>([this] { show_map(); })),
      data_(pane(tr("The data"), tr("The buffers and the shared memory, with the cells that the warp touches lit"),
                 [this](Painter& painter) { draw_data(painter); })),
      accesses_(pane(tr("Lanes to sectors and banks"), tr("Where each lane of an access goes"),
                     [this](Painter& painter) { draw_accesses(painter); })),
      roofline_(new Plot(stage.look, tr("Roofline"))),
      data_card_(new PaneCard(stage.look, "data", tr("The data"), data_)),
      accesses_card_(new PaneCard(stage.look, "sectors", tr("Lanes to sectors and banks"), accesses_)),
      links_card_(new PaneCard(stage.look, "links", tr("Where the bytes go"),
                               pane(tr("Where the bytes go"), tr("The bytes read and written over each link"),
                                    [this](Painter& painter) { LinksPicture::draw(painter, stage_.run()); }))),
      roofline_card_(new PaneCard(stage.look, "roofline", tr("Roofline"), roofline_)) {
    add_form(tr("Direct"), "transpose");
    add_form(tr("Tiled"), "transpose_tiled");
    add_form(tr("Padded"), "transpose_padded");
    whole_link_ = data_card_->add_link({}, [this] { set_shows_whole(!shows_whole_); });
    set_shows_whole(false);
    accesses_card_->add_link("‹", [this] { step_warp(-1); }, tr("The previous warp"));
    accesses_card_->add_link(
        tr("Warp ›"), [this] { step_warp(1); }, tr("The next warp. A click on a cell picks the one that wrote it."));
    roofline_->tip = [](QPointF) { return Glossary::tip("roofline"); };
    fill(*this, stack(Qt::Vertical, {{stack(Qt::Horizontal, {{data_card_, 57}, {extra(accesses_card_), 43}}), 62},
                                     {stack(Qt::Horizontal, {{links_card_, 57}, {roofline_card_, 43}}), 38}}));
}

void MemoryView::add_form(const QString& title, const std::string& kernel) {
    forms_.push_back({kernel, data_card_->add_page_link(title, [this, kernel] { switch_to_form(kernel); })});
}

/// The block and the problem stay, so that only the code differs.
void MemoryView::switch_to_form(const std::string& kernel) {
    stage_.document.edit_launch([&](Launch& launch) {
        Launch form = *bundled_launch(kernel);
        form.block = launch.block;
        form.grid = launch.grid;
        form.threads = launch.threads;
        form.waves = launch.waves;
        form.build = launch.build;
        launch = form;
    });
}

void MemoryView::show_forms() {
    const std::optional<std::string> shown = bundled_name_of(trace_.settings());
    const bool is_a_form = shown && std::ranges::count(forms_, *shown, &Form::kernel) > 0;
    for (const Form& form : forms_) {
        form.link->setVisible(is_a_form);
        if (form.kernel == shown) form.link->setChecked(true);
    }
}

void MemoryView::set_shows_whole(bool shows_whole) {
    shows_whole_ = shows_whole;
    whole_link_->setText(shows_whole ? tr("Zoom in") : tr("Zoom out"));
    data_->update();
}

void MemoryView::step_warp(int by) {
    if (!is_ready()) return;
    const WarpId& id = trace_.log().id;
    const int per_block = trace_.launch().occupancy.warps_per_block;
    const std::int64_t all = trace_.launch().grid.count() * per_block;
    const std::int64_t next = (id.block * per_block + id.warp + by + all) % all;
    stage_.follow({id.launch, next / per_block, static_cast<int>(next % per_block)});
}

void MemoryView::refresh() {
    trace_.refresh();
    if (is_ready()) {
        request_map();
        show_forms();
        show_roofline();
        const WarpId& warp = trace_.log().id;
        data_card_->set_title(tr("The data of block %1, warp %2").arg(warp.block).arg(warp.warp));
        data_card_->set_caption(trace_.settings().made_up.arguments ? tr("made-up arguments") : QString());
        const QString whole_run = is_compact() ? QString() : tr("whole run");
        links_card_->set_caption(stage_.run().is_over ? whole_run : tr("as far as simulated"));
    }
    show_map();
    update();
}

void MemoryView::leave() {
    View::leave();
    pictures_.show_map(nullptr);
}

void MemoryView::request_map() {
    const WarpId warp = trace_.log().id;
    const std::string kind = QString("data map of launch %1, block %2").arg(warp.launch).arg(warp.block).toStdString();
    map_.request(kind, {stage_.run().plan->scenario}, [warp](const Scenario& scenario, const Observer& observer) {
        const auto plan = std::make_shared<const Plan>(value_or_reject(make_plan(scenario)));
        return value_or_reject(map_data(plan, warp.launch, warp.block, observer));
    });
}

void MemoryView::show_map() {
    pictures_.show_map(map_.value());
    data_->forget_spots();
}

void MemoryView::show_roofline() {
    roofline_->show_chart(
        RooflineChart::of(stage_.look, stage_.run(), stage_.snapshot().compared_with.get(), is_compact()));
    const QString caption = RooflineChart::caption(roofline_of(stage_.run()));
    roofline_card_->set_caption(is_compact() ? QString() : caption);
    roofline_->setAccessibleDescription(caption);
}

void MemoryView::follow_cursor() {
    data_->update();
    accesses_->update();
}

void MemoryView::draw_key(Painter& painter, QRectF row) const {
    const auto entry = [&](const QColor& color, const QString& label) {
        if (Painter::width_of(label, {11}) + 14 > row.width()) return;
        painter.box(take_left(row, 10, 4).adjusted(0, 2, 0, -2), color, 2);
        take_left(row, painter.text(row, label, painter.muted(11)), 12);
    };
    entry(painter.colors.accent, tr("this warp's cells"));
    entry(waste_color(painter.look), tr("moved, not used"));
    entry(painter.look.state(WarpState::Issued), tr("written so far"));
    entry(mixed(painter.colors.well, painter.colors.muted, 0.5), tr("as at the start"));
}

void MemoryView::draw_data(Painter& painter) const {
    if (!pictures_.sheets().empty()) {
        QRectF room = painter.area;
        draw_key(painter, take_bottom(room, 14, 3));
        pictures_.draw(painter, room, shows_whole_ || trace_.is_past_the_last());
        return;
    }
    QString excuse = tr("This warp touches none of the launch's buffers.");
    if (map_.value() == nullptr) excuse = map_.is_running() ? tr("Mapping the data…") : tr("The data was not mapped.");
    if (map_.size() > 0 && map_.problem(0) != nullptr) excuse = Messages::of(*map_.problem(0));
    painter.paragraph(painter.area.adjusted(0, painter.area.height() * 0.4, 0, 0), excuse,
                      painter.muted(14, Qt::AlignHCenter));
}

/// Two at a time, since a load and the store after it are best seen together.
void MemoryView::draw_accesses(Painter& painter) const {
    if (trace_.count() == 0) return;
    const int first = std::max(0, std::min(trace_.index() / 2 * 2, trace_.count() - 2));
    const Tiling halves(painter.area.adjusted(0, 0, 0, 10), 1, 2);
    for (int i = first; i < std::min(first + 2, trace_.count()); ++i) {
        QRectF room = halves.cell(i - first, 0).adjusted(0, 0, 0, -10);
        const bool is_current = i == trace_.index() && !trace_.is_past_the_last();
        const QRectF heading = take_top(room, 18, 4);
        painter.text(heading, MemoryText::summary(trace_.kernel(), trace_.at(i)),
                     {13, is_current ? painter.colors.text : painter.colors.muted, is_current});
        const AccessPicture picture(trace_.kernel(), trace_.at(i));
        painter.spot({heading, [verdict = picture.verdict()](QPointF) { return verdict; },
                      [this, i](QPointF) { stage_.seek(i + 1); }});
        painter.device.setOpacity(i > trace_.index() ? 0.3 : 1);
        picture.draw(painter, room);
        painter.device.setOpacity(1);
    }
}

Headline MemoryView::headline() const {
    if (trace_.count() == 0) {
        return {tr("This warp neither loads nor stores"), MemoryText::busiest_link(stage_.run()) + '.', true};
    }
    if (!trace_.is_past_the_last()) return MemoryText::headline(trace_.kernel(), trace_.at(trace_.index()));
    const QString title = trace_.log().is_full ? tr("The run goes on past the accesses that were kept")
                                               : tr("This warp has made its last access, and the others do the rest");
    return {title, tr("Over the whole run: %1.").arg(MemoryText::busiest_link(stage_.run()))};
}

Timeline MemoryView::timeline() const {
    const int count = trace_.count();
    Timeline timeline{.marks = {0}, .steps_per_second = std::max(0.5, count / 40.0)};
    for (int i = 0; i < count; ++i) timeline.marks.push_back(static_cast<double>(trace_.at(i).cycle));
    timeline.marks.push_back(std::max(timeline.marks.back(), static_cast<double>(stage_.run().cycles)));
    constexpr double seconds_for_the_rest = 5;
    timeline.haste = [count, slow = 1 / (seconds_for_the_rest * timeline.steps_per_second)](double at) {
        return at >= count ? slow : 1.0;
    };
    return timeline;
}

QString MemoryView::position_label() const {
    if (trace_.count() == 0 || trace_.is_past_the_last()) return cycle_label();
    return tr("access %1 of %2").arg(grouped(trace_.index() + 1), grouped(trace_.count()));
}

double MemoryView::telling_position() const {
    // With nothing wasted, the last access shows most.
    const bool wastes = trace_.count() > 0 && waste_factor(trace_.kernel(), trace_.at(trace_.worst())) > 1;
    return wastes ? trace_.worst() + 1 : std::max(1, trace_.count());
}

}  // namespace warpglass
