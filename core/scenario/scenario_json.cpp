#include "core/scenario/scenario_json.h"

#include <algorithm>
#include <limits>

#include "core/scenario/buffers_json.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

constexpr int largest = std::numeric_limits<int>::max();

template <class T>
void put(Json& json, const char* key, const std::optional<T>& value) {
    if (value) json[key] = *value;
}

Json size_json(const SharedSize& size) { return {{"bytes", size.bytes}, {"per_thread", size.per_thread}}; }

SharedSize read_size(const JsonReader& json) {
    SharedSize size;
    json.read_int("bytes", size.bytes, 0, largest);
    json.read_int("per_thread", size.per_thread, 0, largest);
    return size;
}

Json made_up_json(const MadeUp& made_up) {
    Json json{{"args", made_up.arguments},
              {"block", made_up.block},
              {"grid", made_up.grid},
              {"dyn_smem", made_up.dynamic_smem},
              {"enlarged", made_up.enlarged}};
    if (!made_up.given_arguments.empty()) json["given_args"] = made_up.given_arguments;
    return json;
}

MadeUp read_made_up(const JsonReader& json) {
    MadeUp made_up;
    json.read_flag("args", made_up.arguments);
    json.read_flag("block", made_up.block);
    json.read_flag("grid", made_up.grid);
    json.read_flag("dyn_smem", made_up.dynamic_smem);
    json.read_flag("enlarged", made_up.enlarged);
    for (const JsonReader& index : json.items("given_args"))
        made_up.given_arguments.insert(
            static_cast<int>(value_or_reject(parse_integer("given_args", index.text(), 0, largest))));
    return made_up;
}

int index_of(const std::shared_ptr<const Program>& program, Programs& programs) {
    const auto same = std::ranges::find_if(
        programs, [&](const auto& other) { return other == program || other->text() == program->text(); });
    if (same != programs.end()) return static_cast<int>(same - programs.begin());
    programs.push_back(program);
    return count_of(programs) - 1;
}

Json launch_json(const Launch& launch, Programs& programs) {
    Json json{{"program", index_of(launch.program, programs)},
              {"kernel", launch.kernel},
              {"compile", build_names[launch.build]},
              {"stream", launch.stream},
              {"block", shape_text(launch.block)},
              {"waves", launch.waves},
              {"regs", launch.regs},
              {"dyn_smem", size_json(launch.dynamic_smem)},
              {"args", launch.arguments}};
    if (launch.grid) json["grid"] = shape_text(*launch.grid);
    if (launch.threads) json["threads"] = shape_text(*launch.threads);
    if (launch.smem_what_if) json["smem_what_if"] = size_json(*launch.smem_what_if);
    if (!launch.symbols.empty()) json["symbols"] = launch.symbols;
    if (!launch.stands_in_for.empty()) json["stands_in_for"] = launch.stands_in_for;
    for (const Knob& knob : launch.knobs) {
        json["knobs"][knob.name] = {{"value", knob.value}, {"least", knob.least}, {"most", knob.most}};
    }
    Json& own = json["own"];
    own = {{"block", shape_text(launch.own.block)},
           {"regs", launch.own.regs},
           {"regs_from", regs_origin_names[launch.own.regs_origin]}};
    put(own, "smem", launch.own.static_smem);
    put(own, "barriers", launch.own.barriers);
    put(own, "uncapped_regs", launch.own.uncapped_regs);
    if (launch.made_up.any()) json["made_up"] = made_up_json(launch.made_up);
    return json;
}

Json actions_json(const ActionTable& table) {
    Json json;
    for (const Diagnosis diagnosis : every<Diagnosis>()) {
        for (const Goal goal : every<Goal>()) {
            const Action& action = table[diagnosis][goal];
            json[std::string(diagnosis_names[diagnosis])][std::string(goal_names[goal])] = {
                {"blocks", action.blocks}, {"core", vote_names[action.core]}, {"memory", vote_names[action.memory]}};
        }
    }
    return json;
}

