#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include "core/import/csv.h"
#include "core/simulation/simulate.h"
#include "core/support/text.h"
#include "core/trace/queries.h"

namespace warpglass::test {

/// The value, or an exception that says in words what went wrong.
[[noreturn]] void fail_with(const Problem& problem);
template <class T>
T ok(Result<T> result) {
    if (!result) fail_with(result.error());
    return std::move(*result);
}

std::string data_path(const std::string& name);
std::string data_text(const std::string& name);
CsvTable data_table(const std::string& name);

Scenario scenario_of(const std::shared_ptr<const Program>& program, Dim3 grid, Dim3 block,
                     std::vector<std::string> arguments, Build build = Build::AsWritten);
std::shared_ptr<const Program> ptx_program(const std::string& text);
/// A kernel with one pointer parameter in %rd1, %tid.x in %r0, and that thread's word of the buffer in %rd0.
std::shared_ptr<const Program> ptx_body(const std::string& body);
/// Runs such a kernel in one block, on 1024 zeroed words.
Run run_ptx(const std::string& body, int threads = 32);
std::shared_ptr<const Program> cuda_program(const std::string& source);
Scenario bundled(const std::string& name, const std::string& gpu = "textbook");
/// A reference kernel on gtx480-sim, with its arguments separated by spaces.
Scenario reference(const std::string& kernel, Dim3 grid, Dim3 block, const std::string& arguments);

struct ReferenceRow {
    std::string label;
    Scenario scenario;
    double cycles = 0;
    std::int64_t warp_instructions = 0;
};

std::vector<ReferenceRow> reference_rows(const std::string& table = "runs.csv");

template <class T>
std::vector<T> values(const Run& run, int buffer) {
    const Bytes& bytes = run.launches.front().buffers.at(buffer).bytes;
    std::vector<T> result(bytes.size() / sizeof(T));
    std::memcpy(result.data(), bytes.data(), result.size() * sizeof(T));
    return result;
}

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs one of the project's programs.
Outcome run_program(const std::string& name, const std::vector<std::string>& arguments, const std::string& input = {});

}  // namespace warpglass::test
