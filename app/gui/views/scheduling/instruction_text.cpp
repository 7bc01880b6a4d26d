#include "app/gui/views/scheduling/instruction_text.h"

#include <QRegularExpression>

#include "app/common/qt_text.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

void InstructionText::use_plan(const std::shared_ptr<const Plan>& plan) {
    if (plan == plan_) return;
    plan_ = plan;
    ptx_lines_.clear();
    texts_.clear();
}

QString InstructionText::operands(int launch, int pc) {
    const ptx::Kernel& kernel = *plan_->launches[launch].kernel;
    const Launch& settings = plan_->scenario.launches[launch];
    if (!ptx_lines_.contains(launch)) ptx_lines_[launch] = qt(settings.program->ptx(settings.build)).split('\n');
    const ptx::Instruction& instruction = kernel.code[pc];
    const QString line = ptx_lines_[launch].value(instruction.ptx_line - 1);
    QString text = line.section(qt(kernel.texts[pc]), 1).section(';', 0, 0).simplified();

    static const QRegularExpression parameter(R"(\w+_param_(\d+))");
    return text.replace(parameter, "param\\1");
}

QString InstructionText::of(int launch, int pc) {
    const std::pair key(launch, pc);
    if (!texts_.contains(key)) {
        const QString opcode = Terms::brief_opcode(*plan_->launches[launch].kernel, pc);
        texts_[key] = opcode.leftJustified(4) + ' ' + operands(launch, pc);
    }
    return texts_[key];
}

}  // namespace warpglass