void read_actions(const JsonReader& json, ActionTable& table) {
    for (const auto& [name, row] : json.members("actions")) {
        const Diagnosis diagnosis = value_or_reject(parse_choice("actions", name, diagnosis_names));
        for (const Goal goal : every<Goal>()) {
            const auto cell = row.field(goal_names[goal]);
            if (!cell) continue;
            Action& action = table[diagnosis][goal];
            cell->read_int("blocks", action.blocks, -1, 1);
            cell->read_choice("core", action.core, vote_names);
            cell->read_choice("memory", action.memory, vote_names);
        }
    }
}

void read_knobs(const JsonReader& json, std::vector<Knob>& knobs) {
    for (const auto& [name, fields] : json.members("knobs")) {
        auto known = std::ranges::find(knobs, name, &Knob::name);
        if (known == knobs.end()) known = knobs.insert(known, Knob{name});
        Knob& knob = *known;
        fields.read_int("least", knob.least, 0, 1 << 30);
        // What the file leaves out follows what it gives, so that the result can be saved and read again.
        knob.most = std::max(knob.most, knob.least);
        fields.read_int("most", knob.most, knob.least, 1 << 30);
        knob.value = std::clamp(knob.value, knob.least, knob.most);
        fields.read_int("value", knob.value, knob.least, knob.most);
    }
}

Launch read_launch(const JsonReader& json, const Programs& programs, const BundledLookup& bundled) {
    Launch launch;
    if (const auto name = json.field("bundled")) {
        auto base = bundled ? bundled(name->text()) : std::nullopt;
        if (!base) name->fail();
        launch = std::move(*base);
    } else {
        int index = 0;
        if (programs.empty()) reject(problem(ProblemKind::BadField, "programs"));
        json.read_int("program", index, 0, count_of(programs) - 1);
        launch.program = programs[index];
        launch.kernel = json.required("kernel").text();
    }
    read_launch_fields(json, launch);
    return launch;
}

}  // namespace

Json scenario_json(const Scenario& scenario, Programs& programs) {
    Json json{{"gpu", scenario.gpu}};
    if (!scenario.overrides.empty()) json["set"] = scenario.overrides;
    put(json, "carveout", scenario.carveout);
    if (!scenario.buffers.empty()) json["buffers"] = buffers_json(scenario.buffers);
    for (const Launch& launch : scenario.launches) json["launches"].push_back(launch_json(launch, programs));
    json["scheduler"] = scheduler_names[scenario.scheduler];
    if (scenario.placement) json["placement"] = placement_names[*scenario.placement];
    if (scenario.reconvergence) json["reconvergence"] = reconvergence_names[*scenario.reconvergence];
    put(json, "hardware_queues", scenario.hardware_queues);
    put(json, "max_blocks", scenario.max_blocks);
    if (scenario.warp_formation != WarpFormation::InOrder)
        json["warp_formation"] = warp_formation_names[scenario.warp_formation];
    put(json, "urgent_at", scenario.urgent_at);
    if (scenario.preemption != Preemption::Drain) json["preemption"] = preemption_names[scenario.preemption];
    json["policy"] = policy_names[scenario.policy];
    put(json, "start_blocks", scenario.start_blocks);
    json["core_clock"] = scenario.core_clock;
    json["mem_clock"] = scenario.mem_clock;
    json["max_cycles"] = scenario.max_cycles;
    json["seed"] = scenario.seed;

    // Written in full, so that a file keeps its meaning if the defaults change.
    Scenario copy = scenario;
    for (const Setting& setting : policy_settings(copy)) {
        json["settings"][setting.key] =
            setting.is_whole() ? Json(static_cast<int>(setting.value())) : Json(setting.value());
    }
    json["actions"] = actions_json(scenario.equalizer.actions);
    return json;
}

