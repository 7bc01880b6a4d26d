#pragma once

#include <QMessageBox>
#include <QStringList>

/// The few things that the window must ask in a dialog.
namespace warpglass {

/// Empty when the user declines. The dialog asks before it picks a file that exists.
QString ask_where_to_save(QWidget* parent, const QString& title, const QString& suggestion,
                          const QStringList& filters = {});

/// The text may hold a file's name, and is never taken for markup.
QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& text,
                                QMessageBox::StandardButtons answers);

}  // namespace warpglass
