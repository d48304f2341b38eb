#pragma once

#include "widgets/style/figure.h"

#include <QCache>
#include <QThreadPool>
#include <QWidget>

namespace raceway {

/// Pages one below the other. Those on view are rasterised on a worker, and are blank until then.
class PagePreview : public QWidget {
public:
    const std::vector<Drawing>& pages() const { return pages_; }
    void setPages(std::vector<Drawing> pages);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect placeOf(int page) const;
    void request(int page);

    std::vector<Drawing> pages_;
    int edition_ = 0;
    QCache<int, QImage> pictures_{6};
    QThreadPool workers_;
};

} // namespace raceway
