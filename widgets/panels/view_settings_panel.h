#pragma once

#include "widgets/panels/analyse_view.h"

namespace raceway {

/// The settings of whichever view is selected.
class ViewSettingsPanel : public QWidget {
    Q_OBJECT

public:
    ViewSettingsPanel();

    const ViewSettings& settings() const { return settings_; }
    void showFor(View view);
    /// Takes settings from outside, without a signal.
    void setSettings(const ViewSettings& settings);
    /// The titles and keys of what can be overlaid.
    void setOverlays(const Facts& choices);
    /// Takes a band from outside, without a signal. `inUse` is what the fields show.
    void setBand(std::optional<Band> chosen, Band inUse);

signals:
    void changed();

private:
    QFormLayout* addPage();
    template <typename Number>
    void addNumber(QFormLayout* page, const QString& title, NumberField* field, Number& setting,
                   const QString& explanation);
    template <typename Enum>
    void addChoice(QFormLayout* page, const QString& title, QComboBox* box, Enum& setting, const QString& explanation);
    void addLengths(QFormLayout* page, const QString& title, const char* name, std::initializer_list<Index> lengths,
                    Index& setting, const QString& explanation);
    void addWords(QFormLayout* page, const QString& title, QComboBox* box, QString& setting,
                  const QString& explanation);
    void addSpectrumPage();
    void addEnvelopePage();
    void addScalogramPage();
    void addRange(QFormLayout* page);

    ViewSettings settings_;
    std::vector<std::function<void()>> refreshers_; ///< Each makes one control show its setting.
    QWidget* shared_ = new QWidget;
    QComboBox* overlay_ = comboBox("overlay");
    QLabel* title_ = plainLabel("section");
    std::vector<QWidget*> pages_;
    NumberField* low_ = new NumberField("bandLow", 0, 1e10);
    NumberField* high_ = new NumberField("bandHigh", 0, 1e10);
};

} // namespace raceway
