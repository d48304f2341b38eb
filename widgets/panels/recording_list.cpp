#include "widgets/panels/recording_list.h"

#include "widgets/style/theme.h"

#include <QHeaderView>
#include <QTextDocument>

namespace raceway {

RecordingList::RecordingList() {
    setObjectName("recordings");
    setAccessibleName(phrase("Recordings"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(14);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            emit chosen(indexOfTopLevelItem(item->parent() ? item->parent() : item),
                        item->parent() ? item->parent()->indexOfChild(item) : -1);
    });
}

void RecordingList::showRecordings(const std::vector<Recording>& recordings, Index current, Index channel) {
    const QSignalBlocker quiet(this);
    clear();
    for (const Recording& recording : recordings) {
        auto* parent = new QTreeWidgetItem(this, {recording.name});
        parent->setFirstColumnSpanned(true);
        parent->setFont(0, theme::font(13, QFont::DemiBold));
        parent->setToolTip(0, Qt::convertFromPlainText(recording.path.isEmpty() ? recording.name : recording.path));
        for (const Channel& one : recording.channels) {
            const QString length = !recording.unreadable.isEmpty() ? phrase("missing")
                                   : one.rateHz
                                       ? phrase("%1 s", number(double(one.samples.size()) / one.rateHz->value, 3))
                                       : phrase("rate?");
            auto* item = new QTreeWidgetItem(parent, {one.name, length});
            item->setToolTip(0, Qt::convertFromPlainText(phrase("%1: %2 samples", one.name, one.samples.size())));
            // A grey that reads on both themes.
            const QColor grey(0x7b, 0x87, 0x98);
            item->setForeground(0, one.incidental ? grey : QBrush());
            item->setForeground(1, grey);
            item->setFont(1, theme::font(12));
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        parent->setExpanded(true);
    }
    if (QTreeWidgetItem* parent = topLevelItem(int(current)))
        setCurrentItem(parent->child(int(channel)));
}

} // namespace raceway
