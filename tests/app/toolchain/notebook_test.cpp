#include "app/toolchain/notebook.h"

#include <gmock/gmock.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

const std::string notebook = R"({"cells": [
    {"cell_type": "markdown", "source": ["%%cuda is how a cell starts"]},
    {"cell_type": "code", "source": ["%%writefile size.h\n", "#define N 4\n"]},
    {"cell_type": "code", "source": "!nvcc add.cu"},
    {"cell_type": "code", "source": ["%%writefile add.cu\r\n", "int a;"]},
    {"cell_type": "code", "source": "\n%%cuda\nint b;"}]})";

TEST(Notebook, GivesACellWithTheHeadersThatOthersWrite) {
    const SourceFile header{"size.h", "%%writefile size.h\n#define N 4\n"};
    EXPECT_EQ(ok(notebook_sources("lab.ipynb", notebook, 1)),
              (std::vector<SourceFile>{{"add.cu", "%%writefile add.cu\nint a;"}, header}));
    EXPECT_EQ(ok(notebook_sources("lab.ipynb", notebook, 2)).front().name, "lab_2.cu");
    EXPECT_EQ(ok(notebook_cells("lab.ipynb", notebook)).size(), 2U);
}

TEST(Notebook, AsksWhichCellIsMeantAndRefusesWhatIsNoNotebook) {
    EXPECT_THAT(notebook_sources("lab.ipynb", notebook, std::nullopt).error().details.at(0),
                testing::HasSubstr("1 (add.cu), 2 (lab_2.cu)"));
    EXPECT_EQ(notebook_sources("lab.ipynb", notebook, 3).error().kind, ProblemKind::OutOfRange);
    for (const char* text : {"", "[]", R"({"cells": 3})", R"({"cells": [4, {"cell_type": "code", "source": 5}]})"})
        EXPECT_FALSE(notebook_cells("lab.ipynb", text)) << text;
}

TEST(Notebook, AMagicLineKeepsItsPlaceButIsNoCode) {
    EXPECT_EQ(cell_as_source("\n%%cu\nint a = 1 % 2;"), "\n    \nint a = 1 % 2;");
    EXPECT_EQ(cell_as_source("int a;\n%%cu"), "int a;\n%%cu");
}

}  // namespace
}  // namespace warpglass::test
