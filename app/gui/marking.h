#pragma once

#include "widgets/panels/analyse_view.h"

namespace raceway {

/// Puts the cursors and notes of one channel on the plots, and reports what the user does to them.
class Marking : public QObject {
    Q_OBJECT

public:
    using AllMarks = QMap<QString, Marks>;

    explicit Marking(AnalyseView& view);

    /// Without a signal.
    void setMarks(const AllMarks& marks);
    /// Also picks up that kind of cursor.
    void place(SignalPlot& plot, const Cursor& cursor);

signals:
    /// `notesChanged` is false when only a cursor moved.
    void edited(const raceway::Marking::AllMarks& marks, bool notesChanged);
    void speedChosen(double rpm);

private:
    std::array<SignalPlot*, 4> plots() const {
        return {view_.waveform, view_.spectrum, view_.envelope, view_.cepstrum};
    }
    /// The cursor that was placed last, while its plot is on view.
    std::optional<Cursor> activeCursor() const;
    /// The frequency that it measures, if it measures one.
    std::optional<double> cursorHz() const;
    void takeTool(int index);
    void editNote();
    void show();

    AnalyseView& view_;
    AllMarks marks_;
    SignalPlot* active_ = nullptr;
};

} // namespace raceway
