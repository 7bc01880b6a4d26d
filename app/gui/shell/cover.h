#pragma once

#include <QCoreApplication>

#include "app/gui/model/document.h"
#include "app/gui/widgets/canvas.h"

namespace warpglass {

/// Stands in front of hidden results, and shows what a prediction can go by: the launch, the SM, and the code.
class Cover {
    Q_DECLARE_TR_FUNCTIONS(Cover)

public:
    /// Without `reveal`, it is the lesson's question that reveals.
    static void draw(Painter& painter, const Document& document, const std::function<void()>& reveal);
};

}  // namespace warpglass
