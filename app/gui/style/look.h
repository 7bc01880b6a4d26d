#pragma once

#include <QColor>
#include <QFont>
#include <QObject>
#include <QTimer>
#include <functional>

#include "core/trace/totals.h"

namespace warpglass {

struct Colors {
    QColor page, panel, well, line, text, muted, accent, accent_wash, danger, lit, lanes_together;
};

/// The theme, the zoom, and whether things move.
class Look : public QObject {
    Q_OBJECT

public:
    Look();

    const Colors& colors() const { return colors_; }
    bool is_dark() const { return is_dark_; }
    double zoom() const { return zoom_; }
    bool has_motion() const { return has_motion_; }
    int scaled(double length) const { return qRound(length * zoom_); }

    /// Runs `apply` now, and at every change for as long as `owner` lives.
    void follow(const QObject* owner, const std::function<void()>& apply) const;

    void set_dark(bool is_dark);
    void set_zoom(double zoom);
    /// For a key that repeats. Restyling every widget takes longer than a repeat, so steps that come
    /// close together are made as one.
    void zoom_by(double step);
    void set_motion(bool has_motion);

    /// Blocks are cool blues and purples, and warp states never are, so that neither is taken for the other.
    static QColor block(int block_slot);
    static QColor urgent_block(int block_slot);
    QColor state(WarpState state) const;
    /// For divergent paths and plotted series: Okabe and Ito's colour-blind-safe set.
    static QColor series(int index);
    /// Black or white, whichever reads on `fill`.
    static QColor text_color_on(const QColor& fill);
    static QFont font(double pixels, bool is_bold = false);
    static QFont mono(double pixels);

Q_SIGNALS:
    void changed();

private:
    void apply();

    Colors colors_;
    bool is_dark_ = false;
    double zoom_ = 1;
    bool has_motion_ = true;
    double wanted_zoom_ = 1;
    QTimer zoom_due_;
};

}  // namespace warpglass
