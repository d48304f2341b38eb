#include "app/gui/jobs_bar.h"

#include <QTimer>

namespace raceway {

JobsBar::JobsBar(JobRunner& jobs) : jobs_(jobs) {
    QBoxLayout* layout = row({nullptr}, this);
    more_->setWordWrap(false);
    for (Slot& slot : slots_) {
        QPushButton* cancel = button(phrase("Cancel"), "cancelJob", "quiet");
        slot = {nullptr, plainLabel("muted"), new QProgressBar, 0};
        slot.title->setWordWrap(false);
        slot.progress->setTextVisible(false);
        slot.progress->setFixedWidth(110);
        layout->addWidget(slot.widget = holding(row({slot.title, slot.progress, cancel})));
        connect(cancel, &QPushButton::clicked, this, [this, &slot] { jobs_.cancelForUser(slot.job); });
    }
    layout->addWidget(more_);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &JobsBar::refresh);
    timer->start(120);
    refresh();
}

void JobsBar::refresh() {
    constexpr double noticeableSeconds = 0.2;
    std::size_t count = 0;
    for (const auto& [number, job] : jobs_.running()) {
        if (job.ticket.title.isEmpty() || job.age.seconds() < noticeableSeconds || count++ >= slots_.size())
            continue;
        Slot& slot = slots_.at(count - 1);
        slot.job = number;
        slot.title->setText(fontMetrics().elidedText(job.ticket.title, Qt::ElideMiddle, 220));
        slot.progress->setValue(int(100 * job.fraction));
    }
    for (std::size_t i = 0; i < slots_.size(); ++i)
        slots_.at(i).widget->setVisible(i < count);
    showText(more_, count > slots_.size() ? phrase("and %1 more", count - slots_.size()) : QString());
}

} // namespace raceway
