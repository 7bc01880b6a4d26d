#include "app/common/messages.h"

#include "app/common/kernel_names.h"
#include "app/common/qt_text.h"
#include "core/scenario/signature.h"

namespace warpglass {
namespace {

/// All at once, so that a `%2` inside one detail is not taken for a placeholder.
QString filled(const QString& pattern, const QStringList& details) {
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const bool is_placeholder = pattern[i] == '%' && i + 1 < pattern.size() && pattern[i + 1].isDigit();
        if (is_placeholder) {
            ++i;
            text += details.value(pattern[i].digitValue() - 1);
        } else {
            text += pattern[i];
        }
    }
    return text;
}

}  // namespace

QString Messages::pattern(ProblemKind kind) {
    using enum ProblemKind;
    switch (kind) {
        case CannotRead: return tr("Can't read the file: %1.");
        case CannotWrite: return tr("Can't write the file: %1. What it held before is unchanged.");
        case NotText:
            return tr(
                "This is not a text file, unless --encoding names the right one. Give CUDA C++, PTX, a scenario, a log "
                "or CSV.");
        case UnknownEncoding:
            return tr(
                "Unknown encoding \"%1\". Some known ones: UTF-8, GBK, Big5, Shift_JIS, EUC-KR, windows-1252, "
                "UTF-16LE.");
        case InvalidBytes:
            return tr(
                "Some bytes are not valid %1, so text may be garbled and a line of code may be lost. Name the file's "
                "encoding, such as GBK, Shift_JIS or windows-1252, with --encoding or in the window's menu.");
        case UnknownField: return tr("The field \"%1\" is not known here, and was ignored.");
        case RepeatedField: return tr("The field \"%1\" is given twice, and only one was used.");
        case UnknownColumn: return tr("The column \"%1\" is not known, and plays no part in the answer.");
        case DefaultUsed: return tr("No \"%1\" is given, so the default was used: %2.");
        case UnknownGpu: return tr("Unknown GPU \"%1\". Did you mean %2? \"warpglass-cli gpus\" lists them all.");
        case UnknownSetting: return tr("Unknown setting \"%1\". Did you mean %2?");
        case NotANumber: return tr("%1: \"%2\" is not a number that fits here.");
        case OutOfRange: return tr("%1: %2 is out of range; it must be from %3 to %4.");
        case NotAShape: return tr("%1: \"%2\" is not a size such as 256 or 16x16, with every side at least 1.");
        case NotAChoice: return tr("%1: \"%2\" is not one of %3.");
        case NotKeyValue: return tr("\"%1\" is not of the form KEY=VALUE.");
        case Contradiction: return tr("%1 and %2 can't be given together.");
        case MissingOption: return tr("%1 is required.");
        case MissingColumn: return tr("The table has no \"%1\" column. Its header needs gpu and block.");
        case DuplicateColumn: return tr("The column \"%1\" appears twice, so it is unclear which is meant.");
        case MissingCell: return tr("The \"%1\" cell is empty, and it has no default.");
        case RaggedRow:
            return tr("This row has %1 cells and the header has %2. Quote any cell that holds the separator.");
        case OpenQuote: return tr("A quote opens here and is never closed.");
        case AmbiguousNumber:
            return tr("%1: \"%2\" could hold a thousands separator or a decimal mark. Write it with neither.");
        case NothingImported:
            return tr(
                "No kernel figures found. Give the output of ptxas -v, nvlink, cuobjdump --dump-resource-usage, "
                "Nsight Compute or deviceQuery.");
        case BadJson: return tr("This is not valid JSON: %1.");
        case NewerFormat:
            return tr("This file has format %1, from a newer Warpglass. This version reads up to format %2.");
        case BadField: return tr("The field \"%1\" is missing or malformed.");
        case PtxExpected: return tr("Malformed PTX: expected \"%1\" but found %2.");
        case PtxUnexpected: return tr("Malformed PTX: did not expect %1.");
        case PtxUnterminated: return tr("Malformed PTX: the %1 that opens here is never closed.");
        case PtxUndeclared: return tr("Malformed PTX: \"%1\" is not declared.");
        case PtxRedeclared: return tr("Malformed PTX: \"%1\" is declared twice.");
        case PtxBadOperands: return tr("Malformed PTX: the operands don't fit \"%1\".");
        case UnsupportedInstruction:
            return tr("The instruction \"%1\" is unknown or not supported, so this kernel can't run.");
        case UnsupportedCall:
            return tr("The function \"%1\" is not defined in this file and not supported, so this kernel can't run.");
        case UnsupportedAddressSize: return tr("Only PTX with .address_size 64 is supported.");
        case NoKernels:
            return tr(
                "No kernel found. A kernel is a __global__ function, or a .entry in PTX; a template needs an "
                "instance.");
        case UnknownKernel: return tr("No kernel is named \"%1\". There are: %2.");
        case AmbiguousKernel: return tr("Several kernels fit; choose one with --kernel: %1.");
        case UnknownSymbol: return tr("The kernel uses no variable named \"%1\".");
        case ArgumentCount: return tr("%1 takes %2 arguments, but was given %3.");
        case BadArgument: return tr("Argument %1: \"%2\" is neither a number nor a buffer such as f32[4096]:iota.");
        case ArgumentMismatch: return tr("Argument %1: \"%2\" doesn't fit its parameter, which takes %3.");
        case NotABuffer: return tr("Argument %1 is not a buffer, so it can't be dumped.");
        case UrgentLaunchSharesStream:
            return tr("The urgent launch is the last one, and it needs a stream of its own to go before the others.");
        case NotTimed:
            return tr("This launch stands in for an imported kernel whose code is missing, so it has no time.");
        case NoCompiler:
#ifdef Q_OS_WIN
            // LLVM 19's installer lacks the back end for PTX.
            return tr(
                "CUDA C++ needs %1, which was not found: install LLVM 20 or later (winget install LLVM.LLVM) and start "
                "Warpglass again.");
#elif defined(Q_OS_MACOS)
            return tr("CUDA C++ needs %1 from LLVM, which was not found: install it with brew install llvm.");
#else
            return tr(
                "CUDA C++ needs %1, which was not found. On Debian or Ubuntu: sudo apt install clang. PTX and the "
                "bundled kernels run without it.");
#endif
        case CompileFailed: return tr("error: %1");
        case CompileTimeout: return tr("The compiler was stopped after %1 seconds.");
        case OutOfMemory: return tr("This computer ran out of memory. Try smaller buffers or a smaller grid.");
        case UnsupportedFeature: return tr("The kernel uses %1, which is not supported, so it can't run.");
        case NeedsNewerGpu: return tr("\"%1\" needs sm_%2 or later, and this GPU is sm_%3.");
        case UnknownBuffer: return tr("No buffer is named \"%1\".");
        case DuplicateBuffer: return tr("Two buffers are named \"%1\".");
        case BadBuffer: return tr("Buffer %1: \"%2\" is not a buffer such as f32[4096]:iota.");
        case Internal: return tr("Warpglass failed, through no fault of yours: %1.");
        case Cancelled: return tr("Cancelled.");
        case Worded:
        case PastLimit:
        case CannotLaunch: break;
    }
    return "%1";
}

