#include <gmock/gmock.h>

#include <QDir>
#include <QTemporaryDir>

#include "app/common/files.h"
#include "app/common/qt_text.h"
#include "app/common/scenario_file.h"
#include "core/lessons/task.h"
#include "core/scenario/json_reader.h"
#include "tests/core/lessons/lesson_support.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A number, a choice, a challenge and an exercise.
class Homework : public testing::Test {
protected:
    Homework() {
        write("lesson.warpglass", {.scenario = set.steps[3].question.solution.value(), .lesson = set});
        QDir(folder.path()).mkdir("in");
        EXPECT_EQ(cli({"student-copy", path("lesson.warpglass"), "--save", path("copy.warpglass")}).status, 0);
    }

    static Outcome cli(const std::vector<std::string>& arguments) { return run_program("warpglass-cli", arguments); }
    std::string path(const std::string& name) const { return folder.filePath(qt(name)).toStdString(); }
    std::string text_of(const std::string& name) const { return ok(read_text(qt(path(name)))); }
    void write_text(const std::string& name, const std::string& text) const {
        value_or_reject(write_readable_file(qt(path(name)), text));
    }
    void write(const std::string& name, const ScenarioFile& file) const { write_text(name, scenario_file_text(file)); }

    ScenarioFile blank() const { return ok(parse_scenario_file(text_of("copy.warpglass"), "copy")); }
    ScenarioFile perfect() const {
        ScenarioFile file = blank();
        file.lesson.answers = {{0, 88}, {1, 2}};
        file.work[2] = set.steps[2].question.solution.value();
        file.work[3] = with_code_of(set.steps[3].scenario, set.steps[3].question.solution.value());
        return file;
    }

    std::string gradebook() const {
        const Outcome graded = cli({"grade", path("lesson.warpglass"), path("in"), "--csv"});
        EXPECT_EQ(graded.status, 0) << graded.err;
        return graded.out;
    }

    QTemporaryDir folder;
    Lesson set{.title = "Week 3",
               .steps = {step_of_lesson(5, 1), step_of_lesson(2, 3), step_of_lesson(4, 6), step_of_lesson(22, 4)}};
};

TEST_F(Homework, TheStudentCopyHasNoKeyAndStillChecksTheExercise) {
    const std::string text = text_of("copy.warpglass");
    for (const char* secret :
         {"\"answer\"", "\"solution\"", "\"explanation\"", "\"inputs\"", "block_threads", "_reference"})
        EXPECT_THAT(text, Not(HasSubstr(secret)));
    const TaskMarker marker(blank().lesson.steps[3]);
    EXPECT_EQ(marker.mark(set.steps[3].scenario).shortfall, Shortfall::WrongResult);
    EXPECT_TRUE(marker.mark(perfect().work[3]).is_solved());
}

TEST_F(Homework, EachSubmissionGetsARowAndEachStepAScore) {
    write("in/a.warpglass", perfect());
    write("in/b.warpglass", blank());
    ScenarioFile mixed = perfect();
    mixed.lesson.answers[1] = 0;
    mixed.work[3] = set.steps[3].scenario;
    write("in/=c.warpglass", mixed);
    const std::string csv = gradebook();
    EXPECT_THAT(csv, testing::StartsWith("submission,score,out_of,step_1,step_2,step_3,step_4,remarks\n"));
    EXPECT_THAT(csv, HasSubstr("\na.warpglass,4,4,1,1,1,1,\n"));
    EXPECT_THAT(csv, HasSubstr("\nb.warpglass,0,4,0,0,0,0,\n"));
    EXPECT_THAT(csv, HasSubstr("\n'=c.warpglass,2,4,1,0,1,0,\"Step 4: Wrong cells in out: 992 of 1024."));
    const Json json = Json::parse(cli({"grade", path("lesson.warpglass"), path("in/a.warpglass"), "--json"}).out);
    EXPECT_EQ(json["submissions"][0]["steps"][3]["score"], 1);
}

TEST_F(Homework, ABrokenEndlessOrEditedFileCostsOnlyItsOwnRow) {
    write("in/good.warpglass", perfect());
    write_text("in/broken.warpglass", text_of("copy.warpglass").substr(0, 500));

    ScenarioFile endless = perfect();
    Launch& launch = endless.work[3].launches[0];
    launch.program = ptx_program(R"(.version 7.0 .target sm_70 .address_size 64
        .entry spin(.param .u64 a, .param .u64 b, .param .u32 c, .param .u32 d) {
            .reg .u32 %r; mov.u32 %r, 0; AGAIN: add.u32 %r, %r, 1; bra AGAIN; })");
    launch.kernel = "spin";
    write("in/endless.warpglass", endless);

    ScenarioFile eased = perfect();
    eased.lesson.steps[2].question.conditions[0].least = 0;
    eased.work[2].launches[0].regs = 64;
    write("in/eased.warpglass", eased);

    ScenarioFile shortened = blank();
    shortened.lesson.steps.pop_back();
    write("in/short.warpglass", shortened);

    const std::string csv = gradebook();
    EXPECT_THAT(csv, HasSubstr("good.warpglass,4,4,"));
    EXPECT_THAT(csv, testing::ContainsRegex("broken.warpglass,0,4,0,0,0,0,[^\n]*JSON"));
    EXPECT_THAT(csv, testing::ContainsRegex("endless.warpglass,3,4,1,1,1,0,[^\n]*never ends"));
    EXPECT_THAT(csv, testing::ContainsRegex("eased.warpglass,3,4,1,1,0,1,[^\n]*Edited steps"));
    EXPECT_THAT(csv, testing::ContainsRegex("short.warpglass,0,4,[^\n]*another lesson"));
}

TEST_F(Homework, NoWorkIsWrittenOverAndNoCopyServesAsTheKey) {
    const std::string before = text_of("lesson.warpglass");
    EXPECT_EQ(cli({"student-copy", path("lesson.warpglass"), "--save", path("lesson.warpglass")}).status, 2);
    EXPECT_EQ(text_of("lesson.warpglass"), before);
    EXPECT_THAT(cli({"grade", path("copy.warpglass"), path("copy.warpglass")}).err, HasSubstr("student copy"));
}

TEST_F(Homework, AnExerciseThatCannotBeMarkedIsNamed) {
    const auto complaint_about = [&](const Question& question) {
        Lesson lesson = set;
        lesson.steps[3].question = question;
        write("flawed.warpglass", {.scenario = lesson.steps[0].scenario, .lesson = lesson});
        return cli({"student-copy", path("flawed.warpglass"), "--save", path("other.warpglass")}).err;
    };
    Question question = set.steps[3].question;
    question.inputs = {"many"};
    EXPECT_THAT(complaint_about(question), HasSubstr("Step 4: A hidden input can't be read"));
    question.solution.reset();
    EXPECT_THAT(complaint_about(question), HasSubstr("Step 4: It needs a reference"));
}

}  // namespace
}  // namespace warpglass::test
