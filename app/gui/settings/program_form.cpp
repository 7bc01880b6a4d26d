#include "app/gui/settings/program_form.h"

#include <QCheckBox>
#include <QLineEdit>

#include "app/gui/widgets/controls.h"

namespace warpglass {

ProgramForm::ProgramForm(AppState& app_state)
    : session_(app_state.program),
      run_(make_button({}, "primary",
                       [this] {
                           if (session_.is_running()) {
                               session_.stop();
                           } else {
                               session_.run_main();
                           }
                       })),
      no_main_(make_label(tr("This code has no main(). Name a file that has one, or open it."), "note", true)),
      arguments_(new QLineEdit(session_.options().arguments)),
      input_(new QLineEdit(session_.options().input)),
      other_files_(new QLineEdit(session_.options().other_files)),
      checks_(new QCheckBox(tr("Check for bugs"))),
      reruns_(new QCheckBox(tr("Run again on save"))),
      fields_(stack(Qt::Vertical, {{arguments_, 0}, {input_, 0}, {reruns_, 0}}, 5)) {
    for (const auto& [field, name] : {std::pair(arguments_, tr("Arguments")), std::pair(input_, tr("Standard input")),
                                      std::pair(other_files_, tr("Other source files"))}) {
        field->setAccessibleName(name);
        field->setPlaceholderText(name);
        connect(field, &QLineEdit::textChanged, this, &ProgramForm::store_options);
        connect(field, &QLineEdit::returnPressed, &session_, &ProgramSession::run_main);
    }
    checks_->setChecked(session_.options().checks);
    reruns_->setChecked(session_.options().reruns_on_save);
    for (const QCheckBox* box : {checks_, reruns_})
        connect(box, &QCheckBox::toggled, this, &ProgramForm::store_options);
    fill(*this, stack(Qt::Vertical, {{run_, 0}, {no_main_, 0}, {other_files_, 0}, {fields_, 0}, {checks_, 0}}, 5));
    connect(&session_, &ProgramSession::changed, this, &ProgramForm::refresh);
    connect(&app_state.workbench, &Workbench::status_changed, this, &ProgramForm::refresh);
    connect(&app_state.workbench, &Workbench::switched, this, &ProgramForm::refresh);
    refresh();
}

void ProgramForm::store_options() {
    session_.set_options({.arguments = arguments_->text(),
                          .input = input_->text(),
                          .other_files = other_files_->text(),
                          .checks = checks_->isChecked(),
                          .reruns_on_save = reruns_->isChecked()});
}

void ProgramForm::refresh() {
    const bool has_main = session_.may_have_main();
    run_->setText(session_.is_running() ? tr("Stop") : tr("Run main()"));
    run_->setEnabled(has_main || session_.is_running());
    no_main_->setVisible(!has_main);
    fields_->setVisible(has_main);
}

}  // namespace warpglass
