#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "app/common/gradebook.h"
#include "app/gui/style/look.h"

class QLabel;

namespace warpglass {

/// The marks of a folder: a row per student, and a column per step. It deletes itself when it is closed.
class GradesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GradesDialog)

public:
    GradesDialog(const Look& look, std::vector<int> steps, std::vector<GradeRow> rows, QString folder, QWidget* parent);

private:
    QWidget* make_table(const Look& look) const;
    void save();

    std::vector<int> steps_;
    std::vector<GradeRow> rows_;
    QString folder_;
    QLabel* status_;
};

}  // namespace warpglass