void read_launch_fields(const JsonReader& json, Launch& launch) {
    json.read_choice("compile", launch.build, build_names);
    json.read_text("stands_in_for", launch.stands_in_for);
    json.read_int("stream", launch.stream, 0, 1023);
    json.read_shape("block", launch.block);
    if (json.field("threads") || json.field("waves")) launch.grid = launch.threads = std::nullopt;
    json.read_shape("grid", launch.grid);
    json.read_shape("threads", launch.threads);
    json.read_real("waves", launch.waves, 0.001, 1000);
    json.read_int("regs", launch.regs, 0, 65535);
    if (const auto size = json.field("dyn_smem")) launch.dynamic_smem = read_size(*size);
    if (const auto size = json.field("smem_what_if")) launch.smem_what_if = read_size(*size);
    if (json.field("args")) launch.arguments.clear();
    for (const JsonReader& argument : json.items("args")) launch.arguments.push_back(argument.text());
    for (const auto& [name, fill] : json.members("symbols")) launch.symbols[name] = fill.text();
    read_knobs(json, launch.knobs);
    if (const auto own = json.field("own")) {
        own->read_shape("block", launch.own.block);
        own->read_int("regs", launch.own.regs, 0, 65535);
        own->read_choice("regs_from", launch.own.regs_origin, regs_origin_names);
        own->read_int("smem", launch.own.static_smem, 0, largest);
        own->read_int("barriers", launch.own.barriers, 0, 65535);
        own->read_int("uncapped_regs", launch.own.uncapped_regs, 1, largest);
    }
    if (const auto made_up = json.field("made_up")) launch.made_up = read_made_up(*made_up);
}

Scenario read_scenario(const JsonReader& json, const Programs& programs, const BundledLookup& bundled) {
    Scenario scenario;
    json.read_text("gpu", scenario.gpu);
    for (const auto& [key, value] : json.members("set")) scenario.overrides[key] = value.text();
    json.read_int("carveout", scenario.carveout, 0, largest);
    scenario.buffers = read_buffers(json);
    const std::vector<JsonReader> launches = json.items("launches");
    if (count_of(launches) > limits::launches) reject(past_limit(Limit::Launches, launches.size(), limits::launches));
    for (const JsonReader& launch : launches) scenario.launches.push_back(read_launch(launch, programs, bundled));
    if (scenario.launches.empty()) reject(problem(ProblemKind::BadField, "launches"));
    json.read_choice("scheduler", scenario.scheduler, scheduler_names);
    json.read_choice("placement", scenario.placement, placement_names);
    json.read_choice("reconvergence", scenario.reconvergence, reconvergence_names);
    json.read_int("hardware_queues", scenario.hardware_queues, 1, 1024);
    json.read_int("max_blocks", scenario.max_blocks, 1, largest);
    json.read_choice("warp_formation", scenario.warp_formation, warp_formation_names);
    json.read_int("urgent_at", scenario.urgent_at, 0, largest);
    json.read_choice("preemption", scenario.preemption, preemption_names);
    json.read_choice("policy", scenario.policy, policy_names);
    json.read_int("start_blocks", scenario.start_blocks, 1, largest);
    json.read_real("core_clock", scenario.core_clock, slowest_clock, fastest_clock);
    json.read_real("mem_clock", scenario.mem_clock, slowest_clock, fastest_clock);
    json.read_int("max_cycles", scenario.max_cycles, 1, limits::cycles);
    if (const auto seed = json.field("seed")) {
        scenario.seed =
            value_or_reject(parse_integer("seed", seed->text(), 0, std::numeric_limits<std::int64_t>::max()));
    }
    const std::vector<Setting> settings = policy_settings(scenario);
    for (const auto& [key, value] : json.members("settings"))
        setting_named(settings, lower_case(key)).assign(value.text());
    read_actions(json, scenario.equalizer.actions);
    return scenario;
}

}  // namespace warpglass
