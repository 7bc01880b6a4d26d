#pragma once

#include <QCoreApplication>

#include "app/gui/views/view.h"
#include "app/gui/widgets/table.h"
#include "core/occupancy/advice.h"

class QLabel;
class QPushButton;

namespace warpglass {

/// What CUDA would suggest, how far each slider can move, and a launch line to copy.
class AdvicePane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AdvicePane)

public:
    explicit AdvicePane(Stage& stage);
    void show_launch(const Plan& plan, int index);

private:
    static std::vector<Row> headroom_rows(const Plan& plan, const LaunchPlan& launch);
    void show_ties(const std::vector<int>& sizes);
    void use_block_size(int size);

    Stage& stage_;
    Table* table_;
    QWidget* ties_;
    std::vector<QPushButton*> tie_buttons_;
    std::vector<int> tie_sizes_;
    QLabel* code_;
    QWidget* code_row_;
};

}  // namespace warpglass
