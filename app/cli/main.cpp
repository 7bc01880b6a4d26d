#include <QCoreApplication>
#include <QLocale>
#include <QOperatingSystemVersion>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/output.h"
#include "app/common/messages.h"

namespace warpglass::cli {
namespace {

constexpr bool is_windows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

int dispatch(const Options& options) {
    const std::map<std::string, int (*)(const Options&)> commands{
        {"gpus", list_gpus},           {"kernels", list_kernels},
        {"occupancy", show_occupancy}, {"suggest", show_suggestion},
        {"import", show_import},       {"run", show_run},
        {"sweep", show_sweep},         {"exec", exec_program},
        {"grade", show_grades},        {"student-copy", write_student_copy}};
    Result<int> status = attempt_anything([&] { return commands.at(options.command)(options); });
    std::cout.flush();
    if (!std::cout) status = failure(problem(ProblemKind::CannotWrite, "output failed").at({"<stdout>"}));
    if (!status) remark(Messages::of(status.error()));
    return status.value_or(exit_bad_input);
}

}  // namespace
}  // namespace warpglass::cli

int main(int argc, char** argv) try {
    using namespace warpglass::cli;
    const Console console;
    const auto parsed = parse_options(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;

    // It knows where the runner of `exec` lies, and on Windows the headers for clang. Nothing else needs one.
    std::optional<QCoreApplication> application;
    int own_name_only = 1;
    if (is_windows || std::get<Options>(parsed).command == "exec") application.emplace(own_name_only, argv);
    QLocale::setDefault(QLocale::c());
    return dispatch(std::get<Options>(parsed));
} catch (const std::exception& error) {
    std::cerr << "warpglass-cli: " << error.what() << '\n';
    return warpglass::cli::exit_bad_input;
}
