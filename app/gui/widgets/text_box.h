#pragma once

#include <QPlainTextEdit>
#include <functional>
#include <string>

namespace warpglass {

/// A few lines of prose that are kept elsewhere. It reports each edit, and leaves undoing to their owner.
class TextBox : public QPlainTextEdit {
public:
    TextBox(int lines, const std::function<void(const std::string&)>& on_edit);
    void show_text(const std::string& text);
    QSize sizeHint() const override { return {100, lines_ * fontMetrics().lineSpacing() + 14}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;

private:
    int lines_;
    bool is_syncing_ = false;
};

}  // namespace warpglass
