#include "widgets/report/page_preview.h"

#include <QPaintEvent>
#include <QPainter>

namespace raceway {
namespace {

constexpr int pageWidth = 640;
constexpr int gap = 12;

} // namespace

void PagePreview::setPages(std::vector<Drawing> pages) {
    pages_ = std::move(pages);
    ++edition_;
    pictures_.clear();
    setFixedSize(pageWidth, placeOf(int(pages_.size())).top());
    update();
}

QRect PagePreview::placeOf(int page) const {
    const int height = pages_.empty() ? 0 : pageWidth * pages_[0].size.height() / pages_[0].size.width();
    return {0, page * (height + gap), pageWidth, height};
}

void PagePreview::request(int page) {
    pictures_.insert(page, new QImage);
    workers_.start([this, page, edition = edition_, drawing = pages_[page].detached()] {
        const QImage picture = rasterise(drawing, 2.0 * pageWidth / drawing.size.width());
        QMetaObject::invokeMethod(this, [this, page, edition, picture] {
            if (edition != edition_ || !pictures_.contains(page))
                return;
            *pictures_[page] = picture;
            update(placeOf(page));
        });
    });
}

void PagePreview::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setPen(palette().mid().color());
    for (int page = 0; page < std::ssize(pages_); ++page) {
        const QRect place = placeOf(page);
        if (!place.intersects(event->rect()))
            continue;
        if (!pictures_.contains(page))
            request(page);
        painter.fillRect(place, pages_[page].paper);
        painter.drawImage(place, *pictures_[page]);
        painter.drawRect(place.adjusted(0, 0, -1, -1));
    }
}

} // namespace raceway
