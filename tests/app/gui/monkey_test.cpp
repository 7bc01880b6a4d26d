#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimer>
#include <QWheelEvent>

#include "app/common/bundled.h"
#include "app/common/bundled_lessons.h"
#include "app/gui/model/saving.h"
#include "core/support/random.h"
#include "tests/app/gui/app_fixture.h"

namespace warpglass::test {
namespace {

/// Uses the window at random. WARPGLASS_MONKEY_SEED picks another sequence.
class Monkey : public App {
protected:
    template <class Items>
    auto any_of(const Items& items) {
        return items[random.between(0, count_of(items) - 1)];
    }

    void poke(QWidget* widget) {
        const QPoint at(random.between(0, widget->width()), random.between(0, widget->height()));
        if (auto* box = qobject_cast<QComboBox*>(widget)) {
            box->setCurrentIndex(random.between(0, std::max(0, box->count() - 1)));
            if (box->count() > 0) Q_EMIT box->activated(box->currentIndex());
        } else if (widget->inherits("QLineEdit") || widget->inherits("QPlainTextEdit")) {
            QTest::keyClicks(widget, any_of(QStringList{"0", "3", "64", "-1", "x", "2x2", "f32[9]", "%1<b>"}));
            QTest::keyClick(widget, Qt::Key_Return);
        } else if (random.between(0, 2) > 0) {
            QTest::mouseClick(widget, Qt::LeftButton, {}, at);
        } else {
            QHelpEvent hover(QEvent::ToolTip, at, widget->mapToGlobal(at));
            QWheelEvent wheel(at, at, {}, {0, random.between(-480, 480)}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(widget, &hover);
            QApplication::sendEvent(widget, &wheel);
        }
    }

    void act() {
        const int kind = random.between(0, 99);
        if (kind < 70) {
            QList<QWidget*> widgets = window.findChildren<QWidget*>();
            widgets.removeIf([](QWidget* each) {
                const bool is_control = each->focusPolicy() != Qt::NoFocus || each->inherits("QCustomPlot");
                return !each->isVisible() || !is_control;
            });
            poke(any_of(widgets));
        } else if (kind < 82) {
            QAction* action = any_of(window.actions());
            if (action->text() != "Quit") action->trigger();
        } else if (kind < 92) {
            QTest::keyClick(&window, any_of(std::array{Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Escape, Qt::Key_Period,
                                                       Qt::Key_Comma, Qt::Key_N, Qt::Key_R}));
        } else if (kind < 94) {
            app_state.tutor.open_bundled(any_of(bundled_lesson_names()));
        } else if (kind < 96) {
            app_state.document.adopt_launch(bundled(any_of(bundled_names())).launches[0]);
        } else {
            app_state.playback.seek(random.fraction() * app_state.playback.timeline().length());
        }
    }

    Random random{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("WARPGLASS_MONKEY_SEED"))};
};

TEST_F(Monkey, ThousandsOfActionsDuringPlaybackBreakNothing) {
    QTimer dismiss;
    QObject::connect(&dismiss, &QTimer::timeout, [] {
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        for (QWidget* top : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(top)) dialog->reject();
        }
    });
    dismiss.start(5);
    for (int action = 0; action < 3000; ++action) {
        if (action % 10 == 0) app_state.playback.set_playing(true);
        act();
        QTest::qWait(1);
        ASSERT_LE(app_state.playback.position(), app_state.playback.timeline().length()) << action;
    }
    // Whatever state it ended in can be saved and opened again.
    const std::string saved = scenario_file_text(work_to_save(app_state, window.controller().viewpoint()).file);
    EXPECT_EQ(scenario_file_text(ok(parse_scenario_file(saved, "monkey"))), saved);
}

}  // namespace

}  // namespace warpglass::test
