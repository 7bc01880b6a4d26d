#pragma once

#include <QVBoxLayout>
#include <QWidget>
#include <algorithm>
#include <functional>
#include <vector>

#include "app/gui/model/document.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

/// Where a value stands in a list of all of them.
template <class Enum>
int position_of(Enum value) {
    constexpr auto all = every<Enum>();
    return static_cast<int>(std::ranges::find(all, value) - all.begin());
}

/// A column or row of labelled controls, each bound to the document's scenario.
class Form : public QWidget {
public:
    using Condition = std::function<bool()>;

    explicit Form(Document& document, Qt::Orientation orientation = Qt::Vertical);

    /// Reads every control from the scenario again, unless the form is out of sight.
    void refresh();
    void on_refresh(std::function<void()> action) { refreshers_.push_back(std::move(action)); }

    QWidget* add(QWidget* row, const Condition& is_shown = {});
    QWidget* add_choice(const QString& label, const QStringList& items, const std::function<int()>& get,
                        const std::function<void(Scenario&, int)>& set, const Condition& is_shown = {});
    /// A choice among all the values of an enumeration, by the names that `Terms` gives them.
    template <class Enum>
    QWidget* add_enum_choice(const QString& label, const std::function<Enum()>& get,
                             const std::function<void(Scenario&, Enum)>& set, const Condition& is_shown = {}) {
        QStringList names;
        for (const Enum value : every<Enum>()) names << Terms::name(value);
        return add_choice(
            label, names, [get] { return position_of(get()); },
            [set](Scenario& scenario, int index) { set(scenario, every<Enum>()[index]); }, is_shown);
    }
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

}  // namespace warpglass
