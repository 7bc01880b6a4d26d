#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/export/picture.h"
#include "app/gui/model/app_state.h"
#include "app/gui/shell/run_controller.h"

namespace warpglass {

class Cover;

/// The run on show, with any pinned run beside it, or the cover that hides them. It is what gets exported.
class RunDisplay : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunDisplay)

public:
    explicit RunDisplay(AppState& app_state);

    RunController& controller() { return controller_; }
    /// Unset ends the comparison.
    void pin(const std::optional<Scenario>& scenario);
    std::optional<Scenario> pinned();
    /// Brings its comparison and its viewpoint.
    void show_step(const LessonStep& step);
    /// With no room for the pinned run's view, its time and the differences stay on show.
    void set_room_for_two(bool has_room);

    /// Results are also covered while a lesson waits for a prediction.
    bool is_covered() const { return is_covered_; }
    void hide_results();
    void reveal();

    /// Empty while covered, since a run's length is a result too.
    QString position_label() { return is_covered_ ? QString() : controller_.position_label(); }
    Picture picture();
    /// Plays from the cursor into a GIF. `proceed` gets the share that is done, and false from it cancels.
    Result<void> write_animation(const QString& path, double seconds, const std::function<bool(double)>& proceed = {});

private:
    void follow_tutor();
    void update_cover();

    AppState& app_state_;
    RunController controller_;
    Canvas* strip_;
    Cover* cover_;
    QWidget* panes_;
    QWidget* results_;
    bool has_room_for_two_ = true;
    bool has_lent_comparison_ = false;
    bool is_hidden_ = false;
    bool is_covered_ = false;
};

}  // namespace warpglass
