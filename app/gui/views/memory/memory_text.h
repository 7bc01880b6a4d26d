#pragma once

#include <QCoreApplication>

#include "app/gui/views/memory/data_sheet.h"
#include "app/gui/views/view.h"
#include "core/trace/queries.h"

namespace warpglass {

/// Accesses, cells and links in words.
class MemoryText {
    Q_DECLARE_TR_FUNCTIONS(MemoryText)

public:
    /// `Load, line 9: 4 sectors`
    static QString summary(const ptx::Kernel& kernel, const WarpStep& step);
    static Headline headline(const ptx::Kernel& kernel, const WarpStep& step);
    static QString name(const DataSheet& sheet);
    /// `read along a row`
    static QString pattern(const DataSheet& sheet, const ptx::Kernel& kernel, const WarpStep& step);
    static QString cell_tip(const DataSheet& sheet, std::int64_t index, const LaunchPlan& launch, Cycle cycle);
    static QString name(Link link);
    static QString busiest_link(const Run& run);

private:
    static QString kind(const ptx::Instruction& instruction);
    static Headline shared_headline(const ptx::Kernel& kernel, const WarpStep& step);
    static QString shared_cell_tip(const DataSheet& sheet, std::int64_t index, const LaunchPlan& launch, Cycle cycle);
};

Link busiest(const EnumArray<Link, LinkUse>& links);

}  // namespace warpglass
