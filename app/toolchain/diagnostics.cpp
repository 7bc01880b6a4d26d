#include "app/toolchain/diagnostics.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "app/common/qt_text.h"

namespace warpglass {

std::vector<CompilerError> errors_in(const QString& messages) {
    static const QRegularExpression located(
        R"(^(.+?)(?::(\d+):\d+|\((\d+)\)): (?:(?:fatal |catastrophic )?(error)|note)(?: #[\w-]+)?: (.*)$)");
    static const QRegularExpression unlocated(
        R"(^(?:\S+ ?: |ptxas (?:.*; )?)?(?:fatal )?(?:error|LLVM ERROR|nvcc fatal) *: (.*)$)");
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

void require_success(const ToolOutput& output) {
    if (output.succeeded) return;
    constexpr int longest = 300;
    const std::vector<CompilerError> errors = errors_in(output.messages);
    QString text = errors.empty() ? output.messages : errors.front().text;
    text = text.left(longest).trimmed();
    if (output.has_crashed) {
        const char* crashed =
            QT_TRANSLATE_NOOP("Compile", "%1 crashed, or was ended by the system. It may have run out of memory. %2");
        text = QCoreApplication::translate("Compile", crashed).arg(output.tool, text).trimmed();
    } else if (text.isEmpty()) {
        text = QCoreApplication::translate("Compile", "%1 failed, and gave no reason").arg(output.tool);
    }
    reject(problem(ProblemKind::CompileFailed, text.toStdString()));
}

QString hint_for(const SourceFile* file, int line) {
    // Visual Studio's formatter writes launches so, and nvcc takes them.
    static const QRegularExpression spaced_launch(R"(<<\s+<.*>\s*>\s*>\s*\(|<<<.*>>\s+>\s*\()");
    if (file == nullptr || line < 1) return {};
    if (!qt(file->text).section('\n', line - 1, line - 1).contains(spaced_launch)) return {};
    return ". " + QCoreApplication::translate("Compile",
                                              "Unlike nvcc, clang takes no spaces inside <<< and >>>: remove them.");
}

}  // namespace warpglass
