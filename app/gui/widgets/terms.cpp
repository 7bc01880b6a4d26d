#include "app/gui/widgets/terms.h"

#include "app/common/kernel_names.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/glossary.h"

namespace warpglass {
namespace {

QString glossary_key(WarpState state) {
    switch (state) {
        case WarpState::Issued: return "issued";
        case WarpState::Eligible: return "eligible";
        case WarpState::Fetch: return "fetch-stall";
        case WarpState::Memory: return "memory-stall";
        case WarpState::Execution: return "execution-stall";
        case WarpState::Barrier: return "barrier";
        case WarpState::Throttled: return "throttled";
        case WarpState::Paused: return "paused";
        case WarpState::HeldBack: return "held-back";
        case WarpState::Absent: break;
    }
    return {};
}

QString glossary_key(Resource resource) {
    switch (resource) {
        case Resource::Warps: return "warp-slot";
        case Resource::Blocks: return "block-slot";
        case Resource::Registers: return "registers";
        case Resource::SharedMemory: return "shared-memory";
        case Resource::Barriers: return "barrier";
        case Resource::Count: break;
    }
    return {};
}

}  // namespace

QString Terms::name(WarpState state) {
    switch (state) {
        case WarpState::Issued: return tr("issued");
        case WarpState::Eligible: return tr("eligible");
        case WarpState::Fetch: return tr("fetch");
        case WarpState::Memory: return tr("memory");
        case WarpState::Execution: return tr("execution");
        case WarpState::Barrier: return tr("barrier");
        case WarpState::Throttled: return tr("throttled");
        case WarpState::Paused: return tr("paused");
        case WarpState::HeldBack: return tr("held back");
        case WarpState::Absent: break;
    }
    return {};
}

QString Terms::meaning(WarpState state) { return Glossary::meaning(glossary_key(state)); }

QString Terms::meaning(Resource resource) { return Glossary::meaning(glossary_key(resource)); }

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
    switch (ptx::family_of(instruction.opcode)) {
        case ptx::Family::LaneArithmetic: return tr("Arithmetic or logic, in each lane by itself.");
        case ptx::Family::AcrossLanes: return tr("Works across the warp's lanes.");
        case ptx::Family::Memory: return tr("Moves data to or from memory.");
        case ptx::Family::Runtime:
        case ptx::Family::Control: return tr("A call, or other control.");
    }
    return {};
}

QString Terms::name(Policy policy) {
    switch (policy) {
        case Policy::None: return tr("None");
        case Policy::Dyncta: return tr("DYNCTA");
        case Policy::EqualizerEnergy: return tr("Equalizer: energy");
        case Policy::EqualizerPerformance: return tr("Equalizer: performance");
        case Policy::Count: break;
    }
    return {};
}

QString Terms::name(SchedulerKind scheduler) {
    switch (scheduler) {
        case SchedulerKind::Gto: return tr("Greedy, then oldest");
        case SchedulerKind::Lrr: return tr("Loose round-robin");
        case SchedulerKind::TwoLevel: return tr("Two-level");
        case SchedulerKind::Ccws: return tr("Cache-conscious (CCWS)");
        case SchedulerKind::Count: break;
    }
    return {};
}

QString Terms::name(Build build) {
    switch (build) {
        case Build::AsWritten: return tr("As written");
        case Build::Optimized: return tr("Optimized");
        case Build::Count: break;
    }
    return {};
}

QString Terms::name(Placement placement) {
    switch (placement) {
        case Placement::RoundRobin: return tr("Round-robin");
        case Placement::MostRoom: return tr("Most room");
        case Placement::Count: break;
    }
    return {};
}

QString Terms::name(Reconvergence reconvergence) {
    switch (reconvergence) {
        case Reconvergence::Stack: return tr("Stack (before Volta)");
        case Reconvergence::Independent: return tr("Independent (Volta on)");
        case Reconvergence::Count: break;
    }
    return {};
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
