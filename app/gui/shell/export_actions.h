#pragma once

#include <QCoreApplication>

#include "app/gui/shell/notice_bar.h"
#include "app/gui/shell/run_display.h"

namespace warpglass {

/// Pictures and animations of the view. Problems go to the notice bar.
class ExportActions {
    Q_DECLARE_TR_FUNCTIONS(ExportActions)

public:
    ExportActions(AppState& app_state, RunDisplay& run_display, NoticeBar& notices)
        : app_state_(app_state), run_display_(run_display), notices_(notices) {}

    void export_picture();
    void export_animation();
    void copy_picture();

private:
    AppState& app_state_;
    RunDisplay& run_display_;
    NoticeBar& notices_;
};

}  // namespace warpglass
