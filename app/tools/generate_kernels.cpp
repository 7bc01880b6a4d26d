// Writes the PTX and the register counts that ship beside each bundled kernel.

#include <QCoreApplication>
#include <QDir>
#include <iostream>

#include "app/common/files.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/toolchain/compile.h"
#include "core/scenario/json_reader.h"

namespace warpglass {
namespace {

int generate(const QDir& folder) {
    const auto write = [&](const std::string& name, const std::string& text) {
        const auto written = write_file(folder.filePath("generated/" + qt(name)), QByteArray::fromStdString(text));
        if (!written) reject(written.error());
    };
    Json registers;
    for (const QFileInfo& file : folder.entryInfoList({"*.cu"}, QDir::Files, QDir::Name)) {
        const std::string name = file.baseName().toStdString();
        const SourceFile source{file.fileName().toStdString(), value_or_reject(read_text(file.filePath()))};
        const auto program = value_or_reject(compile({.source = source}).program);
        const ProgramText& text = program->text();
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
    return warpglass::generate(QCoreApplication::arguments().value(1));
} catch (const warpglass::Rejection& rejection) {
    std::cerr << warpglass::Messages::of(rejection.cause).toStdString() << '\n';
    return 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
