#include "core/import/batch.h"

#include <gtest/gtest.h>

#include "app/common/encoding.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Batch, GivesOneAnswerHoweverTheTableWasSaved) {
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string("gpu,block,smem\r\nsm_86,1024,24576\r\n")) utf16 += {letter, '\0'};
    for (const std::string& saved :
         {utf16, std::string("\xEF\xBB\xBFGPU;Block;SMEM\r\n\r\n;;\r\n8,6;1.024;24 KiB\r\n"),
          std::string("My launches, week 3\n\ngpu\tblock\tsmem\t\nRTX 3080\t32x32\t\"24,576\"\t\n")}) {
        const BatchTable batch = ok(run_batch(ok(decode_text(QByteArray::fromStdString(saved))).text, "t.csv", {}));
        EXPECT_EQ(batch.columns, (std::vector<std::string>{"gpu", "block", "smem"}));
        EXPECT_EQ(batch.rows.at(0).occupancy.warps_per_sm, 32);
        EXPECT_EQ(batch.rows.at(0).occupancy.resources[Resource::SharedMemory].needed, 24576);
    }
}

TEST(Batch, NamesTheLineAndCauseOfWhatItCannotRead) {
    for (const auto& [text, kind, line] : {std::tuple("gpu,block\nsm_80,1.000\n", ProblemKind::AmbiguousNumber, 2),
                                           {"gpu,regs\n", ProblemKind::MissingColumn, 1},
                                           {"gpu,block\n\nsm_80,1,024\n", ProblemKind::RaggedRow, 3},
                                           {"gpu,block\nvoodoo,32\n", ProblemKind::UnknownGpu, 2}}) {
        const Problem cause = run_batch(text, "t.csv", {}).error();
        EXPECT_EQ(cause.kind, kind) << text;
        EXPECT_EQ(cause.place, (Place{"t.csv", line}));
    }
}

TEST(Batch, ReadsAGroupedNumberBeforeAUnit) {
    const auto smem = [](const std::string& cell) {
        return run_batch("gpu;block;smem\nsm_86;256;" + cell, "t.csv", {});
    };
    for (const auto& [cell, bytes] :
         {std::pair("24,576 B", 24576), {"24.576 bytes", 24576}, {"1,125 KiB", 1152}, {"1<<10", 1024}})
        EXPECT_EQ(ok(smem(cell)).rows.at(0).occupancy.resources[Resource::SharedMemory].needed, bytes) << cell;
    for (const char* cell : {"48,000 B", "48.000B", "48,000"}) {
        EXPECT_EQ(smem(cell).error().kind, ProblemKind::AmbiguousNumber);
        EXPECT_EQ(smem(cell).error().details.back(), cell);
    }
}

TEST(Batch, NamesUnknownColumnsAndTheDefaultsThatItUsed) {
    const auto subjects = [](const char* text) {
        std::vector<std::string> named;
        for (const Problem& warning : ok(run_batch(text, "t.csv", {})).warnings)
            named.push_back(fmt::format("{}:{}", warning.place.line, warning.details.front()));
        return joined(named, " ");
    };
    EXPECT_EQ(subjects("GPU,Block,Registers,Shared\na100,256,128,49152\n"), "1:Registers 1:Shared 1:smem 1:regs");
    EXPECT_EQ(subjects("gpu,block,regs\na100,256,40\na100,256,\n"), "3:regs");
    EXPECT_EQ(subjects("gpu,block,regs,occupancy\na100,256,40,0.75\n"), "");
}

}  // namespace
}  // namespace warpglass::test
