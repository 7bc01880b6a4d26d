#include "app/toolchain/program_run_text.h"

#include <csignal>

#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"

namespace warpglass {

std::string_view kind_name(HostMistake mistake) {
    switch (mistake) {
        case HostMistake::Leak: return "leak";
        case HostMistake::HostPointerInKernel: return "host-pointer";
        case HostMistake::DevicePointerOnHost: return "device-pointer";
        case HostMistake::UseAfterFree: return "use-after-free";
        case HostMistake::CopyPastEnd:
        case HostMistake::CopyPastHostMemory:
        case HostMistake::CopyWrongWay:
        case HostMistake::NullPointer:
        case HostMistake::NotASymbol: return "bad-copy";
        case HostMistake::DoubleFree:
        case HostMistake::FreeOfForeign: return "bad-free";
    }
    return {};
}

Launch launch_of(const ProgramLaunch& launch, const ExecResult& result) {
    if (launch.scenario) return launch.scenario->launches.front();
    return {.program = result.programs.at(launch.unit),
            .kernel = launch.kernel,
            .build = Build::Optimized,
            .block = launch.block,
            .grid = launch.grid,
            .dynamic_smem = {launch.dynamic_smem}};
}

QString ProgramRunText::title(const HostFinding& finding) {
    switch (finding.mistake) {
        case HostMistake::Leak: return tr("Leak");
        case HostMistake::HostPointerInKernel: return tr("Host pointer in a kernel");
        case HostMistake::DevicePointerOnHost: return tr("Device pointer on the host");
        case HostMistake::UseAfterFree: return tr("Use of freed memory");
        case HostMistake::CopyPastEnd:
        case HostMistake::CopyPastHostMemory:
        case HostMistake::CopyWrongWay:
        case HostMistake::NullPointer:
        case HostMistake::NotASymbol: return tr("Bad copy");
        case HostMistake::DoubleFree:
        case HostMistake::FreeOfForeign: return tr("Bad free");
    }
    return {};
}

QString ProgramRunText::account(const HostFinding& finding) {
    const QString call = qt(short_name(finding.call));
    const QString other = Messages::place(finding.other);
    const QString bytes = QString::number(finding.bytes);
    switch (finding.mistake) {
        case HostMistake::Leak: return tr("%1 bytes that were allocated here are never freed.").arg(bytes);
        case HostMistake::HostPointerInKernel:
            return tr("%1 follows a pointer to the host's memory. Copy the data into memory from cudaMalloc, or "
                      "allocate it with cudaMallocManaged.")
                .arg(call);
        case HostMistake::DevicePointerOnHost:
            return tr("Host code touches the device memory that was allocated here. Bring it over with cudaMemcpy.");
        case HostMistake::UseAfterFree: return tr("%1 uses memory that was freed at %2.").arg(call, other);
        case HostMistake::CopyPastEnd:
            if (finding.other.file.empty())
                return tr("%1 asks for %2 bytes, where there is room for %3.")
                    .arg(call, bytes, QString::number(finding.room));
            return tr("%1 asks for %2 bytes, where the allocation from %3 has room for %4.")
                .arg(call, bytes, other, QString::number(finding.room));
        case HostMistake::CopyPastHostMemory:
            return tr("%1 asks for %2 bytes, which run past the end of the host's memory. A negative size becomes a "
                      "huge one.")
                .arg(call, bytes);
        case HostMistake::CopyWrongWay:
            return tr("%1 gets a host pointer where it expects the device's, or the reverse. The destination comes "
                      "first.")
                .arg(call);
        case HostMistake::NullPointer:
            return tr("%1 gets a pointer that is null, or that points to no memory.").arg(call);
        case HostMistake::NotASymbol:
            return tr("%1 needs a __device__ or __constant__ variable itself, not its address or its name in quotes.")
                .arg(call);
        case HostMistake::DoubleFree: return tr("%1 frees memory that was freed already at %2.").arg(call, other);
        case HostMistake::FreeOfForeign:
            return tr("%1 gets a pointer that is not its to free. cudaFree takes what cudaMalloc or cudaMallocManaged "
                      "gave, and cudaFreeHost what cudaMallocHost gave.")
                .arg(call);
    }
    return {};
}

QString ProgramRunText::of(const HostFinding& finding) {
    return QString("%1: %2. %3").arg(Messages::place(finding.place), title(finding), account(finding));
}

QString ProgramRunText::of(const ProgramNotice& notice) {
    const QString place = Messages::place(notice.place);
    QString subject = qt(notice.subject);
    switch (notice.kind) {
        case ProgramNotice::Kind::Unsupported:
            return tr("%1: Warpglass lacks %2, so the call fails.").arg(place, subject);
        case ProgramNotice::Kind::LibraryNotTimed:
            return tr("%1: %2 is computed on the CPU and takes no model time, so don't compare a kernel's time with "
                      "it.")
                .arg(place, subject);
        case ProgramNotice::Kind::OtherRandomNumbers:
            return tr("%1: %2 gives numbers of the same distribution as cuRAND's, but not the same numbers.")
                .arg(place, subject);
        case ProgramNotice::Kind::OutOfMemory:
            return tr("%1: there is no room for %2 more bytes, so the call fails.").arg(place, subject);
        case ProgramNotice::Kind::NotLinked: break;
    }
    return subject;
}

QString ProgramRunText::trouble(const ProgramLaunch& launch, const ExecResult& result, const Scenario& chip) {
    const QString place = Messages::place(launch.place);
    const QString kernel = qt(short_name(launch.kernel));
    if (launch.refusal && needs_opt_in(*launch.refusal)) {
        return tr("%1: %2 was not launched. It asks for %3 bytes of dynamic shared memory, and may have %4 until "
                  "cudaFuncSetAttribute raises %5.")
            .arg(place, kernel, QString::number(launch.dynamic_smem), qt(launch.refusal->details.back()),
                 opt_in_attribute);
    }
    if (launch.refusal) {
        const bool has_own_line = launch.refusal->place.line > 0;
        const QString why = has_own_line ? Messages::of(*launch.refusal) : Messages::cause(*launch.refusal);
        return tr("%1: %2 was not launched. %3").arg(place, kernel, why);
    }
    if (!launch.fault) return {};
    Scenario scenario = chip;
    scenario.launches = {launch_of(launch, result)};
    const Result<Plan> plan = make_plan_without_arguments(scenario);
    if (!plan) return Messages::place(launch.fault->place) + ": " + Messages::title(launch.fault->kind);
    return Messages::of(*launch.fault, *plan) + ' ' + tr("%1 was launched at %2.").arg(kernel, place);
}

QString ProgramRunText::name(CopyKind kind) {
    switch (kind) {
        case CopyKind::ToDevice: return tr("Copy to the device");
        case CopyKind::ToHost: return tr("Copy to the host");
        case CopyKind::OnDevice: return tr("Copy on the device");
        case CopyKind::OnHost: return tr("Copy on the host");
        case CopyKind::Fill: return tr("Fill");
    }
    return {};
}

QString ProgramRunText::ending(const ExecResult& result) {
    if (result.ending == Ending::Stopped) return tr("The program was stopped.");
    if (result.ending != Ending::Crashed) return {};
    const int signal = result.exit_status - 128;
    if (signal == SIGSEGV) return tr("The program's host code crashed on a bad memory access.");
    if (signal == SIGABRT) return tr("The program's host code aborted.");
    return tr("The program was ended by signal %1.").arg(signal);
}

}  // namespace warpglass
