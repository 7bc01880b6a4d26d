#pragma once

#include <QScrollArea>
#include <functional>
#include <vector>

#include "app/gui/style/look.h"
#include "app/gui/views/program/remarks.h"

class QLabel;
class QVBoxLayout;

namespace warpglass {

/// A column of cards, one for each remark, with a closing sentence under them.
class RemarkList : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(RemarkList)

public:
    explicit RemarkList(const Look& look);

    void show_remarks(const std::vector<Remark>& remarks, const QString& closing);

    /// Each is given the remark's index.
    std::function<void(int)> on_show_line;
    std::function<void(int)> on_action;

private:
    QWidget* make_card(int index);

    const Look& look_;
    std::vector<Remark> remarks_;
    QVBoxLayout* cards_;
    QLabel* closing_;
};

}  // namespace warpglass
