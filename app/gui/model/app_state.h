#pragma once

#include "app/common/scenario_file.h"
#include "app/gui/model/playback.h"
#include "app/gui/model/recovery.h"
#include "app/gui/model/runner.h"
#include "app/gui/model/tutor.h"
#include "app/gui/model/workbench.h"
#include "app/gui/style/look.h"

namespace warpglass {

/// Everything that a window shows. It outlasts the window, which is made anew for another language.
struct AppState {
    bool has_unsaved_work() const { return document.is_modified() || workbench.has_unsaved(); }
    /// The user's work as a file, around this scenario.
    ScenarioFile contents(const Scenario& scenario, const Viewpoint& viewpoint) const {
        return {scenario, viewpoint, document.lesson(), workbench.sources_beyond(scenario)};
    }

    Look look;
    Document document;
    Runner runner;
    ExtraRuns extra_runs;
    Playback playback;
    Workbench workbench{document};
    Tutor tutor{document, extra_runs};
    Recovery recovery;
    QString path;  ///< Of the file last opened or saved; may be empty.
};

}  // namespace warpglass
