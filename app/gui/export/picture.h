#pragma once

#include <QCoreApplication>
#include <QImage>
#include <QWidget>

#include "app/gui/style/look.h"
#include "core/scenario/scenario.h"

namespace warpglass {

/// A view as it is on screen, with its settings in a caption under it.
class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// `moment` says where the cursor is, and may be empty.
    Picture(const Look& look, QWidget& subject, const Scenario& scenario, const QString& moment);

    /// What a picture of this width takes up around its subject.
    QMargins margins(int width) const;
    QSize size() const;

    QImage image(double scale = 1) const;
    /// PNG, SVG or PDF, by the name's ending. Only a PNG has a scale.
    Result<void> write(const QString& path, double scale = 1) const;

private:
    void paint(QPainter& painter) const;
    QByteArray svg() const;
    QByteArray pdf() const;

    const Look& look_;
    QWidget& subject_;
    QString caption_;
};

}  // namespace warpglass
