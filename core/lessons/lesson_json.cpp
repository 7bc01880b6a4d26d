#include "core/lessons/lesson_json.h"

#include <limits>

#include "core/scenario/buffers_json.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

constexpr double largest_figure = 1e15;
constexpr double largest_answer = std::numeric_limits<double>::max();

Json question_json(const Question& question, bool has_key, Programs& programs) {
    Json json{{"kind", question_kind_names[question.kind]}, {"prompt", question.prompt}};
    if (!question.hint.empty()) json["hint"] = question.hint;
    if (has_key) json["explanation"] = question.explanation;
    json["choices"] = question.choices;
    if (has_key) json["answer"] = question.answer;
    if (has_key) json["measure"] = measure_names[question.measure];
    json["tolerance"] = question.tolerance;
    for (const Condition& condition : question.conditions) {
        Json& entry = json["conditions"].emplace_back(Json{{"measure", measure_names[condition.measure]}});
        if (condition.least) entry["least"] = *condition.least;
        if (condition.most) entry["most"] = *condition.most;
    }
    if (question.solution) json["solution"] = scenario_json(*question.solution, programs);
    if (!question.inputs.empty()) json["inputs"] = question.inputs;
    if (!question.expected.empty()) json["expected"] = {{"buffers", buffers_json(question.expected)}};
    return json;
}

Json focus_json(const Focus& focus, Programs& programs) {
    Json json = Json::object();
    if (!focus.hidden_panes.empty()) json["hide"] = focus.hidden_panes;
    if (!focus.pointed_pane.empty()) json["point"] = focus.pointed_pane;
    if (focus.controls) {
        json["controls"] = Json::array();
        for (const Control control : *focus.controls) json["controls"].push_back(control_names[control]);
    }
    if (focus.comparison) json["compare"] = scenario_json(*focus.comparison, programs);
    return json;
}

Focus read_focus(const JsonReader& json, const Programs& programs, const BundledLookup& bundled) {
    Focus focus;
    for (const JsonReader& pane : json.items("hide")) focus.hidden_panes.insert(pane.text());
    json.read_text("point", focus.pointed_pane);
    if (json.field("controls")) {
        std::set<Control>& controls = focus.controls.emplace();
        for (const JsonReader& control : json.items("controls"))
            controls.insert(value_or_reject(parse_choice(control.path(), control.text(), control_names)));
    }
    if (const auto other = json.field("compare")) focus.comparison = read_scenario(*other, programs, bundled);
    return focus;
}

Answers read_answers(const JsonReader& json, int steps) {
    Answers answers;
    for (const JsonReader& entry : json.items("answers")) {
        int step = 0;
        entry.required("step");
        entry.required("value");
        entry.read_int("step", step, 0, steps - 1);
        entry.read_real("value", answers[step], -largest_answer, largest_answer);
    }
    return answers;
}

Condition read_condition(const JsonReader& json) {
    Condition condition;
    json.required("measure");
    json.read_choice("measure", condition.measure, measure_names);
    if (json.field("least")) json.read_real("least", condition.least.emplace(), 0, largest_figure);
    if (json.field("most")) json.read_real("most", condition.most.emplace(), 0, largest_figure);
    if (!condition.least && !condition.most) json.required("least");
    return condition;
}

Question read_question(const JsonReader& json, bool has_key, const Programs& programs, const BundledLookup& bundled) {
    Question question;
    json.required("kind");
    json.read_choice("kind", question.kind, question_kind_names);
    json.read_text("prompt", question.prompt);
    json.read_text("hint", question.hint);
    json.read_text("explanation", question.explanation);
    for (const JsonReader& choice : json.items("choices")) question.choices.push_back(choice.text());
    if (count_of(question.choices) > limits::choices)
        reject(past_limit(Limit::Choices, question.choices.size(), limits::choices));
    json.read_int("answer", question.answer, 0, std::max(0, count_of(question.choices) - 1));
    json.read_choice("measure", question.measure, measure_names);
    json.read_real("tolerance", question.tolerance, 0, largest_figure);
    for (const JsonReader& condition : json.items("conditions"))
        question.conditions.push_back(read_condition(condition));
    if (const auto solution = json.field("solution")) question.solution = read_scenario(*solution, programs, bundled);
    for (const JsonReader& input : json.items("inputs")) question.inputs.push_back(input.text());
    if (count_of(question.inputs) > most_hidden_inputs)
        reject(
            problem(ProblemKind::OutOfRange, json.path() + ".inputs", question.inputs.size(), 0, most_hidden_inputs));
    if (const auto expected = json.field("expected")) question.expected = read_buffers(*expected);

    if (question.kind == QuestionKind::Number && has_key) json.required("measure");
    if (question.kind == QuestionKind::Choice) json.required("choices");
    if (question.kind == QuestionKind::Challenge && question.conditions.empty()) json.required("conditions").fail();
    return question;
}

}  // namespace

