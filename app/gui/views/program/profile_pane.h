#pragma once

#include <QCoreApplication>
#include <optional>

#include "app/gui/views/program/line_profile.h"
#include "app/gui/views/program/remarks.h"
#include "app/gui/widgets/pane_card.h"

namespace warpglass {

/// One file of the launch, with each line's share of the time and a mark for each remark.
class ProfilePane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ProfilePane)

public:
    explicit ProfilePane(const Look& look);

    /// A new kernel, or a new first remark, is scrolled to.
    void show_launch(const Launch& launch, std::optional<LineProfile> profile, const std::vector<Remark>& remarks);
    void show_place(const Place& place);
    int lit_line() const { return source_->lit_line(); }

private:
    Place place_to_open_at() const;
    void show_file();
    void show_next_file();
    void draw_legend(Painter& painter) const;

    const Look& look_;
    SourceView* source_;
    Canvas* legend_;
    PaneCard* card_;
    QPushButton* next_file_;
    Launch launch_;
    std::optional<LineProfile> profile_;
    std::vector<Remark> remarks_;
    Place opened_at_;
    std::string file_;
};

}  // namespace warpglass
