#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/model/program_session.h"
#include "app/gui/widgets/pane_card.h"

class QPlainTextEdit;

namespace warpglass {

/// What the program has printed, and how it ended.
class OutputPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(OutputPane)

public:
    explicit OutputPane(const Look& look);

    void show_session(const ProgramSession& session);
    /// What the program is doing, or how it ended.
    static QString status(const ProgramRun& run);

private:
    QPlainTextEdit* text_;
    PaneCard* card_;
    QString shown_;
};

}  // namespace warpglass
