#include "app/common/occupancy_text.h"

#include "app/common/messages.h"
#include "app/common/qt_text.h"

namespace warpglass {
namespace {

QString as_dim3(Dim3 shape) {
    if (shape.dimensions() == 1) return QString::number(shape.x);
    return "dim3" + position_label(shape, shape);
}

}  // namespace

QString OccupancyText::name(Resource resource) {
    switch (resource) {
        case Resource::Warps: return tr("Warp slots");
        case Resource::Blocks: return tr("Block slots");
        case Resource::Registers: return tr("Registers");
        case Resource::SharedMemory: return tr("Shared memory");
        case Resource::Barriers: return tr("Barriers");
        case Resource::Count: break;
    }
    return {};
}

QString OccupancyText::name(Axis axis) {
    switch (axis) {
        case Axis::Threads: return tr("Threads per block");
        case Axis::Registers: return tr("Registers per thread");
        case Axis::SharedMemory: return tr("Shared memory, KiB");
        case Axis::Count: break;
    }
    return {};
}

QString OccupancyText::name(const Gpu& gpu) {
    switch (gpu.kind) {
        case GpuKind::Textbook: return tr("Textbook GPU");
        case GpuKind::Research: return tr("GTX 480 (research model)");
        case GpuKind::Architecture: return QString("%1 (%2)").arg(qt(gpu.id), qt(gpu.name));
        case GpuKind::Card: break;
    }
    const QString card = qt(gpu.name).remove("GeForce ").remove("Tesla ").section(" (", 0, 0);
    return QString("%1 (sm_%2%3)").arg(card).arg(gpu.arch.major).arg(gpu.arch.minor);
}

QString OccupancyText::value(Axis axis, int value) {
    return axis == Axis::SharedMemory ? byte_size(value) : QString::number(value);
}

QString OccupancyText::headline(const Occupancy& occupancy) {
    if (occupancy.refusal) return tr("This launch can't run");
    const QString share = percent(occupancy.fraction);
    if (occupancy.fraction == 1) return tr("%1 occupancy: blocks can fill every warp slot").arg(share);
    if (occupancy.is_limited_by(Resource::Warps))
        return tr("%1 occupancy: another block would not fit the warp slots").arg(share);
    if (occupancy.is_limited_by(Resource::Blocks)) return tr("%1 occupancy: the block slots run out first").arg(share);
    const bool by_registers = occupancy.is_limited_by(Resource::Registers);
    const bool by_shared = occupancy.is_limited_by(Resource::SharedMemory);
    if (by_registers && by_shared) return tr("%1 occupancy: registers and shared memory are the limit").arg(share);
    if (by_registers) return tr("%1 occupancy: registers are the limit").arg(share);
    if (by_shared) return tr("%1 occupancy: shared memory is the limit").arg(share);
    return tr("%1 occupancy: barriers are the limit").arg(share);
}

QString OccupancyText::remedy(const Architecture& arch, const Demand& demand, const Occupancy& occupancy) {
    if (occupancy.fraction == 1) return {};
    if (occupancy.is_limited_by(Resource::Warps)) {
        return tr("A block needs %1 slots, and %2 are left.")
            .arg(occupancy.warps_per_block)
            .arg(arch.warp_slots() - occupancy.warps_per_sm);
    }
    if (occupancy.is_limited_by(Resource::Blocks))
        return tr("An SM holds at most %1 blocks, so larger ones would fill more.").arg(arch.max_blocks_per_sm);
    if (occupancy.limited_by().size() > 1) return tr("Each limit must ease before another block fits.");

    const Axis axis = occupancy.is_limited_by(Resource::Registers) ? Axis::Registers : Axis::SharedMemory;
    const auto below = warpglass::headroom(arch, demand, axis).below;
    if (!below || below->warps < occupancy.warps_per_sm) return {};
    if (axis == Axis::SharedMemory)
        return tr("At %1 or less, %2 blocks fit.").arg(byte_size(below->last)).arg(below->blocks);
    const int allocated = divide_up(occupancy.regs_per_warp, warp_size);
    if (allocated == demand.regs)
        return tr("At %1 registers or fewer, %2 blocks fit.").arg(below->last).arg(below->blocks);
    return tr("%1 registers are allocated as %2; at %3 or fewer, %4 blocks fit.")
        .arg(demand.regs)
        .arg(allocated)
        .arg(below->last)
        .arg(below->blocks);
}

QString OccupancyText::explanation(const Architecture& arch, const Demand& demand) {
    const Occupancy result = occupancy(arch, demand);
    if (result.refusal) return Messages::of(*result.refusal);
    const QString fill = result.blocks_per_sm == 1 ? tr("%1 block fills %2 of %3 warp slots.")
                                                   : tr("%1 blocks fill %2 of %3 warp slots.");
    return (fill.arg(result.blocks_per_sm).arg(result.warps_per_sm).arg(arch.warp_slots()) + ' ' +
            remedy(arch, demand, result))
        .trimmed();
}

QString OccupancyText::step(const Step& step) {
    const auto pattern = [&] {
        switch (step.kind) {
            case StepKind::WarpsPerBlock: return tr("%1 threads ÷ 32, rounded up = %2 warps per block");
            case StepKind::WarpLimit: return tr("%1 warp slots ÷ %2 = %3 blocks");
            case StepKind::BlockLimit: return tr("The SM holds at most %1 blocks");
            case StepKind::RegistersPerWarp:
                if (step.figures[1] == step.figures[3]) return tr("%1 registers × 32 lanes = %2 per warp");
                return tr("%1 × 32 lanes = %2, rounded up to a multiple of %3 = %4 per warp");
            case StepKind::RegisterPool: return tr("%1 registers ÷ %2 = %3 warps");
            case StepKind::RegisterShares: return tr("%1 ÷ %2 schedulers ÷ %3 = %4 warps each, %5 in all");
            case StepKind::RegisterLimit: return tr("%1 warps ÷ %2 per block = %3 blocks");
            case StepKind::SharedPerBlock:
                if (step.figures[0] == step.figures[3]) return tr("A block takes %1 B");
                return tr("%1 B + %2 reserved, rounded up to a multiple of %3 = %4 B");
            case StepKind::SharedLimit: return tr("%1 B ÷ %2 B = %3 blocks");
            case StepKind::SharedUnused: return tr("None is used, so it sets no limit");
            case StepKind::BarrierLimit: return tr("%1 barriers ÷ %2 = %3 blocks");
            case StepKind::Forbidden: return tr("One block is already over the limit: 0 blocks");
            case StepKind::PlainDivision: return tr("Plain division, %1 ÷ %2, would give %3 and not %4");
            case StepKind::Result: return tr("The least is %1 blocks × %2 warps = %3 of %4 warp slots");
        }
        return QString();
    };
    QString text = pattern();
    for (std::size_t i = 0; i < step.figures.size(); ++i)
        text.replace('%' + QString::number(i + 1), grouped(step.figures[i]));
    return text;
}

QString OccupancyText::headroom(const Architecture& arch, const Demand& demand, Axis axis) {
    const Headroom room = warpglass::headroom(arch, demand, axis);
    const auto gives = [&](const Tread& tread, int at) {
        const QString outcome = tread.warps == 0 ? tr("can't launch") : percent(share(tread.warps, arch.warp_slots()));
        return tr("%1: %2").arg(value(axis, at), outcome);
    };
    Range same = range_of(arch, axis);
    if (room.below) same.least = room.below->last + 1;
    if (room.above) same.most = room.above->first - 1;
    QStringList parts{tr("the same from %1 to %2").arg(value(axis, same.least), value(axis, same.most))};
    if (room.below) parts << gives(*room.below, room.below->last);
    if (room.above) parts << gives(*room.above, room.above->first);
    return parts.join("; ");
}

QString OccupancyText::waves(const Waves& waves) {
    QString count = tr("%1 waves of %2 blocks").arg(brief(waves.count, 2), grouped(waves.blocks_per_wave));
    if (waves.tail_blocks == 0) return count;
    return tr("%1; the last is %2 full").arg(count, percent(share(waves.tail_blocks, waves.blocks_per_wave)));
}

QString OccupancyText::opt_in_note() {
    return tr(
        "Over 48 KiB per block, the host must opt in with cudaFuncAttributeMaxDynamicSharedMemorySize; that is "
        "assumed.");
}

QString OccupancyText::launch_lines(const QString& kernel, const Demand& demand, const Occupancy& occupancy,
                                    Dim3 grid) {
    QStringList lines{QString("__global__ void __launch_bounds__(%1, %2) %3(...);")
                          .arg(demand.block.count())
                          .arg(occupancy.blocks_per_sm)
                          .arg(kernel.section('<', 0, 0))};
    const std::int64_t dynamic = demand.all_dynamic_smem();
    if (occupancy.needs_opt_in) {
        lines << QString("cudaFuncSetAttribute(%1, cudaFuncAttributeMaxDynamicSharedMemorySize, %2);")
                     .arg(kernel)
                     .arg(dynamic);
    }
    lines << QString("%1<<<%2, %3%4>>>(...);")
                 .arg(kernel, as_dim3(grid), as_dim3(demand.block), dynamic > 0 ? ", " + QString::number(dynamic) : "");
    return lines.join('\n');
}

}  // namespace warpglass
