#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "core/support/problem.h"

class QLabel;
class QPushButton;

namespace warpglass {

/// A line above the view for news and problems, in place of a dialog. Hidden until there is some.
class NoticeBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(NoticeBar)

public:
    struct Offer {
        QString label;
        std::function<void()> take;
    };

    NoticeBar();

    /// The offers replace the usual Dismiss.
    void tell(const QString& text, const std::vector<Offer>& offers = {});
    /// Shows nothing when there are none.
    void warn(const Warnings& warnings);
    /// Shows the problem, if there is one.
    void report(const Result<void>& outcome);

private:
    void show_text(QLabel* label, const QString& text, const std::vector<Offer>& offers);

    QLabel* news_;
    QLabel* problem_;
};

}  // namespace warpglass
