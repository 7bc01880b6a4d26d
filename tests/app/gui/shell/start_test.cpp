#include <QImageReader>

#include "tests/app/gui/app_fixture.h"

namespace warpglass::test {
namespace {

TEST(Export, WritesPicturesAndAnimationsWithNoDisplay) {
    const QTemporaryDir folder;
    const auto exported = [&](const char* name, std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--export", folder.filePath(name).toStdString()});
        return run_program("warpglass", flags).status;
    };
    ASSERT_EQ(exported("a.png", {"--view", "divergence", "--theme", "dark", "--size", "1600x900", "--lang", "de"}), 0);
    const QImage image(folder.filePath("a.png"));
    EXPECT_EQ(image.size(), QSize(1600, 900));
    EXPECT_LT(qGray(image.pixel(1590, 500)), 60);

    ASSERT_EQ(exported("a.gif", {"--seconds", "1"}), 0);
    QImageReader animation(folder.filePath("a.gif"));
    EXPECT_EQ(animation.imageCount(), 20);
    const QImage first = animation.read();
    for (int frame = 1; frame < 19; ++frame) animation.read();
    EXPECT_NE(animation.read(), first);

    EXPECT_EQ(exported("a.png", {"--view", "nothing"}), 2);
    EXPECT_EQ(exported("a.bmp", {}), 2);
}

}  // namespace
}  // namespace warpglass::test
