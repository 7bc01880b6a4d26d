#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/model/app_state.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace warpglass {

/// The Program tab's controls: Run main(), and what it is run with.
class ProgramForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ProgramForm)

public:
    explicit ProgramForm(AppState& app_state);

private:
    void store_options();
    void refresh();

    ProgramSession& session_;
    QPushButton* run_;
    QLabel* no_main_;
    QLineEdit* arguments_;
    QLineEdit* input_;
    QLineEdit* other_files_;
    QCheckBox* checks_;
    QCheckBox* reruns_;
    QWidget* fields_;
};

}  // namespace warpglass
