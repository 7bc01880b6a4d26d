#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "app/gui/model/document.h"
#include "app/gui/style/look.h"

class QFormLayout;
class QLabel;
class QPushButton;

namespace warpglass {

class SourceView;

/// Stands in front of hidden results, and shows what a prediction can go by: the launch, the SM, and the code.
class Cover : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Cover)

public:
    Cover(const Look& look, const Document& document, std::function<void()> reveal);

    /// Then it is the lesson's question that reveals.
    void set_awaiting_prediction(bool is_awaiting);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void show_facts();
    void show_code();

    const Document& document_;
    QLabel* title_;
    QPushButton* reveal_;
    QFormLayout* facts_;
    SourceView* code_;
};

}  // namespace warpglass
