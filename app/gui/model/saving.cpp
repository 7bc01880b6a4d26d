#include "app/gui/model/saving.h"

#include <algorithm>

namespace warpglass {
namespace {

bool uses(const Scenario& scenario, const SourceDraft& draft) {
    return std::ranges::count(scenario.launches, draft.program, &Launch::program) > 0;
}

bool uses(const Lesson& lesson, const SourceDraft& draft) {
    return std::ranges::any_of(lesson.steps, [&](const LessonStep& step) {
        return uses(step.scenario, draft) || (step.question.solution && uses(*step.question.solution, draft));
    });
}

bool uses(const ScenarioFile& file, const SourceDraft& draft) {
    const auto is_user = [&](const auto& entry) { return uses(entry.second, draft); };
    return uses(file.scenario, draft) || uses(file.lesson, draft) || std::ranges::any_of(file.work, is_user);
}

/// Whether the user's own scenario runs code that they opened or wrote beside their lesson.
bool strays_from_lesson(const AppState& app_state) {
    const Document& document = app_state.document;
    if (document.lesson().steps.empty()) return false;
    return std::ranges::any_of(app_state.workbench.drafts(), [&](const auto& entry) {
        return uses(document.own_scenario(), entry.second) && !uses(document.lesson(), entry.second);
    });
}

void add_drafts(const Workbench& workbench, bool takes_all, SavedWork& saved) {
    for (const auto& [name, draft] : workbench.drafts()) {
        const bool is_used = uses(saved.file, draft);
        if (!takes_all && !is_used) {
            if (draft.is_edited) saved.left_out.push_back(name);
            continue;
        }
        saved.held.push_back(name);
        const bool is_in_a_program = is_used && draft.is_compiled;
        if (draft.is_edited && !is_in_a_program) saved.file.drafts.push_back(draft.files());
    }
}

}  // namespace

SavedWork work_to_save(const AppState& app_state, const Viewpoint& viewpoint) {
    const Document& document = app_state.document;
    const Tutor& tutor = app_state.tutor;
    SavedWork saved{.file = {.scenario = document.scenario(), .viewpoint = viewpoint}};
    if (tutor.shows_bundled_lesson()) {
        add_drafts(app_state.workbench, false, saved);
        return saved;
    }
    ScenarioFile& file = saved.file;
    file.lesson = tutor.own_lesson();
    file.work = tutor.own_work();
    const bool shows_changed_step = tutor.is_open() && document.scenario() != tutor.step().scenario;
    if (!shows_changed_step) {
        saved.holds_own_work = true;
        file.scenario = document.own_scenario();
        if (strays_from_lesson(app_state)) file.scenario = file.lesson.steps.front().scenario;
        if (!file.work.empty() && !document.is_modified()) file.scenario = file.work.rbegin()->second;
    }
    add_drafts(app_state.workbench, file.lesson.steps.empty(), saved);
    return saved;
}

ScenarioFile all_work(const AppState& app_state) {
    const Document& document = app_state.document;
    SavedWork saved{.file = {.scenario = document.own_scenario(), .viewpoint = {document.tab()}}};
    saved.file.lesson = app_state.tutor.own_lesson();
    saved.file.work = app_state.tutor.own_work();
    add_drafts(app_state.workbench, true, saved);
    return saved.file;
}

}  // namespace warpglass
