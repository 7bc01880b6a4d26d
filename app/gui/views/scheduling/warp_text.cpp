#include "app/gui/views/scheduling/warp_text.h"

#include "app/common/qt_text.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {
namespace {

const ptx::Kernel& kernel_of(const Run& run, const WarpMoment& warp) {
    return *run.plan->launches[run.blocks[warp.block].launch].kernel;
}

/// The register that the awaited instruction writes; empty when it writes none.
QString awaited_register(const ptx::Kernel& kernel, int pc) {
    for (const ptx::Operand& operand : kernel.code[pc].written()) {
        if (operand.is_register()) return qt(kernel.registers[operand.reg].name);
    }
    return {};
}

}  // namespace

QString WarpText::status(const Run& run, const WarpMoment& warp) {
    switch (warp.state) {
        case WarpState::Issued: return tr("issues");
        case WarpState::Eligible: return tr("eligible");
        case WarpState::Fetch: return tr("waits for code");
        case WarpState::Barrier: return tr("at a barrier");
        case WarpState::Throttled: return tr("its unit is full");
        case WarpState::Paused: return tr("paused");
        case WarpState::HeldBack: return tr("held back");
        case WarpState::Absent: return {};
        case WarpState::Memory:
        case WarpState::Execution: break;
    }
    if (warp.level == Level::Stores) return tr("waits for its stores");
    const QString awaited = awaited_register(kernel_of(run, warp), warp.awaited_pc);
    return awaited.isEmpty() ? Terms::name(warp.state) : tr("waits for %1").arg(awaited);
}

QString WarpText::subject(const Run& run, const WarpMoment& warp) {
    if (warp.level == Level::Stores) return tr("Has ended, and waits for its stores to be acknowledged");
    const ptx::Kernel& kernel = kernel_of(run, warp);
    const QString opcode = qt(kernel.texts[warp.awaited_pc]);
    const QString line = Terms::line(kernel, warp.awaited_pc);
    switch (warp.state) {
        case WarpState::Memory:
        case WarpState::Execution:
        case WarpState::Barrier: return tr("Waits for %1 on %2").arg(opcode, line);
        case WarpState::Issued: return tr("Issues %1 on %2").arg(opcode, line);
        case WarpState::Eligible:
        case WarpState::Fetch:
        case WarpState::Throttled:
        case WarpState::Paused:
        case WarpState::HeldBack:
        case WarpState::Absent: break;
    }
    return tr("Next is %1 on %2").arg(opcode, line);
}

QString WarpText::level(Level level) {
    switch (level) {
        case Level::Shared: return tr("The data comes from shared memory.");
        case Level::L1: return tr("L1 hit.");
        case Level::L2: return tr("L1 miss; the data comes from L2.");
        case Level::Dram: return tr("L1 and L2 miss; the data comes from DRAM.");
        case Level::None:
        case Level::Stores: break;
    }
    return {};
}

QString WarpText::tip(const Run& run, const WarpMoment& warp, Cycle cycle) {
    const BlockRecord& block = run.blocks[warp.block];
    const QString who = tr("Block %1, warp %2, cycle %3: %4 for %5 more")
                            .arg(block.id)
                            .arg(warp_in_block(block, warp.slot))
                            .arg(grouped(cycle), Terms::name(warp.state), grouped(warp.state_ends - cycle));
    const QString source = level(warp.level);
    return subject(run, warp) + '\n' + who + '\n' + (source.isEmpty() ? Terms::meaning(warp.state) : source);
}

QString WarpText::waiting(WarpState state, int warps) {
    const bool is_one = warps == 1;
    switch (state) {
        case WarpState::Fetch: return is_one ? tr("one warp waits for code") : tr("%1 warps wait for code").arg(warps);
        case WarpState::Memory:
            return is_one ? tr("one warp waits for memory") : tr("%1 warps wait for memory").arg(warps);
        case WarpState::Execution:
            return is_one ? tr("one warp waits for a result") : tr("%1 warps wait for results").arg(warps);
        case WarpState::Barrier:
            return is_one ? tr("one warp waits at a barrier") : tr("%1 warps wait at a barrier").arg(warps);
        case WarpState::Throttled:
            return is_one ? tr("one warp waits for a full unit") : tr("%1 warps wait for a full unit").arg(warps);
        case WarpState::Paused: return is_one ? tr("one warp is paused") : tr("%1 warps are paused").arg(warps);
        case WarpState::HeldBack: return is_one ? tr("one warp is held back") : tr("%1 warps are held back").arg(warps);
        case WarpState::Eligible:
            return is_one ? tr("one warp waits for its turn") : tr("%1 warps wait for their turn").arg(warps);
        case WarpState::Issued:
        case WarpState::Absent: break;
    }
    return {};
}

QString WarpText::reason(WarpState state) {
    switch (state) {
        case WarpState::Fetch: return tr("warps wait for instructions");
        case WarpState::Memory: return tr("warps wait for memory");
        case WarpState::Execution: return tr("warps wait for earlier results");
        case WarpState::Barrier: return tr("warps wait at barriers");
        case WarpState::Throttled: return tr("the units they need are full");
        case WarpState::Paused: return tr("blocks are paused");
        case WarpState::HeldBack: return tr("the scheduler holds loads back");
        case WarpState::Issued:
        case WarpState::Eligible:
        case WarpState::Absent: break;
    }
    return {};
}

}  // namespace warpglass
