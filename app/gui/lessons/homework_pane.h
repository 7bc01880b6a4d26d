#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/model/app_state.h"

class QLabel;
class QPushButton;

namespace warpglass {

/// Sets the document's lesson as homework, and marks what comes back. Both run in the background.
class HomeworkPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HomeworkPane)

public:
    explicit HomeworkPane(AppState& app_state);

    void export_student_copy(const QString& path);
    /// Opens the table of marks when it is done.
    void grade(const QString& folder);
    bool is_busy() const { return job_.is_running(); }

private:
    void ask_and_export();
    void ask_and_grade();
    void tell(const QString& status);
    void finish(const QString& status);

    AppState& app_state_;
    QLabel* status_;
    QPushButton* stop_;
    Job job_;
};

}  // namespace warpglass
