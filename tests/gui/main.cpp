#include <gtest/gtest.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include "app/common/languages.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    // Settings and recovery copies go to a folder of the tests' own.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Warpglass tests");
    warpglass::set_language("en");
    return RUN_ALL_TESTS();
}
