#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/style/look.h"

class QLineEdit;
class QTextBrowser;

namespace warpglass {

/// The glossary, narrowed down as one types.
class GlossaryPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GlossaryPane)

public:
    explicit GlossaryPane(const Look& look);
    /// Puts one entry first, if `key` names one.
    void look_up(const QString& key);

private:
    void list_entries();

    const Look& look_;
    QLineEdit* search_;
    QTextBrowser* entries_;
    QString chosen_;
};

}  // namespace warpglass
