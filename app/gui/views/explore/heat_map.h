#pragma once

#include <QCoreApplication>

#include "app/gui/views/view.h"
#include "app/gui/widgets/plot.h"
#include "core/occupancy/staircase.h"

class QComboBox;

namespace warpglass {

/// Occupancy over two of the three sliders. A click moves both.
class HeatMap : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HeatMap)

public:
    explicit HeatMap(Stage& stage);
    void refresh();

private:
    struct Axes {
        QString name;
        Axis x = Axis::Threads;
        Axis y = Axis::Registers;
    };

    const Plan& plan() const { return *stage_.planned().plan; }
    const LaunchPlan& launch() const { return plan().launches[stage_.launch_in(plan())]; }
    const Axes& axes() const;
    Demand demand_at(QPointF point) const;
    QString tip(QPointF point) const;
    void move_sliders(QPointF point);
    static void draw_key(Painter& painter);

    Stage& stage_;
    std::vector<Axes> choices_;
    QComboBox* choice_;
    Plot* plot_;
};

}  // namespace warpglass
