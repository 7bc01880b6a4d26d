#pragma once

#include <QCoreApplication>
#include <optional>

#include "app/gui/views/view.h"
#include "app/gui/widgets/table.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace warpglass {

/// Equalizer's actions by class and goal. Choosing a cell gives its reasoning, and lets it be edited.
class ActionTablePane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ActionTablePane)

public:
    explicit ActionTablePane(Stage& stage);

    /// `current` is the class that the shown SM is in, whose cell is lit.
    void show_actions(const Scenario& scenario, std::optional<Diagnosis> current);

private:
    struct Choice {
        Diagnosis diagnosis = Diagnosis::CacheSensitive;
        Goal goal = Goal::Performance;
    };

    /// The cell that the user chose, or else the lit one.
    Choice choice() const;
    void fill_table();
    void show_choice();
    void edit_choice();

    Stage& stage_;
    Table* table_;
    QLabel* reasoning_;
    QComboBox* blocks_;
    QComboBox* core_;
    QComboBox* memory_;
    QPushButton* restore_;
    ActionTable actions_;
    Goal goal_ = Goal::Performance;
    std::optional<Diagnosis> current_;
};

}  // namespace warpglass
