#include "app/toolchain/registers.h"

#include <QRegularExpression>

#include "app/common/qt_text.h"
#include "core/import/import.h"

namespace warpglass {

std::map<std::string, int> measure_registers(const Workspace& workspace, const std::string& ptx, int sm) {
    const QString ptxas = find_cuda_tool("ptxas");
    // Past this size ptxas takes minutes, and an estimate serves better than a wait.
    constexpr std::size_t most_bytes = 2 << 20;
    if (ptxas.isEmpty() || ptx.size() > most_bytes) return {};
    // Marked as debug code, it would not be optimized. Our math functions are calls, which only -c leaves open.
    static const QRegularExpression target(R"(\.target\s+sm_(\d+)(\w?)[^\n]*)");
    static const QRegularExpression open_call(R"(\.extern \.func[^;]*__nv_)");
    const QString text = qt(ptx);
    const auto own = target.match(text);
    QStringList architectures{QString("sm_%1").arg(std::max(sm, 75)), "sm_80",
                              "sm_" + own.captured(1) + own.captured(2)};
    architectures.removeDuplicates();
    for (const QString& architecture : architectures) {
        const bool is_newer = own.captured(1).toInt() > QStringView(architecture).mid(3).toInt();
        const QString declared = is_newer ? architecture : "sm_" + own.captured(1) + own.captured(2);
        workspace.write("count.ptx", QString(text).replace(target, ".target " + declared).toStdString());
        QStringList arguments{"-v", "-arch=" + architecture, "count.ptx", "-o", "count.cubin"};
        if (text.contains(open_call)) arguments << "-c";
        const ToolOutput output = workspace.run(ptxas, arguments);
        if (!output.succeeded) continue;
        std::map<std::string, int> counts;
        for (const ImportedKernel& kernel : import_kernels(output.messages.toStdString()))
            counts[kernel.name] = kernel.regs.value_or(0);
        return counts;
    }
    return {};
}

}  // namespace warpglass
