#pragma once

#include <QTabBar>

#include "app/gui/export/picture.h"
#include "app/gui/widgets/table.h"
#include "tests/app/gui/app_fixture.h"

namespace warpglass::test {

/// All of a table's cells, a line per row.
inline std::string text_of(const QTableView& table) {
    QString text;
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        for (int column = 0; column < table.model()->columnCount(); ++column)
            text += table.model()->index(row, column).data().toString() + '|';
        text += '\n';
    }
    return text.toStdString();
}

class Views : public App {
protected:
    /// Paused, at the view's telling position.
    void open(Tab tab, const std::string& page = {}) {
        window.controller().go_to({.tab = tab, .page = page, .is_paused = true});
        settle();
        window.controller().freeze(std::nullopt);
        settle();
        window.repaint();
    }

    void open(const Scenario& scenario, Tab tab, const std::string& page = {}) {
        app_state.document.adopt(scenario);
        open(tab, page);
    }

    template <class SomeView>
    SomeView& view() {
        return dynamic_cast<SomeView&>(window.controller().pane().view());
    }

    const Snapshot& snapshot() { return app_state.runner.snapshot(); }

    void seek(double position) {
        app_state.playback.seek(position);
        window.repaint();
    }

    /// Plays from the start, for up to a minute of the animation.
    bool plays_until(const std::function<bool()>& is_seen) {
        app_state.playback.set_playing(true);
        app_state.playback.seek(0);
        for (int frame = 0; frame < 600 && !is_seen(); ++frame) app_state.playback.advance(0.1);
        window.repaint();
        return is_seen();
    }

    /// The view as an export shows it. Whatever is painted as text can be found in it.
    std::string exported_svg() {
        const Picture picture(app_state.look, window.controller().pane(), app_state.document.scenario(), {});
        const QString path = settings.filePath("view.svg");
        EXPECT_TRUE(picture.write(path, 1));
        return bytes_of(path).toStdString();
    }
};

}  // namespace warpglass::test
