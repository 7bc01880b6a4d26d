#include "app/toolchain/registers.h"

#include <QRegularExpression>

#include "app/common/qt_text.h"
#include "app/toolchain/diagnostics.h"
#include "core/import/import.h"

namespace warpglass {
namespace {

constexpr int oldest_assembled_sm = 75;

/// A short polynomial in the parameters, which needs a few registers as the real function does.
QString stand_in_body(const QString& result_bits, const QString& parameters) {
    static const QRegularExpression parameter(R"(\.param \.b(32|64) (\w+))");
    const QString type = ".f" + result_bits;
    QString body = QString("{\n.reg %1 x, sum;\nmov%1 sum, 1.0;\n").arg(type);
    for (auto matches = parameter.globalMatch(parameters); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (match.captured(1) != result_bits) continue;
        body += QString("ld.param%1 x, [%2];\nfma.rn%1 sum, sum, x, 0.5;\nfma.rn%1 sum, sum, x, x;\n")
                    .arg(type, match.captured(2));
    }
    return body + QString("st.param%1 [func_retval0], sum;\nret;\n}").arg(type);
}

/// nvcc inlines its math functions. Ours are calls, across which ptxas would keep many registers in reserve.
QString with_math_inlined(const QString& ptx) {
    static const QRegularExpression declaration(
        R"(\.extern (\.func\s+\(\.param \.b(32|64) func_retval0\) __nv_\w+\s*\(([^)]*)\))\s*;)");
    QString inlined;
    qsizetype done = 0;
    for (auto matches = declaration.globalMatch(ptx); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        inlined += ptx.mid(done, match.capturedStart() - done) + match.captured(1) + '\n';
        inlined += stand_in_body(match.captured(2), match.captured(3));
        done = match.capturedEnd();
    }
    return inlined + ptx.mid(done);
}

class Assembler {
public:
    Assembler(const Workspace& workspace, QString ptxas) : workspace_(workspace), ptxas_(std::move(ptxas)) {}

    /// Of the first of these architectures that ptxas takes the code for.
    std::map<std::string, int> count(const QString& ptx, int sm) {
        // This also drops `debug`, with which the code would not be optimized.
        static const QRegularExpression target(R"(\.target\s+sm_(\d+)(\w?)[^\n]*)");
        const auto own = target.match(ptx);
        const QString own_architecture = "sm_" + own.captured(1) + own.captured(2);
        // Older cards hold 2048 threads as sm_80 does. With its 1024, sm_75 is given more registers.
        const int nearest = sm < oldest_assembled_sm ? 80 : sm;
        QStringList architectures{QString("sm_%1").arg(nearest), "sm_80", own_architecture};
        architectures.removeDuplicates();
        for (const QString& architecture : architectures) {
            const bool is_newer = own.captured(1).toInt() > QStringView(architecture).mid(3).toInt();
            const QString declared = is_newer ? architecture : own_architecture;
            const ToolOutput output = assemble(QString(ptx).replace(target, ".target " + declared), architecture);
            if (output.succeeded) return counts_in(output);
            const std::vector<CompilerError> errors = errors_in(output.messages);
            error = errors.empty() ? output.messages.section('\n', 0, 0) : errors.front().text;
        }
        return {};
    }

    QString error;

private:
    ToolOutput assemble(const QString& ptx, const QString& architecture) const {
        static const QRegularExpression open_call(R"(\.extern \.func(?![^;]*\b(vprintf|malloc|free|__assertfail)\b))");
        workspace_.write("count.ptx", ptx.toStdString());
        QStringList arguments{"-v", "-arch=" + architecture, "count.ptx", "-o", "count.cubin"};
        if (ptx.contains(open_call)) arguments << "-c";
        return workspace_.run(ptxas_, arguments);
    }

    static std::map<std::string, int> counts_in(const ToolOutput& output) {
        std::map<std::string, int> counts;
        for (const ImportedKernel& kernel : import_kernels(output.messages.toStdString()))
            counts[kernel.name] = kernel.regs.value_or(0);
        return counts;
    }

    const Workspace& workspace_;
    QString ptxas_;
};

}  // namespace

RegisterCounts measure_registers(const Workspace& workspace, const std::string& ptx, int sm) {
    const QString ptxas = find_cuda_tool("ptxas");
    // Past this size ptxas takes minutes, and an estimate serves better than a wait.
    constexpr std::size_t most_bytes = 2 << 20;
    if (ptxas.isEmpty() || ptx.size() > most_bytes) return {};
    // ptxas takes no letter outside ASCII, even in a file's name.
    static const QRegularExpression foreign_letter(R"([^\x00-\x7F])");
    const QString text = with_math_inlined(qt(ptx).replace(foreign_letter, "_"));

    Assembler assembler(workspace, ptxas);
    RegisterCounts counts{.used = assembler.count(text, sm)};
    if (counts.used.empty()) return {.error = assembler.error};

    static const QRegularExpression bounds(R"(\.(maxntid|minnctapersm|maxnreg)\s[\d\s,]+)");
    if (!text.contains(bounds)) return counts;
    for (const auto& [kernel, regs] : assembler.count(QString(text).remove(bounds), sm)) {
        if (regs > counts.used[kernel]) counts.uncapped[kernel] = regs;
    }
    return counts;
}

}  // namespace warpglass
