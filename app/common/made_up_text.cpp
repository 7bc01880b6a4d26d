#include "app/common/made_up_text.h"

#include <algorithm>

namespace warpglass {
namespace {

MadeUp made_up_in(const Scenario& scenario) {
    MadeUp all;
    for (const Launch& launch : scenario.launches) {
        all.arguments |= launch.made_up.arguments;
        all.block |= launch.made_up.block;
        all.grid |= launch.made_up.grid;
        all.dynamic_smem |= launch.made_up.dynamic_smem;
        all.enlarged |= launch.made_up.enlarged;
    }
    return all;
}

}  // namespace

bool has_estimated_regs(const Launch& launch) {
    return launch.regs == launch.own.regs && launch.own.regs_origin == RegsOrigin::Estimated;
}

QString MadeUpText::parts(const MadeUp& made_up) {
    QStringList parts;
    if (made_up.arguments) parts << tr("arguments");
    if (made_up.block) parts << tr("block");
    if (made_up.grid) parts << tr("grid");
    if (made_up.dynamic_smem) parts << tr("dynamic shared memory");
    return parts.join(", ");
}

QString MadeUpText::label(const MadeUp& made_up, bool has_estimate) {
    QStringList sentences;
    if (made_up.any()) sentences << tr("Made up: %1.").arg(parts(made_up));
    if (made_up.enlarged) sentences << tr("Buffers were enlarged until the kernel fit.");
    if (has_estimate) sentences << tr("Registers are estimated.");
    return sentences.join(' ');
}

QString MadeUpText::label(const Launch& launch) { return label(launch.made_up, has_estimated_regs(launch)); }

QString MadeUpText::label(const Scenario& scenario) {
    return label(made_up_in(scenario), std::ranges::any_of(scenario.launches, has_estimated_regs));
}

QString MadeUpText::no_fault(const Scenario& scenario) {
    const MadeUp made_up = made_up_in(scenario);
    if (made_up.enlarged)
        return tr("It ran only after its buffers were enlarged to fit, so it may overrun the real ones.");
    if (made_up.any()) return tr("It ran to its end on a made-up launch, which says little about the real one.");
    return tr("It ran without faults.");
}

}  // namespace warpglass
