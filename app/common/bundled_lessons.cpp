#include "app/common/bundled_lessons.h"

#include <QCoreApplication>
#include <QDir>

#include "app/common/bundled.h"
#include "app/common/scenario_file.h"

namespace warpglass {
namespace {

ScenarioFile bundled_file(std::string_view folder, std::string_view name) {
    const std::string path = fmt::format("{}/{}.warpglass", folder, name);
    return value_or_reject(parse_scenario_file(resource_text(path), path));
}

/// translations/update.py hands these same texts to Qt Linguist.
void translate(std::string& text) { text = QCoreApplication::translate("Lessons", text.c_str()).toStdString(); }

}  // namespace

std::vector<std::string> bundled_lesson_names() {
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        names.push_back(file.baseName().toStdString());
    return names;
}

Lesson bundled_lesson(const std::string& name) {
    Lesson lesson = bundled_file("lessons", name).lesson;
    translate(lesson.title);
    for (LessonStep& step : lesson.steps) {
        for (std::string* text :
             {&step.title, &step.text, &step.question.prompt, &step.question.hint, &step.question.explanation})
            translate(*text);
        for (std::string& choice : step.question.choices) translate(choice);
    }
    return lesson;
}

Scenario example(std::string_view name) { return bundled_file("examples", name).scenario; }

}  // namespace warpglass
