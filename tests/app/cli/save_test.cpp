#include "app/common/scenario_file.h"
#include "tests/app/cli/cli_fixture.h"

namespace warpglass::test {
namespace {

TEST(Save, ASavedRunComesOutTheSame) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("saved.warpglass").toStdString();
    const Json first = answer(
        "run switch_ways --gpu t4 --set sms=2 --knob ways=3 --policy dyncta --set dyncta.period=256 --seed 5 --save",
        {}, {path});
    EXPECT_EQ(answer("run", {}, {path}), first);
}

TEST(Save, ReplacesNothingButAScenario) {
    const Scratch scratch;
    const std::string launches = R"("launches": [{"bundled": "saxpy"}])";
    const std::vector<std::pair<std::string, std::string>> files{
        {"a.cu", "__global__ void k() {}\n"},
        {"notes.txt", "Buy milk\n"},
        {"package.json", R"({"name": "mine"})"},
        {"newer.warpglass", R"({"format": 2})"},
        {"noted.warpglass", R"({"format": 1, "remark": "mine", )" + launches + "}"},
        {"latin.warpglass", "{\"format\": 1, \"page\": \"gr\xFCn\", " + launches + "}"}};
    for (const auto& [name, bytes] : files) {
        const std::string path = scratch.write(name, bytes);
        const std::string before = scratch.read(name);
        const Outcome outcome = cli("run saxpy --grid 1 --save", {}, {path});
        EXPECT_EQ(outcome.status, 2) << name;
        EXPECT_THAT(outcome.err, HasSubstr("Nothing was saved"));
        EXPECT_EQ(scratch.read(name), before);
    }
    EXPECT_EQ(cli("run saxpy --grid 1 --save", {}, {scratch.path("new.cu")}).status, 2);
}

TEST(Save, KeepsALessonAndDrafts) {
    const Scratch scratch;
    const std::string text = data_text("format-1-lesson.warpglass");
    const std::string path = scratch.write("lesson.warpglass", text);
    answer("run saxpy --gpu t4 --grid 1 --save", {}, {path});
    const ScenarioFile before = ok(parse_scenario_file(text, "before"));
    ScenarioFile after = ok(parse_scenario_file(scratch.read("lesson.warpglass"), "after"));
    EXPECT_EQ(after.scenario.gpu, "t4");
    EXPECT_EQ(after.lesson.steps.size(), 6U);
    EXPECT_EQ(after.drafts, before.drafts);
    EXPECT_EQ(after.viewpoint, before.viewpoint);
}

}  // namespace
}  // namespace warpglass::test
