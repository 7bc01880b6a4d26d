#include "app/gui/widgets/scenario_text.h"

#include <algorithm>

#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/terms.h"
#include "core/support/text.h"

namespace warpglass {

std::vector<ScenarioText::Fact> ScenarioText::facts(Scenario scenario) {
    const Result<Plan> plan = make_plan(scenario);
    if (!plan) return {};
    std::vector<Fact> facts{{tr("GPU"), OccupancyText::name(plan->gpu), true}};
    for (const auto& [key, value] : scenario.overrides) facts.push_back({qt(key), qt(value)});
    for (int i = 0; i < count_of(scenario.launches); ++i) {
        const Launch& launch = scenario.launches[i];
        const auto add = [&](const QString& name, const QString& value, bool is_essential) {
            facts.push_back({i == 0 ? name : tr("%1 of launch %2").arg(name).arg(i + 1), value, is_essential});
        };
        add(tr("Kernel"), Terms::kernel_name(launch), true);
        add(tr("Compile"), Terms::name(launch.build), i == 0);
        add(tr("Block"), shape_label(launch.block), i == 0);
        add(tr("Problem size"), shape_label(plan->launches[i].problem_size), i == 0);
        add(tr("Registers"), grouped(launch.regs), i == 0);
        add(tr("Shared memory"), byte_size(plan->launches[i].demand.smem()), i == 0);
        for (const Knob& knob : launch.knobs) add(qt(knob.name), grouped(knob.value), i == 0);
        add(tr("Stream"), grouped(launch.stream), scenario.launches.size() > 1);
        add(tr("Arguments"), qt(joined(launch.arguments, " ")), false);
    }
    facts.insert(facts.end(), {{tr("Scheduler"), Terms::name(scenario.scheduler)},
                               {tr("Placement"), Terms::name(plan->placement)},
                               {tr("Reconvergence"), Terms::name(plan->reconvergence)},
                               {tr("Warp formation"), Terms::name(scenario.warp_formation)},
                               {tr("Policy"), Terms::name(scenario.policy)},
                               {tr("Hardware queues"), grouped(plan->hardware_queues)},
                               {tr("Core clock"), percent(scenario.core_clock)},
                               {tr("Memory clock"), percent(scenario.mem_clock)},
                               {tr("Seed"), QString::number(scenario.seed)}});
    if (scenario.has_urgent_launch()) {
        facts.push_back({tr("Urgent from cycle"), grouped(scenario.urgent_at.value_or(0))});
        facts.push_back({tr("Preemption"), Terms::name(scenario.preemption), true});
    }
    if (scenario.max_blocks) facts.push_back({tr("Most blocks"), grouped(*scenario.max_blocks)});
    if (scenario.start_blocks) facts.push_back({tr("First block target"), grouped(*scenario.start_blocks)});
    if (scenario.carveout) facts.push_back({tr("Carveout"), byte_size(*scenario.carveout)});
    for (const Setting& setting : policy_settings(scenario))
        facts.push_back({qt(setting.key), brief(setting.value(), 3)});
    if (scenario.equalizer.actions != standard_actions()) facts.push_back({tr("Action table"), tr("edited")});
    return facts;
}

std::vector<ScenarioText::Fact> ScenarioText::notable_facts(const Scenario& scenario) {
    const std::vector<Fact> usual = facts({.gpu = scenario.gpu, .launches = scenario.launches});
    std::vector<Fact> notable = facts(scenario);
    std::erase_if(notable, [&](const Fact& fact) { return !fact.is_essential && std::ranges::count(usual, fact) > 0; });
    return notable;
}

QStringList ScenarioText::differences(const Scenario& before, const Scenario& after) {
    const std::array sides{facts(before), facts(after)};
    const auto value_in = [&](int side, const QString& name) {
        const auto found = std::ranges::find(sides[side], name, &Fact::name);
        return found == sides[side].end() ? tr("not set") : found->value;
    };
    QStringList changes;
    for (const std::vector<Fact>& side : sides) {
        for (const Fact& fact : side) {
            if (value_in(0, fact.name) != value_in(1, fact.name))
                changes << QString("%1: %2 → %3").arg(fact.name, value_in(0, fact.name), value_in(1, fact.name));
        }
    }
    changes.removeDuplicates();
    const Launch& was = before.launches.front();
    const Launch& is = after.launches.front();
    if (Terms::kernel_name(was) == Terms::kernel_name(is) && was.program->text().sources != is.program->text().sources)
        changes << tr("The code was edited");
    if (changes.isEmpty() && before != after) changes << tr("Other settings differ");
    return changes;
}

}  // namespace warpglass
