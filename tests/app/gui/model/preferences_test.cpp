#include <gtest/gtest.h>

#include <QTemporaryDir>

#include "app/common/files.h"
#include "app/gui/model/preferences.h"
#include "tests/support/support.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>

namespace warpglass::test {
namespace {

/// No file may grow past two bytes while this runs.
void with_a_full_disk(const std::function<void()>& action) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{2, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    action();
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
}

TEST(FullDisk, LeavesTheOldFileWhateverTheNewOnesSize) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("kept.warpglass");
    ASSERT_TRUE(write_file(path, "old"));
    for (const int size : {10, 1'000'000}) {
        Result<void> written;
        with_a_full_disk([&] { written = write_file(path, QByteArray(size, 'x')); });
        EXPECT_FALSE(written);
        EXPECT_EQ(ok(read_text(path)), "old");
    }
}

TEST(FullDisk, LeavesTheProgressInLessons) {
    const QTemporaryDir folder;
    preferences::keep_in(folder.path());
    preferences::store_progress("first", {3, {0, 1, 2}});
    const QString path = folder.filePath("Warpglass/preferences.json");
    const std::string before = ok(read_text(path));
    with_a_full_disk([] { preferences::store_progress("second", {1, {0}}); });
    EXPECT_EQ(ok(read_text(path)), before);
    EXPECT_EQ(preferences::progress_in("first").done, (std::set{0, 1, 2}));
}

}  // namespace
}  // namespace warpglass::test
#endif
