#include "tests/support/support.h"

#include <QCoreApplication>
#include <QProcess>
#include <stdexcept>

#include "app/common/bundled.h"
#include "app/common/files.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/toolchain/compile.h"

namespace warpglass::test {

void fail_with(const Problem& problem) { throw std::runtime_error(Messages::of(problem).toStdString()); }

std::string data_path(const std::string& name) { return WARPGLASS_TEST_DATA "/" + name; }

std::string data_text(const std::string& name) { return ok(read_text(qt(data_path(name)))); }

CsvTable data_table(const std::string& name) {
    return ok(read_csv(data_text(name), [](const CsvRow&) { return true; })).value();
}

Scenario scenario_of(const std::shared_ptr<const Program>& program, Dim3 grid, Dim3 block,
                     std::vector<std::string> arguments, Build build) {
    return {.launches = {{.program = program,
                          .kernel = ok(program->kernel_names()).front(),
                          .build = build,
                          .block = block,
                          .grid = grid,
                          .regs = 16,
                          .arguments = std::move(arguments)}}};
}

std::shared_ptr<const Program> ptx_program(const std::string& text) {
    return ok(load_ptx("test.ptx", text, std::nullopt));
}

std::shared_ptr<const Program> ptx_body(const std::string& body) {
    return ptx_program(
        ".visible .entry k(.param .u64 p) { .reg .pred %p<8>; .reg .b32 %r<16>; .reg .f32 %f<16>; .reg .b64 %rd<16>;"
        "ld.param.u64 %rd1, [p]; mov.u32 %r0, %tid.x; mad.wide.u32 %rd0, %r0, 4, %rd1;\n" +
        body + "\nret; }");
}

Run run_ptx(const std::string& body, int threads) {
    return ok(simulate(scenario_of(ptx_body(body), {}, {threads}, {"u32[1024]"})));
}

std::shared_ptr<const Program> cuda_program(const std::string& source) {
    return ok(compile({.source = {"test.cu", source}}).program);
}

Scenario bundled(const std::string& name, const std::string& gpu) {
    Scenario scenario = bundled_scenario(name).value();
    scenario.gpu = gpu;
    return scenario;
}

Scenario reference(const std::string& kernel, Dim3 grid, Dim3 block, const std::string& arguments) {
    const auto words = split(arguments, ' ');
    Scenario scenario =
        scenario_of(ptx_program(data_text("reference/" + kernel + ".ptx")), grid, block, {words.begin(), words.end()});
    scenario.gpu = "gtx480-sim";
    return scenario;
}

std::vector<ReferenceRow> reference_rows(const std::string& table) {
    const CsvTable runs = data_table("reference/" + table);
    std::vector<ReferenceRow> rows;
    for (const CsvRow& row : runs.rows) {
        const auto text = [&](const char* column) { return std::string(row.cell(runs.header.column(column))); };
        const auto number = [&](const char* column) { return to_real(text(column)).value_or(0); };
        Scenario scenario = reference(text("kernel"), ok(parse_shape("", text("grid"))),
                                      ok(parse_shape("", text("block"))), text("args"));
        scenario.launches.front().regs = static_cast<int>(number("regs"));
        scenario.max_blocks = static_cast<int>(number("max_blocks"));
        scenario.scheduler = ok(parse_choice("", text("scheduler"), scheduler_names));
        scenario.core_clock = number("core_clock");
        scenario.mem_clock = number("mem_clock");
        const std::string label = fmt::format("{:25}{:>3} {:4}{:>5}{:>5}", text("kernel"), text("max_blocks"),
                                              text("scheduler"), text("core_clock"), text("mem_clock"));
        rows.push_back({label, scenario, number("cycles"), static_cast<std::int64_t>(number("warp_instructions"))});
    }
    return rows;
}

Outcome run_program(const std::string& name, const std::vector<std::string>& arguments, const std::string& input) {
    QStringList words;
    for (const std::string& argument : arguments) words << qt(argument);
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + '/' + qt(name), words);
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    process.waitForFinished(-1);
    const bool crashed = process.exitStatus() == QProcess::CrashExit || process.error() == QProcess::FailedToStart;
    return {crashed ? -1 : process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

}  // namespace warpglass::test