Json viewpoint_json(const Viewpoint& viewpoint) {
    Json json = Json::object();
    if (viewpoint.tab) json["view"] = tab_names[*viewpoint.tab];
    if (!viewpoint.page.empty()) json["page"] = viewpoint.page;
    if (viewpoint.sm != 0) json["sm"] = viewpoint.sm;
    if (const WarpId& warp = viewpoint.warp; warp != WarpId{})
        json["follow"] = {{"launch", warp.launch}, {"block", warp.block}, {"warp", warp.warp}};
    if (viewpoint.cursor) json["cursor"] = *viewpoint.cursor;
    if (viewpoint.is_paused) json["paused"] = true;
    return json;
}

Viewpoint read_viewpoint(const JsonReader& json) {
    Viewpoint viewpoint;
    json.read_choice("view", viewpoint.tab, tab_names);
    json.read_text("page", viewpoint.page);
    json.read_int("sm", viewpoint.sm, 0, limits::sms - 1);
    if (const auto warp = json.field("follow")) {
        warp->read_int("launch", viewpoint.warp.launch, 0, limits::launches - 1);
        warp->read_int("block", viewpoint.warp.block, 0, limits::grid_blocks - 1);
        warp->read_int("warp", viewpoint.warp.warp, 0, limits::resident_warps - 1);
    }
    if (json.field("cursor")) json.read_real("cursor", viewpoint.cursor.emplace(), 0, limits::cycles);
    json.read_flag("paused", viewpoint.is_paused);
    return viewpoint;
}

Json lesson_json(const Lesson& lesson, Programs& programs) {
    Json json{{"title", lesson.title}, {"steps", Json::array()}};
    for (const LessonStep& step : lesson.steps) {
        Json entry{{"title", step.title}, {"text", lines_of(step.text)}};
        entry.update(viewpoint_json(step.viewpoint));
        entry.update(focus_json(step.focus, programs));
        if (step.question != Question{})
            entry["question"] = question_json(step.question, !lesson.is_student_copy, programs);
        entry["scenario"] = scenario_json(step.scenario, programs);
        json["steps"].push_back(std::move(entry));
    }
    if (lesson.is_student_copy) json["student_copy"] = true;
    for (const auto& [step, value] : lesson.answers) json["answers"].push_back({{"step", step}, {"value", value}});
    return json;
}

Lesson read_lesson(const JsonReader& json, const Programs& programs, const BundledLookup& bundled) {
    Lesson lesson;
    json.read_text("title", lesson.title);
    json.read_flag("student_copy", lesson.is_student_copy);
    json.required("steps");
    const std::vector<JsonReader> entries = json.items("steps");
    if (count_of(entries) > limits::lesson_steps)
        reject(past_limit(Limit::LessonSteps, entries.size(), limits::lesson_steps));
    for (const JsonReader& entry : entries) {
        LessonStep step{.viewpoint = read_viewpoint(entry), .focus = read_focus(entry, programs, bundled)};
        entry.read_text("title", step.title);
        entry.read_text("text", step.text);
        const bool keeps_scenario = !lesson.steps.empty() && !entry.field("scenario");
        step.scenario = keeps_scenario ? lesson.steps.back().scenario
                                       : read_scenario(entry.required("scenario"), programs, bundled);
        if (!step.viewpoint.tab && !lesson.steps.empty()) step.viewpoint.tab = lesson.steps.back().viewpoint.tab;
        if (const auto question = entry.field("question"))
            step.question = read_question(*question, !lesson.is_student_copy, programs, bundled);
        lesson.steps.push_back(std::move(step));
    }
    lesson.answers = read_answers(json, count_of(lesson.steps));
    return lesson;
}

}  // namespace warpglass
