#pragma once

#include "app/common/scenario_file.h"
#include "app/gui/model/playback.h"
#include "app/gui/model/program_session.h"
#include "app/gui/model/recovery.h"
#include "app/gui/model/runner.h"
#include "app/gui/model/source_watcher.h"
#include "app/gui/model/tutor.h"
#include "app/gui/model/workbench.h"
#include "app/gui/style/look.h"

namespace warpglass {

/// Everything that a window shows. It outlasts the window, which is made anew for another language.
struct AppState {
    bool has_unsaved_work() const {
        return document.is_modified() || workbench.has_unsaved() || tutor.has_unsaved_work();
    }

    Look look;
    Document document;
    Runner runner;
    ExtraRuns extra_runs;
    Playback playback;
    Workbench workbench{document};
    SourceWatcher source_watcher{workbench};
    ProgramSession program{document, workbench};
    Tutor tutor{document, extra_runs};
    Recovery recovery;
    QString path;         ///< Of the scenario that Save replaces; may be empty.
    QString last_opened;  ///< Of any kind of file.
};

}  // namespace warpglass
