#include "app/cli/findings.h"

#include "app/common/finding_text.h"
#include "app/common/kernel_names.h"

namespace warpglass::cli {
namespace {

Json position_json(Dim3 position) { return {position.x, position.y, position.z}; }

Json step_json(const ThreadStep& step) {
    return {{"file", step.place.file},
            {"line", step.place.line},
            {"launch", step.launch},
            {"kernel", demangled(step.kernel)},
            {"block", position_json(step.block())},
            {"thread", position_json(step.thread())}};
}

}  // namespace

Json finding_json(const Finding& finding, const Launch* launch) {
    Json json{{"kind", finding_names[finding.kind]}, {"note", is_note(finding.kind)}};
    json.update(step_json(finding.at));
    json["message"] = (FindingText::account(finding, launch) + ' ' + FindingText::remedy(finding)).toStdString();
    const QString variable = FindingText::variable(finding, launch);
    if (!variable.isEmpty()) json["variable"] = variable.toStdString();
    if (finding.location) json["offset"] = finding.location->offset;
    if (finding.other) json["other"] = step_json(*finding.other);
    return json;
}

}  // namespace warpglass::cli
