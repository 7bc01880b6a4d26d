#pragma once

#include <QCoreApplication>
#include <optional>

#include "app/gui/views/view.h"

namespace warpglass {

/// Equalizer's table of actions by class and goal. Clicking a cell gives its reasoning; clicking its parts edits it.
class ActionPane {
    Q_DECLARE_TR_FUNCTIONS(ActionPane)

public:
    explicit ActionPane(Stage& stage) : stage_(stage) {}

    void draw(Painter& painter, std::optional<Diagnosis> current);

private:
    void draw_cell(Painter& painter, const QRectF& cell, Diagnosis diagnosis, Goal goal);

    Stage& stage_;
    std::optional<std::pair<Diagnosis, Goal>> chosen_;
};

}  // namespace warpglass
