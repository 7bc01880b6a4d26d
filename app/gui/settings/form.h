#pragma once

#include <QVBoxLayout>
#include <QWidget>
#include <functional>
#include <vector>

#include "app/gui/model/document.h"

namespace warpglass {

/// A column or row of labelled controls, each bound to the document's scenario.
class Form : public QWidget {
public:
    using Condition = std::function<bool()>;

    explicit Form(Document& document, Qt::Orientation orientation = Qt::Vertical);

    /// Reads every control from the scenario again, unless the form is out of sight.
    void refresh();
    void on_refresh(std::function<void()> action) { refreshers_.push_back(std::move(action)); }

    QWidget* add(QWidget* row, const Condition& is_shown = {});
    void add_choice(const QString& label, const QStringList& items, const std::function<int()>& get,
                    const std::function<void(Scenario&, int)>& set, const Condition& is_shown = {});
    /// `set` rejects text that doesn't fit, and the reason is shown under the field.
    void add_text(const QString& label, const QString& placeholder, const std::function<QString()>& get,
                  const std::function<void(Scenario&, const std::string&)>& set, const Condition& is_shown = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    bool is_row() const { return layout_->direction() == QBoxLayout::LeftToRight; }

    Document& document_;

private:
    QBoxLayout* layout_;
    std::vector<std::function<void()>> refreshers_;
};

template <class Enum, class Name>
QStringList names_of(Name name) {
    QStringList names;
    for (const Enum key : every<Enum>()) names << name(key);
    return names;
}

}  // namespace warpglass
