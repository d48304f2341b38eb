#pragma once

#include "core/io/open_recording.h"
#include "widgets/panels/bearing_field.h"
#include "widgets/panels/plant_fields.h"

namespace raceway {

/// What to assume of many recordings, over what their files say and under what a manifest says.
class BatchPanel : public QWidget {
    Q_OBJECT

public:
    /// `prefix` starts the names of the controls.
    BatchPanel(const QString& prefix, bool withBaseline);

    Overrides overrides() const;
    /// Recordings to learn alarms from; 0 for the default.
    Index baseline() const { return Index(baseline_->value().value_or(0)); }
    /// Without a signal.
    void setChoices(const Overrides& overrides, Index baseline);

    QPushButton* const chooseFolder = button(phrase("Folder…"), "folder");
    QPushButton* const chooseFiles = button(phrase("Files or manifest…"), "files");

signals:
    void changed();

private:
    QLineEdit* channel_ = named(new QLineEdit, "channel");
    QLineEdit* unit_ = named(new QLineEdit, "unit");
    NumberField* rate_ = new NumberField("rate", 1e-3, 1e10, phrase("from the files"));
    NumberField* rpm_ = new NumberField("rpm", 1e-3, 1e7, phrase("from the files"));
    BearingField* bearing_ = new BearingField("bearing", phrase("From the files"));
    NumberField* baseline_ = new NumberField("baseline", 4, 1e6, phrase("first quarter"), true);
    PlantFields* plant_;
};

} // namespace raceway
