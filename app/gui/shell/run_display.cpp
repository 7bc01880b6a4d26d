#include "app/gui/shell/run_display.h"

#include <QBoxLayout>
#include <QThread>

#include "app/common/files.h"
#include "app/gui/export/gif_writer.h"
#include "app/gui/shell/cover.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {
namespace {

constexpr int hundredths_per_frame = 5;

}  // namespace

RunDisplay::RunDisplay(AppState& app_state)
    : app_state_(app_state),
      controller_(app_state),
      strip_(new Canvas(app_state.look, tr("The two runs on one time axis"),
                        [this](Painter& painter) {
                            if (Comparison* comparison = controller_.comparison())
                                comparison->draw_strip(painter, app_state_.playback.position());
                        })),
      cover_(new Cover(app_state.look, app_state.document, [this] { reveal(); })),
      panes_(stack(Qt::Horizontal, {{&controller_.pane(), 1}}, 14)),
      results_(stack(Qt::Vertical, {{strip_, 0}, {panes_, 1}}, 6)) {
    fill(*this, stack(Qt::Vertical, {{results_, 1}, {cover_, 1}}));
    strip_->set_height(66);
    strip_->hide();
    connect(&controller_, &RunController::status_changed, strip_, qOverload<>(&QWidget::update));
    connect(&app_state.tutor, &Tutor::changed, this, &RunDisplay::follow_tutor);
    connect(&app_state.tutor, &Tutor::step_shown, this, [this] {
        is_hidden_ = false;
        show_step(app_state_.tutor.step());
        has_lent_comparison_ = app_state_.tutor.step().focus.comparison.has_value();
        update_cover();
    });
    follow_tutor();
    controller_.begin();
}

void RunDisplay::follow_tutor() {
    const Tutor& tutor = app_state_.tutor;
    std::optional<Tab> tab;
    if (tutor.is_open()) tab = tutor.step().viewpoint.tab.value_or(app_state_.document.tab());
    controller_.pane().set_focus(tutor.focus(), tab);
    if (!tutor.is_open() && has_lent_comparison_) {
        has_lent_comparison_ = false;
        pin(std::nullopt);
    }
    update_cover();
}

void RunDisplay::show_step(const LessonStep& step) {
    pin(step.focus.comparison);
    controller_.go_to(step.viewpoint);
    if (Comparison* comparison = controller_.comparison()) comparison->pane().view().show_page(step.viewpoint.page);
}

std::optional<Scenario> RunDisplay::pinned() {
    if (const Comparison* comparison = controller_.comparison()) return comparison->scenario();
    return std::nullopt;
}

void RunDisplay::pin(const std::optional<Scenario>& scenario) {
    if (!scenario && controller_.comparison() == nullptr) return;
    controller_.pin(scenario);
    Comparison* comparison = controller_.comparison();
    if (comparison != nullptr) static_cast<QBoxLayout*>(panes_->layout())->insertWidget(0, &comparison->pane(), 1);
    strip_->setVisible(comparison != nullptr);
    set_room_for_two(has_room_for_two_);
}

void RunDisplay::set_room_for_two(bool has_room) {
    has_room_for_two_ = has_room;
    if (Comparison* comparison = controller_.comparison()) comparison->pane().setVisible(has_room);
}

void RunDisplay::update_cover() {
    const bool was_covered = is_covered_;
    is_covered_ = is_hidden_ || app_state_.tutor.awaits_prediction();
    results_->setVisible(!is_covered_);
    cover_->set_awaiting_prediction(app_state_.tutor.awaits_prediction());
    cover_->setVisible(is_covered_);
    if (is_covered_) app_state_.playback.set_playing(false);
    if (is_covered_ != was_covered) Q_EMIT controller_.status_changed();
}

void RunDisplay::hide_results() {
    is_hidden_ = true;
    update_cover();
}

void RunDisplay::reveal() {
    if (app_state_.tutor.awaits_prediction()) {
        app_state_.tutor.predict(std::nullopt);
    } else if (is_hidden_) {
        is_hidden_ = false;
        update_cover();
        app_state_.playback.seek(0);
        app_state_.playback.set_playing(true);
    }
}

Picture RunDisplay::picture() { return {app_state_.look, *this, app_state_.document.scenario(), position_label()}; }

Result<void> RunDisplay::write_animation(const QString& path, double seconds,
                                         const std::function<bool(double)>& proceed) {
    Playback& playback = app_state_.playback;
    playback.set_playing(false);
    const double start = std::round(playback.position());
    playback.seek(start);
    GifWriter gif(picture().size(), hundredths_per_frame);
    const int frames = std::max(1, qRound(seconds * 100 / hundredths_per_frame));
    bool is_wanted = true;
    for (int frame = 0; frame < frames && is_wanted; ++frame) {
        // The cursor may have reached a stretch that is still being simulated or replayed.
        do {
            QCoreApplication::processEvents();
            is_wanted = !proceed || proceed(share(frame, frames));
            if (app_state_.runner.is_busy()) QThread::msleep(1);
        } while (is_wanted && app_state_.runner.is_busy());
        gif.add(picture().image());
        playback.seek(playback.position_after(hundredths_per_frame / 100.0));
    }
    playback.seek(start);
    if (!is_wanted) return {};
    const QByteArray bytes = gif.finish();
    return bytes.isEmpty() ? failure(problem(ProblemKind::OutOfMemory)) : write_file(path, bytes);
}

}  // namespace warpglass
