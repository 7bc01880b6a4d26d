#include "app/runtime/reporter.h"

namespace warpglass::runtime {

Place place_of(WarpglassSite site) {
    if (site.file == nullptr) return {};
    return {std::filesystem::path(site.file).lexically_normal().string(), site.line};
}

Reporter::Reporter(const std::filesystem::path& folder, const RunnerJob& job)
    : job_(job), events_(folder / events_file, std::ios::binary), memory_(folder / memory_file, std::ios::binary) {}

void Reporter::send(const ProgramEvent& event) { events_ << event_line(event, job_.programs, memory_) << std::flush; }

void Reporter::find(const HostFinding& finding) {
    const bool is_new = findings_.emplace(finding.mistake, finding.place.file, finding.place.line).second;
    if (is_new && job_.checks) send(finding);
}

void Reporter::notice(const ProgramNotice& notice) {
    const bool is_new = notices_.emplace(notice.kind, notice.subject).second;
    if (is_new) send(notice);
}

}  // namespace warpglass::runtime
