#pragma once

#include <QByteArray>
#include <QImage>

struct GifFileType;

namespace warpglass {

/// Encodes a looping GIF in memory. Each frame holds only what has changed, in a palette of its own.
class GifWriter {
public:
    GifWriter(QSize size, int hundredths_per_frame);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    GifWriter(GifWriter&&) = delete;
    GifWriter& operator=(GifWriter&&) = delete;
    ~GifWriter() { finish(); }

    /// The image is RGB32, and is cut to the writer's size.
    void add(const QImage& image);
    /// Empty if encoding failed.
    QByteArray finish();

private:
    void note(int status);

    QSize size_;
    int delay_;
    QByteArray bytes_;
    QImage last_;
    GifFileType* gif_ = nullptr;
    bool is_sound_ = true;
};

}  // namespace warpglass
