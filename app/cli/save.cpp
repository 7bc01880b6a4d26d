#include "app/cli/save.h"

#include <QFileInfo>
#include <optional>

#include "app/common/files.h"
#include "app/common/messages.h"

namespace warpglass::cli {
namespace {

[[noreturn]] void refuse(const QString& path, const QString& reason) {
    const QString sentence = "Nothing was saved: " + reason + " Give --save a new name, such as run.warpglass.";
    reject(problem(ProblemKind::Worded, sentence.toStdString()).at({path.toStdString()}));
}

/// Unset when there is nothing at `path` to lose.
std::optional<ScenarioFile> scenario_at(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile() || info.size() == 0) return std::nullopt;
    const Result<TextFile> stored = read_text_file(path);
    if (!stored || kind_of(path, stored->text) != FileKind::Scenario)
        refuse(path, "this file is not a scenario, and would be replaced.");
    if (stored->notice) refuse(path, "this file is not valid UTF-8, and some of its text would be lost.");
    Result<ScenarioFile> file = parse_scenario_file(stored->text, "");
    if (!file) refuse(path, "this file does not open as a scenario. " + Messages::cause(file.error()));
    if (!file->warnings.empty())
        refuse(path, "this file has a field that would be lost. " + Messages::cause(file->warnings.front()));
    return std::move(*file);
}

}  // namespace

void save_scenario(const QString& path, ScenarioFile file) {
    const FileKind by_name = kind_of(path, "");
    if (by_name == FileKind::Cuda || by_name == FileKind::Ptx) refuse(path, "this is the name of a source file.");
    if (std::optional<ScenarioFile> earlier = scenario_at(QFileInfo(path).absoluteFilePath())) {
        earlier->scenario = std::move(file.scenario);
        file = std::move(*earlier);
    }
    value_or_reject(write_readable_file(path, scenario_file_text(file)));
}

}  // namespace warpglass::cli
