#pragma once

#include <QCoreApplication>
#include <QListWidget>

#include "app/gui/model/desk.h"

namespace warpglass {

/// The lessons, each with the student's progress. Choosing one opens it.
class LessonContents : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(LessonContents)

public:
    explicit LessonContents(Desk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Desk& desk_;
};

}  // namespace warpglass
