#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/export/picture.h"
#include "app/gui/model/desk.h"
#include "app/gui/shell/director.h"

class QBoxLayout;

namespace warpglass {

/// The run on show, with any pinned run beside it, or the cover that hides them. It is what gets exported.
class Showcase : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Showcase)

public:
    explicit Showcase(Desk& desk);

    Director& director() { return director_; }
    void set_comparing(bool is_comparing);

    /// Results are also covered while a lesson waits for a prediction.
    bool is_covered() const { return is_covered_; }
    void hide_results();
    void reveal();

    /// Empty while covered, since a run's length is a result too.
    QString position_label() { return is_covered_ ? QString() : director_.position_label(); }
    Picture picture();
    /// Plays from the cursor into a GIF. `proceed` gets the share that is done, and false from it cancels.
    Result<void> write_animation(const QString& path, double seconds, const std::function<bool(double)>& proceed = {});

private:
    void update_cover();

    Desk& desk_;
    Director director_;
    Canvas* strip_;
    Canvas* cover_;
    QWidget* panes_;
    QWidget* results_;
    bool is_hidden_ = false;
    bool is_covered_ = false;
};

}  // namespace warpglass
