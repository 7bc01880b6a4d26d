#include "app/gui/model/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "app/common/files.h"

namespace warpglass {
namespace {

std::unique_ptr<QLockFile> lock_for(const QString& copy) {
    auto lock = std::make_unique<QLockFile>(copy + ".lock");
    lock->setStaleLockTime(0);  // stale only once its process is gone, however old it is
    const bool is_ours = lock->tryLock();
    if (!is_ours) lock.reset();
    return lock;
}

}  // namespace

Recovery::Recovery()
    : folder_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"),
      path_(folder_ + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".warpglass") {}

Result<void> Recovery::store(const std::string& text) {
    QDir().mkpath(folder_);
    if (!lock_) lock_ = lock_for(path_);
    return write_file(path_, QByteArray::fromStdString(text));
}

void Recovery::clear() {
    QFile::remove(path_);
    lock_.reset();
}

QStringList Recovery::orphans() const {
    QStringList found;
    for (const QFileInfo& copy : QDir(folder_).entryInfoList({"*.warpglass"}, QDir::Files, QDir::Time)) {
        if (lock_for(copy.filePath())) found << copy.filePath();
    }
    return found;
}

}  // namespace warpglass
