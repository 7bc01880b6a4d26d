#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/model/document.h"

namespace warpglass {

/// "Start here": a few sentences above each tab, for someone who has never heard of a warp.
class Tour : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Tour)

public:
    Tour(const Document& document, const std::function<void(Tab)>& show_tab);

private:
    static QString text_for(Tab tab);
};

}  // namespace warpglass
