#pragma once

#include <QCoreApplication>
#include <QListWidget>

#include "app/gui/model/app_state.h"

namespace warpglass {

/// The lessons, each with the student's progress. Choosing one opens it.
class LessonContents : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(LessonContents)

public:
    explicit LessonContents(AppState& app_state);

protected:
    void showEvent(QShowEvent* event) override;

private:
    AppState& app_state_;
};

}  // namespace warpglass
