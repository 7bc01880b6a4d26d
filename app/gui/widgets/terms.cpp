#include "app/gui/widgets/terms.h"

#include "app/common/kernel_names.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/glossary.h"

namespace warpglass {
namespace {

template <class Enum>
QString pick(Enum key, const QStringList& texts) {
    return texts.value(static_cast<int>(key));
}

}  // namespace

QString Terms::name(WarpState state) {
    return pick(state, {tr("issued"), tr("eligible"), tr("fetch"), tr("memory"), tr("execution"), tr("barrier"),
                        tr("throttled"), tr("paused")});
}

QString Terms::meaning(WarpState state) {
    return Glossary::meaning(pick(state, {"issued", "eligible", "fetch-stall", "memory-stall", "execution-stall",
                                          "barrier", "throttled", "paused"}));
}

QString Terms::meaning(Resource resource) {
    return Glossary::meaning(pick(resource, {"warp-slot", "block-slot", "registers", "shared-memory", "barrier"}));
}

QString Terms::meaning(const ptx::Instruction& instruction) {
    using enum ptx::Opcode;
    switch (instruction.opcode) {
        case Load:
            return instruction.space == ptx::Space::Param ? tr("Reads a kernel argument.") : tr("Loads from memory.");
        case Store: return tr("Stores to memory.");
        case Atom: return tr("Reads, changes and writes memory in one step.");
        case Branch:
        case BranchTable:
            return instruction.guard.exists() ? tr("Jumps in the lanes whose predicate holds.") : tr("Jumps.");
        case Setp: return tr("Compares, and sets a true-or-false predicate in each lane.");
        case Selp: return tr("Picks one of two values by a predicate, with no branch.");
        case Mad: return tr("Multiplies, then adds.");
        case Mov: return tr("Copies a value.");
        case ReadSpecial: return tr("Reads a built-in value, such as the thread's index.");
        case Cvt: return tr("Converts between types.");
        case Cvta: return tr("Converts an address between a memory space and the generic one.");
        case Barrier: return tr("Waits for the block's other threads.");
        case Exit: return tr("Ends these threads.");
        default: break;
    }
    if (instruction.opcode >= Shfl && instruction.opcode <= WarpBarrier) return tr("Works across the warp's lanes.");
    return instruction.opcode < Load ? tr("Arithmetic or logic, in each lane by itself.")
                                     : tr("A call, or other control.");
}

QString Terms::name(Policy policy) {
    return pick(policy, {tr("None"), tr("DYNCTA"), tr("Equalizer: energy"), tr("Equalizer: performance")});
}

QString Terms::name(SchedulerKind scheduler) {
    return pick(scheduler,
                {tr("Greedy, then oldest"), tr("Loose round-robin"), tr("Two-level"), tr("Cache-conscious (CCWS)")});
}

QString Terms::name(Build build) { return pick(build, {tr("As written"), tr("Optimized")}); }
QString Terms::name(Placement placement) { return pick(placement, {tr("Round-robin"), tr("Most room")}); }
QString Terms::name(Reconvergence reconvergence) {
    return pick(reconvergence, {tr("Stack (before Volta)"), tr("Independent (Volta on)")});
}

QString Terms::line(const ptx::Kernel& kernel, int pc) {
    if (pc >= kernel.length()) return tr("exit");
    const Place place = kernel.place_ahead_of(pc);
    const QString number = tr("line %1").arg(place.line);
    return place.file == kernel.place_of(0).file ? number : qt(place.file).section('/', -1) + ' ' + number;
}

QString Terms::brief_opcode(const ptx::Kernel& kernel, int pc) {
    const ptx::Instruction& instruction = kernel.code[pc];
    const bool has_space = instruction.space != ptx::Space::Generic && instruction.opcode != ptx::Opcode::Cvta;
    const QString name = qt(kernel.texts[pc]).section('.', 0, 0);
    return has_space && instruction.cost != Cost::Simple ? name + '.' + qt(ptx::space_names[instruction.space]) : name;
}

QString Terms::kernel_name(const Launch& launch) {
    return qt(short_name(launch.stands_in_for.empty() ? launch.kernel : launch.stands_in_for));
}

}  // namespace warpglass
