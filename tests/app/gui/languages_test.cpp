#include <QPushButton>
#include <QTabBar>

#include "app/common/bundled_lessons.h"
#include "app/common/languages.h"
#include "app/common/lesson_text.h"
#include "app/gui/widgets/canvas.h"
#include "tests/app/gui/app_fixture.h"

namespace warpglass::test {
namespace {

class InEveryLanguage : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override { set_language(GetParam().c_str()); }
    void TearDown() override { set_language("en"); }
};

QStringList clipped_in(Window& window) {
    window.wait_until_idle();
    window.repaint();
    QStringList clipped;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) continue;
        if (const auto* canvas = dynamic_cast<Canvas*>(widget)) clipped << canvas->clipped_texts();
        const auto* label = qobject_cast<QLabel*>(widget);
        const bool is_one_line =
            qobject_cast<QPushButton*>(widget) != nullptr || (label != nullptr && !label->wordWrap());
        if (is_one_line && widget->property("role") != "choice" && widget->width() < widget->sizeHint().width())
            clipped << widget->property("text").toString();
    }
    const auto* tabs = window.findChild<QTabBar*>("views");
    if (tabs->width() < tabs->sizeHint().width()) clipped << "the tabs";
    return clipped;
}

TEST_P(InEveryLanguage, NothingIsClippedAt1280By720) {
    AppState app_state;
    Window window(app_state);
    window.show();
    const auto expect_whole = [&](const std::string& where) {
        EXPECT_EQ(clipped_in(window).join(" | ").toStdString(), "") << where;
    };
    for (const Tab tab : every<Tab>()) {
        for (const char* page : {"", "arithmetic", "threads", "advice", "actions", "timeline"}) {
            window.controller().go_to({.tab = tab, .page = page, .is_paused = true});
            if (window.controller().pane().view().page() == page || *page == 0)
                expect_whole(std::string(tab_names[tab]) + page);
        }
    }
    for (const std::string& name : bundled_lesson_names()) {
        app_state.tutor.open_bundled(name);
        for (int step = 0; step < count_of(app_state.tutor.lesson().steps); ++step) {
            app_state.tutor.go_to(step);
            if (window.run_display().is_covered()) expect_whole(fmt::format("{}, step {}, covered", name, step + 1));
            window.run_display().reveal();
            window.wait_until_idle();
            window.controller().freeze(std::nullopt);
            expect_whole(fmt::format("{}, step {}", name, step + 1));
        }
    }
}

TEST_P(InEveryLanguage, ClippingIsNoticedInAWindowThatIsTooSmall) {
    AppState app_state;
    Window window(app_state);
    window.resize(500, 400);
    window.show();
    EXPECT_FALSE(clipped_in(window).isEmpty());
}

TEST_P(InEveryLanguage, LessonsAreTranslatedAndNumbersAreReadEitherWay) {
    EXPECT_EQ(bundled_lesson("01-start-here").title == "Start here", GetParam() == "en");
    for (const char* text : {"87.5", "87,5", " 87,5 %"}) EXPECT_EQ(LessonText::number_in(text), 87.5) << text;
    EXPECT_EQ(LessonText::number_in(QLocale().toString(16384)), 16384);
    EXPECT_EQ(LessonText::number_in("many"), std::nullopt);
}

INSTANTIATE_TEST_SUITE_P(All, InEveryLanguage, testing::Values("en", "de", "zh_CN"),
                         [](const auto& each) { return each.param; });

TEST(Languages, FollowTheSystemsOrderOfPreference) {
    EXPECT_EQ(language_among({"fr-FR", "de-AT", "en-US"}), "de");
    EXPECT_EQ(language_among({"zh-Hans-CN"}), "zh_CN");
    EXPECT_EQ(language_among({"fr"}), "");
}

}  // namespace

}  // namespace warpglass::test
