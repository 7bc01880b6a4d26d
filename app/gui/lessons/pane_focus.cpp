#include "app/gui/lessons/pane_focus.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <algorithm>

#include "app/common/qt_text.h"

namespace warpglass {
namespace {

/// Lies over the edge of its parent.
class Ring : public QWidget {
public:
    Ring(const Look& look, QWidget& pane) : QWidget(&pane), look_(look) {
        setProperty("is_ring", true);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(pane.rect());
        pane.installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject* /*pane*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) setGeometry(parentWidget()->rect());
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const double width = 2.5 * look_.zoom();
        const double radius = 8 * look_.zoom();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen({look_.colors().accent, width});
        painter.drawRoundedRect(QRectF(rect()).adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius);
    }

private:
    const Look& look_;
};

QBoxLayout* box_holding(QWidget& pane) {
    auto* box = qobject_cast<QBoxLayout*>(pane.parentWidget()->layout());
    return box != nullptr && box->indexOf(&pane) >= 0 ? box : nullptr;
}

/// A new parent hides a widget, whatever its view had asked for.
bool was_hidden_on_purpose(const QWidget& pane) {
    return pane.isHidden() && pane.testAttribute(Qt::WA_WState_ExplicitShowHide);
}

}  // namespace

std::vector<NamedPane> PaneFocus::panes_of(const QWidget& view) {
    std::vector<NamedPane> panes;
    for (QWidget* widget : view.findChildren<QWidget*>()) {
        const QString key = widget->objectName();
        if (key.isEmpty() || key.startsWith("qt_") || box_holding(*widget) == nullptr) continue;
        const QString title = widget->accessibleName();
        panes.push_back({key.toStdString(), title.isEmpty() ? key : title});
    }
    return panes;
}

void PaneFocus::apply(QWidget& view, const std::set<std::string>& hidden, const std::string& pointed) {
    clear();
    const auto pane_named = [&](const std::string& key) {
        return key.empty() ? nullptr : view.findChild<QWidget*>(qt(key));
    };
    for (const std::string& key : hidden) {
        if (QWidget* pane = pane_named(key)) stow(*pane, view);
    }
    if (QWidget* pane = pane_named(pointed)) ring_ = new Ring(look_, *pane);
}

void PaneFocus::stow(QWidget& pane, const QWidget& view) {
    QBoxLayout* box = box_holding(pane);
    if (box == nullptr) return;
    QWidget* holder = pane.parentWidget();
    const bool was_hidden = was_hidden_on_purpose(pane);
    auto* stand_in = new QWidget(holder);
    stand_in->hide();
    delete box->replaceWidget(&pane, stand_in);
    pane.setParent(stand_in);
    pane.setHidden(was_hidden);
    stowed_.push_back({&pane, stand_in});

    // A row with nothing left in it would still take its share of the room.
    const auto stand_ins =
        std::ranges::count(stowed_, holder, [](const Stowed& each) { return each.stand_in->parentWidget(); });
    if (stand_ins == box->count() && holder != &view) stow(*holder, view);
}

void PaneFocus::clear() {
    delete ring_;
    while (!stowed_.empty()) {
        const auto [pane, stand_in] = stowed_.back();
        stowed_.pop_back();
        const bool was_hidden = was_hidden_on_purpose(*pane);
        delete stand_in->parentWidget()->layout()->replaceWidget(stand_in, pane);
        pane->setHidden(was_hidden);
        delete stand_in;
    }
}

}  // namespace warpglass
