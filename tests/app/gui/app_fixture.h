#pragma once

#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include "app/common/files.h"
#include "app/gui/model/preferences.h"
#include "app/gui/shell/window.h"
#include "tests/support/support.h"

namespace warpglass::test {

inline void answer_next_question(QMessageBox::StandardButton button) {
    QTimer::singleShot(0, [button] {
        auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        ASSERT_NE(question, nullptr) << "nothing was asked";
        question->button(button)->click();
    });
}

inline QByteArray bytes_of(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A real window, driven as a user would.
class App : public testing::Test {
protected:
    void SetUp() override {
        preferences::keep_in(settings.path());
        window.show();
        window.activateWindow();
        settle();
    }

    void settle() { window.wait_until_idle(); }

    template <class Widget>
    Widget* named(const QString& name) {
        for (Widget* widget : window.findChildren<Widget*>()) {
            const bool fits = widget->accessibleName() == name || widget->property("text") == name;
            if (fits && widget->isVisible()) return widget;
        }
        throw std::runtime_error("no control named " + name.toStdString());
    }

    void click(const QString& name) {
        QTest::mouseClick(named<QAbstractButton>(name), Qt::LeftButton);
        settle();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&window, key, modifiers);
        settle();
    }

    std::string headline() {
        const Headline text = window.controller().pane().headline();
        return (text.title + ". " + text.detail).toStdString();
    }

    std::string visible_labels() {
        QString text;
        for (const QLabel* label : window.findChildren<QLabel*>())
            text += label->isVisible() ? label->text() + '\n' : "";
        return text.toStdString();
    }

    /// Writes a file into a folder of the test's own.
    QString put(const QString& name, const QByteArray& bytes) {
        const QString path = files.filePath(name);
        value_or_reject(write_file(path, bytes));
        return path;
    }

    QTemporaryDir files;
    QTemporaryDir settings;
    AppState app_state;
    Window window{app_state};
};

}  // namespace warpglass::test
