#pragma once

#include <gmock/gmock.h>

#include <QTemporaryDir>
#include <string>
#include <vector>

#include "app/common/files.h"
#include "app/common/qt_text.h"
#include "core/scenario/json_reader.h"
#include "tests/support/support.h"

namespace warpglass::test {

using testing::HasSubstr;
using testing::Not;

/// Runs `line`, split at spaces, with `paths` after it.
inline Outcome cli(const std::string& line, const std::string& input = {}, const std::vector<std::string>& paths = {}) {
    const auto words = split(line, ' ');
    std::vector<std::string> arguments(words.begin(), words.end());
    arguments.insert(arguments.end(), paths.begin(), paths.end());
    return run_program("warpglass-cli", arguments, input);
}

inline Json answer(const std::string& line, const std::string& input = {}, const std::vector<std::string>& paths = {}) {
    const Outcome outcome = cli("--json " + line, input, paths);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return Json::parse(outcome.out);
}

/// Files that last as long as it does.
class Scratch {
public:
    std::string path(const std::string& name) const { return folder_.filePath(qt(name)).toStdString(); }
    /// Returns the path.
    std::string write(const std::string& name, const std::string& bytes) const {
        EXPECT_TRUE(write_file(qt(path(name)), QByteArray::fromStdString(bytes)));
        return path(name);
    }
    std::string read(const std::string& name) const { return ok(read_text(qt(path(name)))); }

private:
    QTemporaryDir folder_;
};

}  // namespace warpglass::test
