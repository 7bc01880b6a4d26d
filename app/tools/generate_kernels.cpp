// generate-kernels FOLDER [NAME...] writes what ships beside each bundled kernel: its outline, its PTX and its count
// of registers. Lessons quote figures of that PTX, so it is made only for a new kernel and for those that are named.

#include <QCoreApplication>
#include <QDir>
#include <iostream>

#include "app/common/files.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/toolchain/compile.h"
#include "core/scenario/program_json.h"

namespace warpglass {
namespace {

int generate(const QDir& folder, const QStringList& renewed) {
    const auto write = [&](const std::string& name, const std::string& text) {
        const auto written = write_file(folder.filePath("generated/" + qt(name)), QByteArray::fromStdString(text));
        if (!written) reject(written.error());
    };
    Json registers =
        parse_json(value_or_reject(read_text(folder.filePath("generated/registers.json"))), "registers.json");
    for (const QFileInfo& file : folder.entryInfoList({"*.cu"}, QDir::Files, QDir::Name)) {
        const std::string name = file.baseName().toStdString();
        const SourceFile source{file.fileName().toStdString(), value_or_reject(read_text(file.filePath()))};
        const auto program = value_or_reject(compile({.source = source}).program);
        const ProgramText& text = program->text();
        if (text.outline.kernels.empty()) reject(problem(ProblemKind::NoCompiler, "libclang"));
        write(name + ".outline.json", json_text(outline_json(text.outline)));
        if (registers.contains(name) && !renewed.contains(qt(name))) continue;
        if (text.measured_regs.empty()) reject(problem(ProblemKind::NoCompiler, "ptxas"));
        for (const Build build : every<Build>())
            write(fmt::format("{}.{}.ptx", name, build_names[build]), text.ptx[build]);
        registers[name] = {{"kernel", text.measured_regs.begin()->first}, {"regs", text.measured_regs.begin()->second}};
    }
    write("registers.json", json_text(registers));
    return 0;
}

}  // namespace
}  // namespace warpglass

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    return warpglass::generate(QCoreApplication::arguments().value(1), QCoreApplication::arguments().mid(2));
} catch (const warpglass::Rejection& rejection) {
    std::cerr << warpglass::Messages::of(rejection.cause).toStdString() << '\n';
    return 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
