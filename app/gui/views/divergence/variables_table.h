#pragma once

#include <QCoreApplication>

#include "app/gui/views/divergence/warp_trace.h"
#include "app/gui/widgets/table.h"

namespace warpglass {

/// The source's variables at the cursor: a row for each lane, and a column for each variable.
class VariablesTable : public Table {
    Q_DECLARE_TR_FUNCTIONS(VariablesTable)

public:
    VariablesTable(const Look& look, const WarpTrace& trace);

    /// The run has changed.
    void refresh();
    void follow_cursor();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// As many as fit of those that were assigned last, in the order of the source.
    std::vector<int> shown_variables() const;
    void show_values(const std::vector<int>& variables);
    void show_why_empty();

    const Look& look_;
    const WarpTrace& trace_;
    std::pair<int, int> shown_;  ///< The step, and the width.
};

}  // namespace warpglass
