#include "tests/app/cli/cli_fixture.h"

namespace warpglass::test {
namespace {

/// Where `now` lacks a key of `then`, or has a value of another type there.
void expect_same_shape(const Json& now, const Json& then, const std::string& path) {
    if (then.is_null()) return;
    ASSERT_STREQ(now.type_name(), then.type_name()) << path;
    if (then.is_array() && !then.empty()) {
        ASSERT_FALSE(now.empty()) << path;
        expect_same_shape(now.front(), then.front(), path + "[0]");
    }
    if (!then.is_object()) return;
    for (const auto& member : then.items()) {
        ASSERT_TRUE(now.contains(member.key())) << path << '.' << member.key();
        expect_same_shape(now[member.key()], member.value(), path + '.' + member.key());
    }
}

// Each entry is a command line and what release 0.1.0 printed for it, with every list cut to its first item.
TEST(Release, ItsCommandsKeepTheirFlagsStatusAndKeys) {
    const Json recorded = Json::parse(data_text("release-commands.json"));
    for (const Json& entry : recorded) {
        const std::string line = entry["line"];
        std::string input = entry.value("input", "");
        if (entry.contains("input_file")) input = data_text(entry["input_file"]);
        const Outcome outcome = cli(line, input);
        ASSERT_EQ(outcome.status, entry["status"]) << line << '\n' << outcome.err;
        if (entry.contains("json")) expect_same_shape(Json::parse(outcome.out), entry["json"], line);
        if (entry.contains("first_line")) {
            EXPECT_THAT(outcome.out, testing::StartsWith(entry["first_line"].get<std::string>())) << line;
        }
    }
}

TEST(Release, ItsFilesOpenWithNoFieldIgnored) {
    for (const char* name : {"format-1.warpglass", "format-1-lesson.warpglass"}) {
        const Outcome outcome = cli("run", {}, {data_path(name)});
        EXPECT_EQ(outcome.status, 0) << name;
        EXPECT_EQ(outcome.err, "") << name;
    }
}

}  // namespace
}  // namespace warpglass::test