QString Messages::past(Limit limit, const QString& amount, const QString& most) {
    switch (limit) {
        case Limit::FileBytes: return tr("The file has at least %1 bytes; the limit is %2.").arg(amount, most);
        case Limit::Nesting: return tr("This is nested %1 deep; the limit is %2.").arg(amount, most);
        case Limit::Registers: return tr("This declares %1 registers; the limit is %2.").arg(amount, most);
        case Limit::Instructions:
            return tr("With its calls inlined the kernel has at least %1 instructions; the limit is %2.")
                .arg(amount, most);
        case Limit::VariableBytes:
            return tr("The variables take at least %1 bytes; the limit is %2.").arg(amount, most);
        case Limit::LocalBytes:
            return tr("Each thread needs %1 bytes of local memory or parameters; the limit is %2.").arg(amount, most);
        case Limit::BufferBytes: return tr("The buffers take %1 bytes; the limit is %2.").arg(amount, most);
        case Limit::ResidentBytes:
            return tr("The resident threads need %1 bytes of state; the limit is %2. Use fewer SMs or blocks.")
                .arg(amount, most);
        case Limit::ResidentWarps:
            return tr("An SM would hold %1 warps; the simulator's limit is %2.").arg(amount, most);
        case Limit::GridBlocks: return tr("The grid has %1 blocks; the limit is %2.").arg(amount, most);
        case Limit::Fields: return tr("This has at least %1 fields; the limit is %2.").arg(amount, most);
        case Limit::Kernels: return tr("The file has at least %1 kernels; the limit is %2.").arg(amount, most);
        case Limit::LiveValues:
            return tr("Summed over its instructions, the kernel keeps at least %1 values live; the limit is %2.")
                .arg(amount, most);
        case Limit::LessonSteps: return tr("The lesson has %1 steps; the limit is %2.").arg(amount, most);
        case Limit::Choices: return tr("A question has %1 choices; the limit is %2.").arg(amount, most);
        case Limit::Launches: return tr("The scenario has %1 launches; the limit is %2.").arg(amount, most);
        case Limit::ConstantBytes:
            return tr("The __constant__ variables take %1 bytes; a GPU has room for %2.").arg(amount, most);
        case Limit::DeviceBytes: return tr("The allocations take %1 bytes; the limit is %2.").arg(amount, most);
        case Limit::Allocations: return tr("There are %1 allocations; the limit is %2.").arg(amount, most);
        case Limit::SweepPoints: return tr("The sweep has %1 points; the limit is %2.").arg(amount, most);
    }
    return {};
}

