#include "app/gui/shell/questions.h"

#include <QFileDialog>

namespace warpglass {

QString ask_where_to_save(QWidget* parent, const QString& title, const QString& suggestion,
                          const QStringList& filters) {
    QFileDialog dialog(parent, title, suggestion, filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto use_suffix_of = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section('.', -1).remove(')'));
    };
    use_suffix_of(filters.value(0, suggestion));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, use_suffix_of);
    const int answer = dialog.exec();
    return answer == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& text,
                                QMessageBox::StandardButtons answers) {
    QMessageBox question(QMessageBox::Question, title, text, answers, parent);
    question.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(question.exec());
}

}  // namespace warpglass
