#pragma once

#include <QLockFile>
#include <QStringList>
#include <memory>

#include "core/support/problem.h"

namespace warpglass {

/// Keeps a copy of unsaved work, under a lock that a crash leaves stale, for the next start to find.
class Recovery {
public:
    Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    Recovery(Recovery&&) = delete;
    Recovery& operator=(Recovery&&) = delete;
    ~Recovery() = default;

    Result<void> store(const std::string& text);
    void clear();

    /// The copies of programs that no longer run, newest first.
    QStringList orphans() const;

private:
    QString folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

}  // namespace warpglass
