#include <gtest/gtest.h>

#include <QScopeGuard>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "app/toolchain/compile.h"
#include "core/driver/untimed.h"
#include "tests/support/support.h"

/// Holds our CUDA headers, and the instructions under them, to NVIDIA's. tests/data/README.md gives the method.
namespace warpglass::test {
namespace {

constexpr int blocks = 16;
constexpr int threads = 128;

struct Row {
    std::string digest;
    std::string expression;
};

std::vector<Row> table_rows() {
    std::vector<Row> rows;
    const std::string table = data_text("device-functions/functions.tsv");
    for (const std::string_view line : split(trimmed(table), '\n')) {
        const auto cells = split(line, '\t');
        rows.push_back({std::string(cells.at(0)), std::string(cells.at(1))});
    }
    return rows;
}

std::string source_of(std::span<const Row> rows) {
    const std::string frame = replaced(data_text("device-functions/frame.cu"), "// EACH\n", "\f");
    const auto parts = split(frame, '\f');
    std::string source(parts.at(0));
    for (const Row& row : rows) source += replaced(parts.at(1), "ROW", row.expression);
    return source.append(parts.at(2));
}

/// The operands as an argument, in 32-bit words.
std::string operands() {
    std::vector<std::string> words;
    const CsvTable table = data_table("device-functions/values.csv");
    for (const CsvRow& row : table.rows) {
        for (const char* column : {"i16", "i32", "i64", "f32", "f64", "f16", "bf16", "count"}) {
            const std::uint64_t value = std::stoull(std::string(row.cell(table.header.column(column))), nullptr, 16);
            words.push_back(fmt::format("{},{}", value & 0xFFFF'FFFF, value >> 32));
        }
    }
    return fmt::format("u32[{}]:{}", 2 * words.size(), joined(words, ","));
}

std::string digest_of(const Bytes& results, std::size_t row) {
    std::uint64_t state = 0;
    for (std::size_t thread = 0; thread < blocks * threads; ++thread) {
        std::uint64_t word = 0;
        std::memcpy(&word, results.data() + (row * blocks * threads + thread) * sizeof word, sizeof word);
        state = (state ^ word) * 0x9E37'79B9'7F4A'7C15;
        state ^= state >> 32;
    }
    return fmt::format("{:08x}", state & 0xFFFF'FFFF);
}

void expect_recorded_results(std::span<const Row> rows) {
    const auto program = cuda_program(source_of(rows));
    const std::vector<std::string> arguments{operands(), fmt::format("u64[{}]", rows.size() * blocks * threads)};
    for (const Build build : every<Build>()) {
        Scenario scenario = scenario_of(program, {blocks}, {threads}, arguments, build);
        scenario.gpu = "h100";
        const UntimedRun run = ok(run_untimed(ok(make_plan(scenario))));
        ASSERT_FALSE(run.fault) << "at line " << run.fault->place.line;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            EXPECT_EQ(digest_of(run.launches[0].buffers[1], i), rows[i].digest)
                << rows[i].expression << (build == Build::Optimized ? ", optimized" : ", as written");
        }
    }
}

TEST(DeviceFunctions, GiveWhatNvidiasOwnGive) {
    constexpr std::size_t rows_in_a_kernel = 100;
    // ptxas takes minutes over such kernels.
    const QByteArray ptxas = qgetenv("WARPGLASS_PTXAS");
    qputenv("WARPGLASS_PTXAS", "none");
    const auto restore = qScopeGuard([&] { qputenv("WARPGLASS_PTXAS", ptxas); });
    const std::vector<Row> rows = table_rows();
    ASSERT_GT(rows.size(), 1000U);
    for (std::size_t first = 0; first < rows.size(); first += rows_in_a_kernel) {
        expect_recorded_results(std::span(rows).subspan(first, std::min(rows_in_a_kernel, rows.size() - first)));
    }
}

}  // namespace
}  // namespace warpglass::test
