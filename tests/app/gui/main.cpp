#include <gtest/gtest.h>

#include <QApplication>
#include <QTemporaryDir>

#include "app/common/languages.h"
#include "app/gui/model/preferences.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    // Settings and recovery copies go to a folder of the tests' own.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    warpglass::preferences::keep_in(home.path());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Warpglass tests");
    warpglass::set_language("en");
    return RUN_ALL_TESTS();
}
