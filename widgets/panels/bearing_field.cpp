#include "widgets/panels/bearing_field.h"

#include "core/diagnosis/catalogue.h"
#include "core/project/captions.h"

#include <QFileDialog>

namespace raceway {

BearingDialog::BearingDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(phrase("Choose a bearing"));
    resize(720, 460);
    pages_->setDocumentMode(true);
    pages_->addTab(makeCataloguePage(), phrase("Catalogue"));
    addNumbersPage(phrase("Geometry"), phrase("Count one row of elements. Give both diameters in one unit."),
                   {{phrase("Elements"), new NumberField("geometryElements", 3, 500, {}, true)},
                    {phrase("Element diameter"), new NumberField("elementDiameter", 1e-6, 1e6)},
                    {phrase("Pitch diameter"), new NumberField("pitchDiameter", 1e-6, 1e6)},
                    {phrase("Contact angle (°)"), new NumberField("contactAngle", 0, 90, "0")}});
    QList<std::pair<QString, NumberField*>> orders;
    for (const char* name : {"BPFO", "BPFI", "BSF", "FTF"})
        orders.append({name, new NumberField(name, 1e-3, 1e4)});
    addNumbersPage(phrase("Orders"),
                   phrase("Multiples of shaft speed. BSF is the single spin, which some makers list doubled."), orders);
    addNumbersPage(phrase("Estimate"),
                   phrase("The orders are estimated to a few percent, so evidence is never called strong."),
                   {{phrase("Elements"), new NumberField("estimateElements", 3, 500, {}, true)}});

    saveAs_->setPlaceholderText(phrase("A name, to keep it in your catalogue"));
    saveAs_->hide();
    connect(pages_, &QTabWidget::currentChanged, this,
            [this](int page) { saveAs_->setVisible(page == ByGeometry || page == ByOrders); });
    QPushButton* cancel = button(phrase("Cancel"), "cancelBearing");
    QPushButton* accept = button(phrase("Use this bearing"), "useBearing", "primary");
    accept->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(accept, &QPushButton::clicked, this, &BearingDialog::use);
    connect(table_, &QTableWidget::cellDoubleClicked, this, &BearingDialog::use);
    column({pages_, saveAs_, problem_, holding(row({nullptr, cancel, accept}))}, this)
        ->setContentsMargins(14, 8, 14, 14);
    search();
}

QWidget* BearingDialog::makeCataloguePage() {
    query_->setPlaceholderText(phrase("Search by designation or source"));
    QPushButton* import = button(phrase("Import CSV…"), "importBearings");
    connect(query_, &QLineEdit::textChanged, this, &BearingDialog::search);
    connect(import, &QPushButton::clicked, this, &BearingDialog::importFile);
    QBoxLayout* page = column(
        {holding(row({query_, import})), table_,
         plainLabel("muted",
                    phrase("Bearings of one designation differ between makers. Check the number of elements."))});
    page->setContentsMargins(0, 8, 0, 0);
    return holding(page);
}

void BearingDialog::addNumbersPage(const QString& title, const QString& help,
                                   const QList<std::pair<QString, NumberField*>>& fields) {
    QFormLayout* page = form();
    page->setContentsMargins(0, 8, 0, 0);
    page->addRow(plainLabel("muted", help));
    for (const auto& [name, field] : fields)
        addField(page, name, field);
    pages_->addTab(holding(page), title);
}

void BearingDialog::attempt(const std::function<void()>& work) {
    try {
        showText(problem_, {});
        work();
    } catch (const Error& error) {
        showText(problem_, describe(error));
    }
}

void BearingDialog::search() {
    attempt([this] {
        constexpr qsizetype mostShown = 300;
        table_->setSortableRows(bearingRows(searchCatalogue(query_->text())).mid(0, 1 + mostShown), -1, {});
        table_->selectRow(0);
    });
}

void BearingDialog::importFile() {
    const QString path =
        QFileDialog::getOpenFileName(this, phrase("Import bearings"), {}, phrase("CSV table (*.csv *.txt *.tsv)"));
    attempt([&] {
        if (!path.isEmpty())
            addToCatalogue(readCatalogue(path));
        search();
    });
}

BearingChoice BearingDialog::choice() const {
    if (pages_->currentIndex() == Catalogue) {
        if (table_->currentRow() < 0)
            fail("No bearing matches. Give its geometry, its orders or its number of elements instead.");
        return {table_->item(table_->currentRow(), 0)->text()};
    }
    QStringList numbers;
    for (NumberField* field : pages_->currentWidget()->findChildren<NumberField*>()) {
        if (!field->commit())
            fail("%1 is missing or out of range.", field->accessibleName());
        numbers << number(field->value().value_or(0), 8);
    }
    return {QString(std::array{"", "Geometry %1", "Orders %1", "%1 elements"}.at(pages_->currentIndex()))
                .arg(numbers.join(", "))};
}

void BearingDialog::use() {
    attempt([this] {
        BearingChoice picked = choice();
        const Bearing bearing = bearingOf(picked).value();
        if (const QString name = saveAs_->text().simplified(); !saveAs_->isHidden() && !name.isEmpty()) {
            addToCatalogue({{name, bearing.orders, false, bearing.name}});
            picked.name = name;
        }
        emit chosen(picked);
        accept();
    });
}

BearingField::BearingField(const char* name, const QString& unknown) : unknown_(unknown) {
    setObjectName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    view()->setMinimumWidth(190);
    setBearing({});
    connect(this, &QComboBox::activated, this, [this](int index) {
        const auto take = [this](const BearingChoice& bearing) {
            setBearing(bearing);
            emit edited();
        };
        if (index + 1 < count())
            return take(index == 0                         ? BearingChoice()
                        : itemText(index) == bearing_.name ? bearing_
                                                           : BearingChoice{itemText(index)});
        setBearing(bearing_);
        auto* dialog = new BearingDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &BearingDialog::chosen, this, take);
        dialog->open();
    });
}

void BearingField::setBearing(const BearingChoice& bearing) {
    bearing_ = bearing;
    QStringList names{unknown_};
    try {
        std::ranges::transform(bearingCatalogue(), std::back_inserter(names), &Bearing::name);
    } catch (const Error& error) {
        setToolTip(Qt::convertFromPlainText(describe(error)));
    }
    constexpr qsizetype mostListed = 20;
    names = names.mid(0, mostListed);
    if (!bearing_.name.isEmpty() && !names.contains(bearing_.name))
        names.insert(1, bearing_.name);
    clear();
    addItems(names << phrase("Search or describe…"));
    setCurrentIndex(std::max(0, findText(bearing_.name)));
}

} // namespace raceway
