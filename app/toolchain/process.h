#pragma once

#include <QString>
#include <QStringList>
#include <functional>

namespace warpglass {

/// The path of a tool; empty when it isn't installed. The variables WARPGLASS_CLANG, WARPGLASS_NVCC and
/// WARPGLASS_PTXAS name one outright.
QString find_clang();
QString find_cuda_tool(const QString& name);

struct ToolOutput {
    bool succeeded = false;
    QString messages;  ///< Standard output and error together.
    bool has_crashed = false;
    QString tool;  ///< Its name, with no folder.
};

/// Runs a tool to its end. Rejects when it can't start, is cancelled, or takes too long.
ToolOutput run_tool(const QString& program, const QStringList& arguments, const QString& folder,
                    const std::function<bool()>& is_cancelled);

}  // namespace warpglass
