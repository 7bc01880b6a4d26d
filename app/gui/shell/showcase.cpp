#include "app/gui/shell/showcase.h"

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

Showcase::Showcase(Desk& desk)
    : desk_(desk),
      director_(desk.look, desk.document, desk.runner, desk.playback),
      strip_(new Canvas(desk.look, tr("The two runs on one time axis"),
                        [this](Ink& ink) {
                            if (Comparison* comparison = director_.comparison())
                                comparison->draw_strip(ink, desk_.playback.position());
                        })),
      cover_(new Canvas(desk.look, tr("The results are hidden"),
                        [this](Ink& ink) {
                            const std::function<void()> uncover = [this] { reveal(); };
                            Cover::draw(ink, desk_.document, desk_.tutor.awaits_prediction() ? nullptr : uncover);
                        })),
      panes_(stack(Qt::Horizontal, {{&director_.pane(), 1}}, 14)),
      results_(stack(Qt::Vertical, {{strip_, 0}, {panes_, 1}}, 6)) {
    fill(*this, stack(Qt::Vertical, {{results_, 1}, {cover_, 1}}));
    strip_->set_height(66);
    strip_->hide();
    connect(&director_, &Director::status_changed, strip_, qOverload<>(&QWidget::update));
    connect(&desk.document, &Document::changed, cover_, qOverload<>(&QWidget::update));
    connect(&desk.tutor, &Tutor::changed, this, &Showcase::update_cover);
    connect(&desk.tutor, &Tutor::step_shown, this, [this] {
        set_comparing(false);
        is_hidden_ = false;
        director_.go_to(desk_.tutor.step().viewpoint);
        update_cover();
    });
    update_cover();
    director_.begin();
}

void Showcase::set_comparing(bool is_comparing) {
    if (!is_comparing && director_.comparison() == nullptr) return;
    director_.set_comparing(is_comparing);
    Comparison* comparison = director_.comparison();
    if (comparison != nullptr) static_cast<QBoxLayout*>(panes_->layout())->insertWidget(0, &comparison->pane(), 1);
    strip_->setVisible(comparison != nullptr);
}

void Showcase::update_cover() {
    const bool was_covered = std::exchange(is_covered_, is_hidden_ || desk_.tutor.awaits_prediction());
    results_->setVisible(!is_covered_);
    cover_->setVisible(is_covered_);
    cover_->update();
    if (is_covered_) desk_.playback.set_playing(false);
    if (is_covered_ != was_covered) Q_EMIT director_.status_changed();
}

void Showcase::hide_results() {
    is_hidden_ = true;
    update_cover();
}

void Showcase::reveal() {
    if (desk_.tutor.awaits_prediction()) {
        desk_.tutor.predict(std::nullopt);
    } else if (std::exchange(is_hidden_, false)) {
        update_cover();
        desk_.playback.seek(0);
        desk_.playback.set_playing(true);
    }
}

Picture Showcase::picture() { return {desk_.look, *this, desk_.document.scenario(), position_label()}; }

Result<void> Showcase::write_animation(const QString& path, double seconds,
                                       const std::function<bool(double)>& proceed) {
    Playback& playback = desk_.playback;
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
            if (desk_.runner.is_busy()) QThread::msleep(1);
        } while (is_wanted && desk_.runner.is_busy());
        gif.add(picture().image());
        playback.seek(playback.position_after(hundredths_per_frame / 100.0));
    }
    playback.seek(start);
    if (!is_wanted) return {};
    const QByteArray bytes = gif.finish();
    return bytes.isEmpty() ? failure(problem(ProblemKind::OutOfMemory)) : write_file(path, bytes);
}

}  // namespace warpglass
