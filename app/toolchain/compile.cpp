#include "app/toolchain/compile.h"

#include <QCoreApplication>

#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/toolchain/compilation.h"
#include "app/toolchain/registers.h"

namespace warpglass {

Compiled compile(const CompileRequest& request, const std::function<bool()>& is_cancelled) {
    Compiled result;
    result.program = attempt([&] {
        auto program = Compilation(request, is_cancelled, result).kernels();
        value_or_reject(program->kernel_names());
        return program;
    });
    if (!result.program && result.program.error().place.file.empty())
        result.program.error().place = {request.source.name};
    return result;
}

Result<std::shared_ptr<const Program>> load_ptx(const std::string& name, const std::string& text, std::optional<int> sm,
                                                const std::function<bool()>& is_cancelled) {
    return attempt([&] {
        ProgramText program{.name = name, .ptx = {{text}}};
        program.sm = sm.value_or(program.sm);
        auto unmeasured = std::make_shared<const Program>(program);
        value_or_reject(unmeasured->kernel_names());
        check_constant_memory(*unmeasured);
        if (!sm) return unmeasured;
        const RegisterCounts registers = measure_registers(Workspace(is_cancelled), text, *sm);
        if (registers.used.empty()) return unmeasured;
        program.measured_regs = registers.used;
        program.uncapped_regs = registers.uncapped;
        return std::make_shared<const Program>(std::move(program));
    });
}

std::optional<Problem> error_of_kernel(const Outline& outline, const std::string& name) {
    const std::string plain = qt(short_name(name)).section('<', 0, 0).section("::", -1).trimmed().toStdString();
    for (const DeclaredKernel& kernel : outline.kernels) {
        if (kernel.name == plain && kernel.error)
            return problem(ProblemKind::CompileFailed, kernel.error->text).at(kernel.error->place);
    }
    return std::nullopt;
}

QString describe(const Skipped& skipped) {
    const QString place = Messages::place(skipped.cause.place);
    const QString& text = skipped.cause.text;
    switch (skipped.kind) {
        case Skipped::Kind::Header:
            return QCoreApplication::translate("Compile", "%1: skipped the header %2, which was not found")
                .arg(place, text);
        case Skipped::Kind::HostCode:
            return QCoreApplication::translate("Compile", "%1: an error outside the code that runs: %2")
                .arg(place, text);
        case Skipped::Kind::Kernel:
            return QCoreApplication::translate("Compile", "%1: an error stops the kernel %2: %3")
                .arg(place, skipped.kernel, text);
        case Skipped::Kind::Note: break;
    }
    return place + ": " + text;
}

}  // namespace warpglass
