#include "app/gui/views/program/output_pane.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>

#include "app/common/kernel_names.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/controls.h"
#include "app/toolchain/program_run_text.h"

namespace warpglass {

OutputPane::OutputPane(const Look& look)
    : text_(new QPlainTextEdit), card_(new PaneCard(look, "output", tr("Output"), text_)) {
    text_->setAccessibleName(tr("Output"));
    text_->setReadOnly(true);
    text_->setProperty("role", "bare");
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    text_->setPlaceholderText(tr("Run main() to see it here."));
    fill(*this, card_);
}

QString OutputPane::status(const ProgramRun& run) {
    if (!run.result && !run.has_started) return tr("Building the program…");
    if (!run.result && run.progress) {
        return tr("Running %1: %2")
            .arg(qt(short_name(run.progress->kernel)), brief(100 * run.progress->share, 0) + '%');
    }
    if (!run.result) return tr("Running main(). Launches so far: %1").arg(grouped(run.launches_so_far));
    switch (run.result->ending) {
        case Ending::NotBuilt: return tr("The program was not built.");
        case Ending::Exited: return tr("The program ended with status %1.").arg(run.result->exit_status);
        case Ending::Crashed:
        case Ending::Stopped: break;
    }
    return ProgramRunText::ending(*run.result);
}

void OutputPane::show_session(const ProgramSession& session) {
    QString text;
    QString caption;
    if (const ProgramRun* run = session.run()) {
        static const QRegularExpression colour_codes(R"(\x1B\[[0-9;]*[A-Za-z])");
        QString output = QString::fromUtf8(run->output_tail).remove(colour_codes);
        if (!output.isEmpty() && !output.endsWith('\n')) output += '\n';
        if (run->is_output_cut) output.prepend(tr("[Earlier output is left out.]") + '\n');
        if (run->result && run->result->is_output_cut) output += tr("[Later output is left out.]") + '\n';
        text = "$ " + run->command + '\n' + output + status(*run);
        if (run->result && session.result() == nullptr) caption = tr("from before the last edit");
    }
    card_->set_caption(caption);
    if (text == shown_) return;
    shown_ = text;
    text_->setPlainText(text);
    text_->moveCursor(QTextCursor::End);
    text_->horizontalScrollBar()->setValue(0);
}

}  // namespace warpglass
