#include "app/gui/marking.h"

#include <QInputDialog>

namespace raceway {

Marking::Marking(AnalyseView& view) : view_(view) {
    for (SignalPlot* plot : plots())
        connect(plot, &SignalPlot::cursorPlaced, this, [this, plot](const Cursor& cursor) { place(*plot, cursor); });
    connect(view.tool, &QComboBox::currentIndexChanged, this, &Marking::takeTool);
    connect(view.tabs, &QTabBar::currentChanged, this, &Marking::show);
    connect(view.pinNote, &QPushButton::clicked, this, &Marking::editNote);
    connect(view.setSpeed, &QPushButton::clicked, this, [this] { emit speedChosen(60 * cursorHz().value()); });
    connect(&view, &AnalyseView::peakChosen, this, [this](double hz) {
        SignalPlot& plot = view_.plot();
        place(plot, {plot.tool.value_or(Cursor::Kind::Single), hz});
        if (Pane& pane = *plot.markedPane(); !pane.x()->range().contains(hz))
            pane.show(pane.x()->range() + (hz - pane.x()->range().center()));
    });
    show();
}

void Marking::setMarks(const AllMarks& marks) {
    marks_ = marks;
    show();
}

void Marking::place(SignalPlot& plot, const Cursor& cursor) {
    view_.tool->setCurrentIndex(1 + int(cursor.kind));
    active_ = &plot;
    marks_[plot.objectName()].cursor = cursor;
    show();
    emit edited(marks_, false);
}

void Marking::takeTool(int index) {
    for (SignalPlot* plot : plots())
        plot->tool = index > 0 ? std::optional(Cursor::Kind(index - 1)) : std::nullopt;
    if (index > 0)
        return;
    for (Marks& marks : marks_)
        marks.cursor.reset();
    show();
    emit edited(marks_, false);
}

std::optional<Cursor> Marking::activeCursor() const {
    return active_ == view_.waveform || active_ == &view_.plot() ? marks_.value(active_->objectName()).cursor
                                                                 : std::nullopt;
}

std::optional<double> Marking::cursorHz() const {
    const auto cursor = activeCursor();
    if (!cursor || (active_ == view_.waveform && !cursor->second))
        return std::nullopt;
    const double distance = std::abs(cursor->at - cursor->second.value_or(0));
    return distance > 0 ? std::optional(active_->markedPane()->isTime ? 1 / distance : distance) : std::nullopt;
}

void Marking::editNote() {
    const double at = activeCursor().value().at;
    const QString key = active_->objectName();
    std::vector<Note> notes = marks_[key].notes;
    const auto old = std::ranges::find(notes, at, &Note::at);
    bool accepted = false;
    const QString text =
        QInputDialog::getText(&view_, phrase("Note"), phrase("The note at the cursor. Empty it to remove it."),
                              QLineEdit::Normal, old == notes.end() ? QString() : old->text, &accepted)
            .trimmed();
    if (!accepted)
        return;
    std::erase_if(notes, [&](const Note& note) { return note.at == at; });
    if (!text.isEmpty())
        notes.push_back({at, text});
    marks_[key].notes = notes;
    show();
    emit edited(marks_, true);
}

void Marking::show() {
    for (SignalPlot* plot : plots())
        plot->setMarks(marks_.value(plot->objectName()));
    view_.pinNote->setEnabled(activeCursor().has_value());
    view_.setSpeed->setEnabled(cursorHz().has_value());
}

} // namespace raceway