QString Messages::cause(const Problem& problem) {
    QStringList details;
    for (const std::string& detail : problem.details) details << qt(detail);
    const auto number = [&](int index) { return details.value(index).toLongLong(); };
    const auto whole = [&](int index) { return details.value(index).toInt(); };
    switch (problem.kind) {
        case ProblemKind::PastLimit: return past(static_cast<Limit>(whole(0)), details.value(1), details.value(2));
        case ProblemKind::CannotLaunch:
            return of(Refusal{static_cast<Obstacle>(whole(0)), number(1), number(2), number(3), whole(4)});
        case ProblemKind::PtxExpected:
        case ProblemKind::PtxUnexpected:
            details.back() = details.back().isEmpty() ? tr("the end of the file") : '"' + details.back() + '"';
            break;
        case ProblemKind::ArgumentCount:
        case ProblemKind::UnsupportedCall: details.front() = qt(short_name(problem.details.front())); break;
        case ProblemKind::UnknownField:
            if (details.value(1).isEmpty()) break;
            return filled(pattern(problem.kind), details) + ' ' + tr("Did you mean \"%1\"?").arg(details[1]);
        default: break;
    }
    return filled(pattern(problem.kind), details);
}

QString Messages::place(const Place& place) {
    if (place.line == 0) return qt(place.file);
    return qt(place.file) + ':' + QString::number(place.line);
}

QString Messages::of(const Problem& problem) {
    if (problem.place.file.empty()) return cause(problem);
    return place(problem.place) + ": " + cause(problem);
}

QString Messages::of(const Refusal& refusal) {
    const auto pattern = [&] {
        switch (refusal.obstacle) {
            case Obstacle::ThreadsPerBlock: return tr("Can't launch: a block has %1 threads, and the limit is %2.");
            case Obstacle::BlockDepth: return tr("Can't launch: the block is %1 deep in z, and the limit is %2.");
            case Obstacle::WarpSlots: return tr("Can't launch: a block has %1 warps, and an SM holds %2.");
            case Obstacle::RegistersPerThread:
                return tr("Can't launch: a thread uses %1 registers, and the limit is %2.");
            case Obstacle::RegistersPerBlock:
                return tr("Can't launch: a block needs %1 registers after rounding, and the limit is %2.");
            case Obstacle::StaticSharedMemory:
                return tr(
                    "Can't launch: a block has %1 B of static shared memory, and the limit is %2 B; more must be "
                    "dynamic.");
            case Obstacle::SharedMemory:
                return tr("Can't launch: a block needs %1 B of shared memory, and the limit is %2 B.");
            case Obstacle::Barriers: return tr("Can't launch: a block uses %1 barriers, and the limit is %2.");
            case Obstacle::LaunchBounds:
                return tr("Can't launch: a block has %1 threads, and the kernel's __launch_bounds__ allow %2.");
            case Obstacle::GridShape:
                return tr("Can't launch: the grid has %1 blocks along one side, and the limit is %2.");
        }
        return QString();
    };
    QString text = pattern().arg(refusal.amount).arg(refusal.most);
    if (refusal.most_threads > 0 && refusal.most_regs > 0) {
        text += ' ' +
                tr("It works with %1 threads, or with %2 registers.").arg(refusal.most_threads).arg(refusal.most_regs);
    } else if (refusal.most_threads > 0) {
        text += ' ' + tr("It works with %1 threads.").arg(refusal.most_threads);
    } else if (refusal.most_regs > 0) {
        text += ' ' + tr("It works with %1 registers.").arg(refusal.most_regs);
    }
    return text;
}

