#include "app/toolchain/diagnostics.h"

#include <QRegularExpression>

#include "app/toolchain/backend.h"

namespace warpglass {

std::vector<CompilerError> errors_in(const QString& messages) {
    static const QRegularExpression located(
        R"(^(.+?)(?::(\d+):\d+|\((\d+)\)): (?:(?:fatal |catastrophic )?(error)|note)(?: #[\w-]+)?: (.*)$)");
    static const QRegularExpression unlocated(R"(^(?:\S+ ?: )?(?:fatal )?(?:error|LLVM ERROR|nvcc fatal) *: (.*)$)");
    static const QRegularExpression included(R"(^In file included from (.+?):(\d+))");
    static const QRegularExpression missing(R"(^'(.+)' file not found|^(.+): No such file or directory)");

    std::vector<CompilerError> errors;
    std::vector<Place> includers;
    for (const QString& line : messages.split('\n')) {
        if (const auto match = located.match(line); match.hasMatch()) {
            const Place place{match.captured(1).toStdString(), (match.captured(2) + match.captured(3)).toInt()};
            if (!match.captured(4).isEmpty()) {
                const auto header = missing.match(match.captured(5));
                errors.push_back({{place}, match.captured(5), header.captured(1) + header.captured(2)});
                errors.back().includers.assign(includers.rbegin(), includers.rend());
            } else if (!errors.empty() && match.captured(5).contains("here") &&
                       !match.captured(5).contains("declared")) {
                errors.back().places.push_back(place);
            }
            includers.clear();
        } else if (const auto includer = included.match(line); includer.hasMatch()) {
            includers.push_back({includer.captured(1).toStdString(), includer.captured(2).toInt()});
        } else if (const auto bare = unlocated.match(line); bare.hasMatch()) {
            errors.push_back({{}, bare.captured(1), {}});
        }
    }
    return errors;
}

QString quoted_name(const CompilerError& error) { return error.text.section('\'', 1, 1); }

QString toolkit_name(const CompilerError& error) {
    static const QRegularExpression left_out(QRegularExpression::anchoredPattern(
        R"(cub|thrust|cuda|curand\w*|(make_)?cu\w*Complex|cuC[a-z]+|__pipeline_\w+|nvcuda::wmma::.*)"
        R"(|_*nv_(bfloat|fp\d)\w*|half2|__\w*(2half|half2)\w*|h2?(exp|log|r?sqrt|rcp|sin|cos)\d*)"
        R"(|__h(add|sub|mul|div|fma|neg|abs|eq|ne|[lg][te]|min|max)\w*|__v[a-z]+[24]|(erfc?|normcdf)invf?|erfcxf?)"
        R"(|(tex|surf)([123]D|Cubemap)\w*|memcpy_async|(labeled|binary)_partition|this_cluster|cluster_group)"));
    if (error.text.startsWith("reference to __global__ function") || error.text.startsWith("kernel launch from"))
        return "cudaLaunchDevice";
    // A variable may well be named texture, so only the template counts.
    const QString name = quoted_name(error);
    return name.contains(left_out) || error.text.startsWith("no template named 'texture'") ? name : QString();
}

void require_success(const ToolOutput& output) {
    if (output.succeeded) return;
    const std::vector<CompilerError> errors = errors_in(output.messages);
    reject(problem(ProblemKind::CompileFailed,
                   (errors.empty() ? output.messages : errors.front().text).left(300).trimmed().toStdString()));
}

}  // namespace warpglass
