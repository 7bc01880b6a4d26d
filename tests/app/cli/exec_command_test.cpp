#include <gmock/gmock.h>

#include <QTemporaryDir>

#include "app/common/files.h"
#include "core/scenario/json_reader.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

class Exec : public testing::Test {
protected:
    Outcome exec(std::vector<std::string> arguments) {
        EXPECT_TRUE(write_file(folder_.filePath("a.cu"), R"(__global__ void fill(int* a, int last) {
            a[min((int)threadIdx.x, last)] = threadIdx.x; }
            int main(int, char** argv) {
                int* a;
                cudaMalloc(&a, 32 * sizeof(int));
                fill<<<1, dim3(THREADS, 1)>>>(a, atoi(argv[1]));
                printf("got %c\n", getchar());
                return 5;
            })"));
        arguments.insert(arguments.begin(), {"exec", path("a.cu")});
        return run_program("warpglass-cli", arguments, "x");
    }

    std::string path(const QString& name) const { return folder_.filePath(name).toStdString(); }

private:
    QTemporaryDir folder_;
};

TEST_F(Exec, GivesTheProgramsStatusWithItsFindingsAndSavesALaunch) {
    const Outcome outcome = exec({"-D", "THREADS=64", "--json", "--save", path("a.warpglass"), "--", "31"});
    EXPECT_EQ(outcome.status, 5) << outcome.err;
    const Json json = Json::parse(outcome.out);
    EXPECT_EQ(json["output"], "got x\n");
    EXPECT_EQ(json["launches"][0]["block"], "64");
    EXPECT_EQ(json["findings"][0]["kind"], "race");
    const Json again =
        Json::parse(run_program("warpglass-cli", {"run", path("a.warpglass"), "--dump", "0", "--json"}).out);
    EXPECT_EQ(again["buffers"]["0"][30], 30);
    EXPECT_NEAR(again["time_us"].get<double>(), json["launches"][0]["time_us"].get<double>(), 0.01);
}

TEST_F(Exec, EndsWith3ForAFaultOrAStrictFindingAnd2ForAnError) {
    const Outcome overrun = exec({"-D", "THREADS=33", "--", "99"});
    EXPECT_EQ(std::pair(overrun.status, overrun.out), std::pair(3, std::string("got x\n")));
    EXPECT_THAT(overrun.err, HasSubstr("a.cu:2: Out-of-bounds"));
    EXPECT_EQ(exec({"-D", "THREADS=64", "--strict", "--", "31"}).status, 3);
    const Outcome broken = exec({});
    EXPECT_EQ(broken.status, 2);
    EXPECT_THAT(broken.err, HasSubstr("a.cu:6: error"));
}

}  // namespace
}  // namespace warpglass::test
