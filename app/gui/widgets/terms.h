#pragma once

#include <QCoreApplication>
#include <QString>

#include "app/common/what_if_text.h"
#include "core/occupancy/occupancy.h"
#include "core/trace/run.h"

namespace warpglass {

/// The names of things, and what hovering over them says.
class Terms {
    Q_DECLARE_TR_FUNCTIONS(Terms)

public:
    static QString name(WarpState state);
    static QString meaning(WarpState state);
    static QString meaning(Resource resource);
    static QString meaning(const ptx::Instruction& instruction);
    static QString name(Policy policy);
    static QString name(SchedulerKind scheduler);
    static QString name(Build build);
    static QString name(Placement placement);
    static QString name(Reconvergence reconvergence);
    static QString name(WarpFormation formation) { return WhatIfText::name(formation); }
    static QString name(Preemption way) { return WhatIfText::name(way); }
    /// `line 7`; in a header, with the file's name.
    static QString line(const ptx::Kernel& kernel, int pc);
    /// `ld.global`: without the types.
    static QString brief_opcode(const ptx::Kernel& kernel, int pc);
    static QString kernel_name(const Launch& launch);
};

}  // namespace warpglass
