#pragma once

#include <QScrollArea>

#include "app/gui/model/app_state.h"
#include "app/gui/settings/launch_form.h"

namespace warpglass {

/// The left side: GPU, kernel, the three sliders, and the settings that the current view needs.
class LaunchPanel : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(LaunchPanel)

public:
    LaunchPanel(AppState& app_state, const std::function<void()>& fold);
    /// Beside a lesson, it offers to give way to the strip of sliders.
    void set_foldable(bool is_foldable) { fold_->setVisible(is_foldable); }

private:
    static QString register_note(const Launch& launch);
    void add_register_note();
    void add_trust_note();
    void add_class_examples();

    Document& document_;
    LaunchForm* form_;
    QWidget* fold_;
    Form* more_ = nullptr;
};

}  // namespace warpglass