QString Messages::title(FaultKind kind) {
    switch (kind) {
        case FaultKind::OutOfBounds: return tr("Out-of-bounds access");
        case FaultKind::Misaligned: return tr("Misaligned access");
        case FaultKind::ReadOnly: return tr("Write to read-only memory");
        case FaultKind::BarrierNotReached: return tr("A barrier that not all threads reach");
        case FaultKind::SpinDeadlock: return tr("Deadlock");
        case FaultKind::EndlessLoop: return tr("Endless loop");
        case FaultKind::CycleLimit: return tr("Cycle limit reached");
        case FaultKind::AssertionFailed: return tr("Assertion failed");
        case FaultKind::RecursionTooDeep: return tr("Recursion too deep");
        case FaultKind::BadFree: return tr("Bad free");
        default: return tr("Trap");
    }
}

QString Messages::access(const Fault& fault, const Plan& plan) {
    const QString what = (fault.is_write ? tr("It writes %1 B at 0x%2") : tr("It reads %1 B at 0x%2"))
                             .arg(fault.bytes)
                             .arg(fault.address, 0, 16);
    if (fault.kind == FaultKind::Misaligned) return tr("%1, which is not a multiple of %2.").arg(what).arg(fault.bytes);
    QString where = tr("%1 memory").arg(qt(ptx::space_names[fault.space]));
    if (fault.parameter >= 0) {
        const auto signature =
            signature_of(*plan.scenario.launches[fault.launch].program, *plan.launches[fault.launch].kernel);
        const std::string& name = signature[fault.parameter].name;
        where = tr("argument %1").arg(fault.parameter) + (name.empty() ? "" : " (" + qt(name) + ')');
    } else if (!fault.text.empty()) {
        where = qt(short_name(fault.text));
    }
    const bool is_far = fault.space == ptx::Space::Global &&
                        (fault.offset < -(1 << 28) || fault.offset - fault.extent > 1 << 28 || fault.extent == 0);
    if (is_far && fault.offset != 0) return tr("%1, which is in no buffer.").arg(what);
    return tr("%1: byte %2 of %3, which has %4 B.")
        .arg(what, QString::number(fault.offset), where, QString::number(fault.extent));
}

QString Messages::account(const Fault& fault, const Plan& plan) {
    switch (fault.kind) {
        case FaultKind::OutOfBounds:
        case FaultKind::Misaligned:
        case FaultKind::ReadOnly: return access(fault, plan);
        case FaultKind::BarrierNotReached:
            return tr("Other threads of the block wait at this barrier, and this one never comes.");
        case FaultKind::SpinDeadlock:
            return tr(
                "It spins, while the lanes that left the loop wait at the join for it: before Volta a warp has one "
                "program counter, so a lock's holder never gets to release it. Independent thread scheduling lets them "
                "take turns.");
        case FaultKind::EndlessLoop: return tr("It comes round unchanged, and no running thread changes memory.");
        case FaultKind::CycleLimit:
            return tr("It was still running after %1 cycles. The loop may be endless; if not, raise --max-cycles.")
                .arg(fault.extent);
        case FaultKind::AssertionFailed: return tr("\"%1\" is false.").arg(qt(fault.text));
        case FaultKind::RecursionTooDeep:
            return tr("Calls of this function can nest %1 deep in the simulator.").arg(fault.extent);
        case FaultKind::BadFree: return tr("The pointer did not come from malloc, or was freed already.");
        default: return tr("The kernel stopped itself.");
    }
}

QString Messages::of(const Fault& fault, const Plan& plan) {
    const LaunchPlan& launch = plan.launches[fault.launch];
    return tr("%1: %2 in block %3, thread %4. %5")
        .arg(place(fault.place), title(fault.kind), position_label(fault.block, launch.grid),
             position_label(fault.thread, launch.block()), account(fault, plan));
}

QString Messages::of(const Ranking& ranking) {
    if (ranking.timed == 1) return tr("Only one launch has a time, so there is nothing to compare.");
    if (ranking.ties.empty()) return {};
    return tr("%1 launches tie: their times are within %2, which is too close for the model to tell.")
        .arg(ranking.ties.size() + 1)
        .arg(percent(sweep_tie_margin));
}

QString Messages::why_untimed(const SweepResult& result) {
    if (result.problem) return of(*result.problem);
    if (result.fault) return place(result.fault->place) + ": " + title(result.fault->kind);
    return {};
}

}  // namespace warpglass
