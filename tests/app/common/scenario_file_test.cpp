#include "app/common/scenario_file.h"

#include <gmock/gmock.h>

#include "app/common/messages.h"
#include "core/scenario/json_reader.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(ScenarioFiles, FormatOneOpensWhole) {
    const ScenarioFile file = ok(parse_scenario_file(data_text("format-1.warpglass"), "format-1"));
    EXPECT_EQ(file.scenario.overrides.at("sms"), "2");
    EXPECT_TRUE(file.warnings.empty());
    EXPECT_EQ(file.scenario.equalizer.epoch, 512);
    EXPECT_EQ(values<int>(ok(simulate(file.scenario)), 0)[3], 13);
    EXPECT_EQ(Json::parse(scenario_file_text(file))["launches"],
              Json::parse(data_text("format-1.warpglass"))["launches"]);
}

TEST(ScenarioFiles, UnknownAndRepeatedFieldsAreNamed) {
    const ScenarioFile file = ok(parse_scenario_file(R"({"format": 1, "schedular": "lrr", "GPU": "t4", "seed": 1,
        "seed": 2, "launches": [{"bundled": "saxpy", "registers": 128, "dyn_smem": {"size": 4}}]})",
                                                     "mine"));
    std::vector<std::string> said;
    for (const Problem& warning : file.warnings) said.push_back(Messages::of(warning).toStdString());
    using testing::HasSubstr;
    EXPECT_THAT(said,
                testing::ElementsAre(HasSubstr("Did you mean \"scheduler\""), HasSubstr("launches[0].registers"),
                                     HasSubstr("launches[0].dyn_smem.size"), HasSubstr("\"seed\" is given twice")));
}

}  // namespace
}  // namespace warpglass::test
