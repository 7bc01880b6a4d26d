#include "app/common/finding_text.h"

#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "core/scenario/signature.h"

namespace warpglass {
namespace {

std::string parameter_name(const Launch* launch, int parameter) {
    if (launch == nullptr || parameter < 0) return {};
    const auto kernel = launch->program->kernel(launch->kernel, launch->build);
    if (!kernel) return {};
    const std::vector<SignatureParameter> signature = signature_of(*launch->program, **kernel);
    if (parameter >= count_of(signature)) return {};
    return signature[parameter].name;
}

}  // namespace

QString FindingText::title(FindingKind kind) {
    switch (kind) {
        case FindingKind::Race: return tr("Race");
        case FindingKind::SameValue: return tr("Note: writes of one same value");
        case FindingKind::WarpSynchronous: return tr("Note: warp-synchronous code");
        case FindingKind::Uninitialized: return tr("Read of memory that was never written");
        case FindingKind::Shuffle: return tr("Shuffle from an absent lane");
        case FindingKind::Count: break;
    }
    return {};
}

QString FindingText::variable(const Finding& finding, const Launch* launch) {
    if (!finding.location) return {};
    const std::string parameter = parameter_name(launch, finding.location->parameter);
    if (!parameter.empty()) return qt(parameter);
    // A __shared__ variable is mangled with its kernel's name in front.
    return qt(demangled(finding.location->variable)).section("::", -1);
}

QString FindingText::memory(const Finding& finding, const Launch* launch) {
    const Location location = finding.location.value_or(Location{});
    const QString offset = QString::number(location.offset);
    if (const QString name = variable(finding, launch); !name.isEmpty()) return tr("byte %1 of %2").arg(offset, name);
    if (location.parameter >= 0) return tr("byte %1 of argument %2").arg(offset).arg(location.parameter);
    if (location.space == ptx::Space::Shared) return tr("byte %1 of shared memory").arg(offset);
    return tr("byte %1 of the allocation at 0x%2").arg(offset).arg(location.allocation, 0, 16);
}

QString FindingText::thread(const ThreadStep& step) {
    return tr("thread %1 of block %2")
        .arg(position_label(step.thread(), step.block_shape), position_label(step.block(), step.grid_shape));
}

QString FindingText::access(const ThreadStep& step, const QString& what) {
    if (step.opcode == ptx::Opcode::Store) return tr("Here %1 writes %2.").arg(thread(step), what);
    if (step.opcode == ptx::Opcode::Atom) return tr("Here %1 changes %2 atomically.").arg(thread(step), what);
    return tr("Here %1 reads %2.").arg(thread(step), what);
}

QString FindingText::earlier_access(const Finding& finding) {
    if (!finding.other) return {};
    const ThreadStep& step = *finding.other;
    QString who = thread(step);
    if (step.launch != finding.at.launch) who = tr("%1, in a launch of %2,").arg(who, qt(short_name(step.kernel)));
    const QString where = Messages::place(step.place);
    if (step.opcode == ptx::Opcode::Store)
        return tr("At %1, %2 writes it, and nothing orders the two.").arg(where, who);
    if (step.opcode == ptx::Opcode::Atom)
        return tr("At %1, %2 changes it atomically, and nothing orders the two.").arg(where, who);
    return tr("At %1, %2 reads it, and nothing orders the two.").arg(where, who);
}

QString FindingText::account(const Finding& finding, const Launch* launch) {
    if (finding.kind == FindingKind::Shuffle) {
        const int lane = finding.other.value_or(finding.at).thread_id % warp_size;
        return tr("Here %1 takes a value from lane %2, which has no part in the shuffle, so the value is undefined.")
            .arg(thread(finding.at))
            .arg(lane);
    }
    return (access(finding.at, memory(finding, launch)) + ' ' + earlier_access(finding)).trimmed();
}

QString FindingText::remedy(const Finding& finding) {
    switch (finding.kind) {
        case FindingKind::SameValue: return tr("Either order gives the same result.");
        case FindingKind::WarpSynchronous:
            return tr("From Volta on, lanes need not run in step: put __syncwarp() between the two.");
        case FindingKind::Uninitialized: return tr("On a GPU it holds whatever was there before. Set it first.");
        case FindingKind::Shuffle: return tr("Let that lane take part, or don't use what comes from it.");
        case FindingKind::Race:
        case FindingKind::Count: break;
    }
    const ThreadStep& here = finding.at;
    const ThreadStep other = finding.other.value_or(here);
    if (other.launch != here.launch)
        return tr("Put the launches in one stream, or make one wait for the other's event.");
    if (other.block_id != here.block_id)
        return tr("No barrier spans blocks: use an atomic, a place for each thread, or a second launch.");
    if (other.opcode == ptx::Opcode::Store && here.opcode == ptx::Opcode::Store)
        return tr("Use an atomic or a place for each thread, or put __syncthreads() between the two.");
    return tr("Put __syncthreads() between the two, or use an atomic if both update one value.");
}

QString FindingText::of(const Finding& finding, const Launch* launch) {
    return QString("%1: %2. %3 %4")
        .arg(Messages::place(finding.at.place), title(finding.kind), account(finding, launch), remedy(finding));
}

}  // namespace warpglass
