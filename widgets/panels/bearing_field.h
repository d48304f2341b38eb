#pragma once

#include "core/diagnosis/bearing.h"
#include "widgets/panels/controls.h"

#include <QDialog>
#include <QTabWidget>

namespace raceway {

/// Searches the catalogue, imports into it, or takes a bearing by its geometry, its orders or its number of elements.
class BearingDialog : public QDialog {
    Q_OBJECT

public:
    explicit BearingDialog(QWidget* parent);

signals:
    void chosen(const raceway::BearingChoice& bearing);

private:
    enum Page { Catalogue, ByGeometry, ByOrders, ByElements };

    QWidget* makeCataloguePage();
    void addNumbersPage(const QString& title, const QString& help,
                        const QList<std::pair<QString, NumberField*>>& fields);
    void search();
    void importFile();
    BearingChoice choice() const;
    void use();
    /// Runs `work`, showing any Error in the dialog.
    void attempt(const std::function<void()>& work);

    QTabWidget* pages_ = named(new QTabWidget, "bearingPages");
    QLineEdit* query_ = named(new QLineEdit, "bearingSearch");
    TextTable* table_ = named(new TextTable, "bearingTable");
    QLineEdit* saveAs_ = named(new QLineEdit, "bearingName");
    QLabel* problem_ = named(plainLabel("problem"), "bearingProblem");
};

/// A list of some bearings, whose last entry opens the dialog.
class BearingField : public QComboBox {
    Q_OBJECT

public:
    /// `unknown` is the title of the first entry, which stands for no bearing.
    BearingField(const char* name, const QString& unknown);

    const BearingChoice& bearing() const { return bearing_; }
    void setBearing(const BearingChoice& bearing);

signals:
    /// The user chose another.
    void edited();

private:
    BearingChoice bearing_;
    QString unknown_;
};

} // namespace raceway
