#pragma once

#include <QCoreApplication>

#include "app/gui/views/divergence/warp_trace.h"
#include "app/gui/widgets/pane_card.h"
#include "app/gui/widgets/source_view.h"

namespace warpglass {

/// The kernel's source or PTX, with the warp's line lit and each line's divergence over the whole grid.
class SourcePane : public PaneCard {
    Q_DECLARE_TR_FUNCTIONS(SourcePane)

public:
    SourcePane(const Stage& stage, const WarpTrace& trace);

    bool shows_ptx() const { return shows_ptx_; }
    void set_shows_ptx(bool shows_ptx);
    /// The run has changed.
    void refresh();
    void follow_cursor();

private:
    SourcePane(const Stage& stage, const WarpTrace& trace, SourceView* text);

    /// Null when the PTX is to be shown.
    const SourceFile* wanted_file() const;
    std::map<int, LineNote> source_notes(const SourceFile& file) const;
    std::map<int, LineNote> ptx_notes() const;
    void go_to_line(int line) const;
    int line_of(int pc) const;

    const Stage& stage_;
    const WarpTrace& trace_;
    SourceView* text_;
    QPushButton* switch_link_;
    bool shows_ptx_ = false;
    const SourceFile* file_ = nullptr;
};

}  // namespace warpglass
