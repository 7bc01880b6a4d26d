#include "app/toolchain/program_channel.h"

#include <istream>
#include <ostream>

#include "core/scenario/scenario_json.h"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(json& into, const std::optional<T>& value) {
        if (value) into = *value;
    }
    static void from_json(const json& from, std::optional<T>& value) {
        if (!from.is_null()) value = from.get<T>();
    }
};

namespace warpglass {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Dim3, x, y, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, file, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Problem, kind, details, place)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fault, kind, launch, pc, place, block, thread, block_id, thread_id, space, is_write,
                                   bytes, address, offset, extent, parameter, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ThreadStep, launch, kernel, grid_shape, block_shape, block_id, thread_id, pc, opcode,
                                   place)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Location, space, variable, parameter, allocation, offset)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finding, kind, at, other, location)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProgramLaunch, order, unit, kernel, place, grid, block, dynamic_smem, stream,
                                   blocks_per_sm, occupancy, warp_instructions, start_us, time_us, is_estimated, fault,
                                   refusal)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProgramCopy, order, kind, place, bytes, stream, start_us, time_us)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HostFinding, mistake, place, call, other, bytes, room)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProgramNotice, kind, place, subject)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProgramProgress, kernel, share)

namespace {

using Plain = nlohmann::json;

/// The buffers' bytes go to a file of their own, since JSON would double them and take seconds to parse.
void put_scenario(Scenario scenario, Programs programs, Plain& line, std::ostream& memory) {
    line["buffers"] = Plain::object();
    for (auto& [name, buffer] : scenario.buffers) {
        if (!buffer.data) continue;
        line["buffers"][name] = {{"at", static_cast<std::int64_t>(memory.tellp())}, {"bytes", buffer.data->size()}};
        memory.write(reinterpret_cast<const char*>(buffer.data->data()), std::ssize(*buffer.data));
        buffer.data = std::make_shared<const Bytes>();
    }
    memory.flush();
    if (memory) line["scenario"] = json_text(scenario_json(scenario, programs));
}

Scenario take_scenario(const Plain& line, const Programs& programs, std::istream& memory) {
    const Json json = parse_json(line.at("scenario").get<std::string>(), events_file);
    Scenario scenario = read_scenario(JsonReader(json, ""), programs, {});
    for (const auto& entry : line.at("buffers").items()) {
        auto data = std::make_shared<Bytes>(entry.value().at("bytes").get<std::size_t>());
        memory.clear();
        memory.seekg(entry.value().at("at").get<std::int64_t>());
        memory.read(reinterpret_cast<char*>(data->data()), std::ssize(*data));
        scenario.buffers.at(entry.key()).data = std::move(data);
    }
    return scenario;
}

template <std::size_t index = 0>
ProgramEvent event_from(const Plain& line) {
    if constexpr (index + 1 < std::variant_size_v<ProgramEvent>) {
        if (line.at("type") != index) return event_from<index + 1>(line);
    }
    return line.at("event").get<std::variant_alternative_t<index, ProgramEvent>>();
}

}  // namespace

std::string job_text(const RunnerJob& job) {
    // A scenario's JSON needs a launch.
    Scenario chip = job.chip;
    chip.launches = {{.program = job.programs.front(), .build = job.build}};
    chip.buffers.clear();
    Programs programs = job.programs;
    return json_text({{"programs", programs_json(programs)},
                      {"chip", scenario_json(chip, programs)},
                      {"checks", job.checks},
                      {"times", job.times_launches},
                      {"keeps", job.keeps_launches}});
}

RunnerJob read_job(const std::string& text) {
    const Json json = Json::parse(text);
    const JsonReader reader(json, "");
    RunnerJob job{.programs = read_programs(reader)};
    job.chip = read_scenario(reader.required("chip"), job.programs, {});
    job.build = job.chip.launches.front().build;
    job.chip.launches.clear();
    reader.read_flag("checks", job.checks);
    reader.read_flag("times", job.times_launches);
    reader.read_flag("keeps", job.keeps_launches);
    return job;
}

std::string event_line(const ProgramEvent& event, const Programs& programs, std::ostream& memory) {
    Plain line{{"type", event.index()}};
    std::visit([&](const auto& each) { line["event"] = each; }, event);
    const auto* launch = std::get_if<ProgramLaunch>(&event);
    if (launch != nullptr && launch->scenario) put_scenario(*launch->scenario, programs, line, memory);
    return line.dump(-1, ' ', false, Plain::error_handler_t::replace) + '\n';
}

std::optional<ProgramEvent> read_event(const std::string& line, const Programs& programs, std::istream& memory) {
    const auto event = attempt_anything([&] {
        const Plain json = Plain::parse(line);
        ProgramEvent read = event_from(json);
        auto* launch = std::get_if<ProgramLaunch>(&read);
        if (launch == nullptr) return read;
        if (launch->unit < 0 || launch->unit >= count_of(programs)) reject(problem(ProblemKind::BadField, "unit"));
        if (!json.contains("scenario")) return read;
        const Result<Scenario> scenario = attempt([&] { return take_scenario(json, programs, memory); });
        if (scenario) launch->scenario = std::make_shared<const Scenario>(*scenario);
        return read;
    });
    if (!event) return std::nullopt;
    return *event;
}

}  // namespace warpglass
