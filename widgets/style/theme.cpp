#include "widgets/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>

#include <set>

namespace raceway::theme {

namespace {

struct Shade {
    const char* name; ///< As resources/style.qss writes it, after an @.
    QRgb light;
    QRgb dark;
    QColor* colour = nullptr;
};

const std::array<Shade, 21> shades{{{"ink", 0x1d2633, 0xe6eaf0, &ink},
                                    {"muted", 0x5b6778, 0x9ca8b8, &muted},
                                    {"rule", 0xc4ccd7, 0x465162, &rule},
                                    {"grid", 0xeceff3, 0x2a323e, &grid},
                                    {"paper", 0xffffff, 0x1e242e, &paper},
                                    {"panel", 0xf4f6f9, 0x151a22, &panel},
                                    {"accent", 0x1f5fbf, 0x74aaf5, &accent},
                                    {"trace", 0x2c4f7c, 0x8fb4e3, &trace},
                                    {"highlight", 0xe69f00, 0xf0b429, &highlight},
                                    {"cursor", 0x8a2b8f, 0xe09ae6, &cursor},
                                    {"edge", 0xdde2e9, 0x313a48},
                                    {"pressed", 0x184c99, 0x9cc3fa},
                                    {"tint", 0xeaf1fc, 0x24334a},
                                    {"selected", 0xd9e6fa, 0x2c4263},
                                    {"notice", 0xb5ccf0, 0x3d5a86},
                                    {"warm", 0xfdf0e8, 0x3a2a20},
                                    {"alert", 0xe9b08a, 0x8a5630},
                                    {"problem", 0xa84400, 0xf5a56b},
                                    {"idle", 0xeef1f5, 0x222933},
                                    {"faint", 0x98a2b0, 0x667284},
                                    {"invalid", 0xd55e00, 0xf08a3c}}};

Look look;

void setLook(Look wanted) {
    look = wanted;
    for (const Shade& shade : shades) {
        if (shade.colour)
            *shade.colour = look.dark ? shade.dark : shade.light;
    }
    series = {faultColour(Fault::Inner), highlight, faultColour(Fault::Ball), faultColour(Fault::Cage),
              faultColour(Fault::Outer), muted};
}

[[maybe_unused]] const bool startsLight = (setLook({}), true);

QString styleSheet() {
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = file.readAll();
    for (const Shade& shade : shades)
        sheet.replace('@' + QString(shade.name), QColor(look.dark ? shade.dark : shade.light).name());
    for (int pixels = 10; pixels <= 30; ++pixels)
        sheet.replace(QString("@text%1").arg(pixels), QString("%1px").arg(font(pixels).pixelSize()));
    return sheet;
}

} // namespace

Look current() {
    return look;
}

PrintLook::PrintLook() {
    setLook({});
}

PrintLook::~PrintLook() {
    setLook(before_);
}

QColor faultColour(Fault fault) {
    constexpr std::array<QRgb, 5> light{0x6b7686, 0xd55e00, 0x0072b2, 0x009e73, 0xcc79a7};
    constexpr std::array<QRgb, 5> dark{0x8e9aab, 0xf5843a, 0x56b4e9, 0x2cc79c, 0xe394c0};
    return (look.dark ? dark : light).at(std::size_t(fault));
}

std::vector<QColor> classColours(const QStringList& labels) {
    constexpr std::array<QRgb, 10> palette{0x6b7686, 0x009e73, 0x999933, 0x117733, 0x0072b2,
                                           0x56b4e9, 0x332288, 0xd55e00, 0xe69f00, 0xaa4499};
    std::vector<QColor> colours;
    std::set<Fault> faults;
    for (const QString& label : labels) {
        for (const auto& fault : faultNames) {
            const bool healthy = fault.value == Fault::None && label.compare("normal", Qt::CaseInsensitive) == 0;
            if ((healthy || label.compare(fault.key, Qt::CaseInsensitive) == 0 || label == fault.title) &&
                faults.insert(fault.value).second)
                colours.push_back(faultColour(fault.value));
        }
    }
    if (std::ssize(colours) == labels.size())
        return colours;
    colours.clear();
    // Few classes take every third colour, which are the furthest apart.
    const std::size_t stride = labels.size() <= 6 ? 3 : 1;
    for (std::size_t i = 0; i < std::size_t(labels.size()); ++i)
        colours.push_back(QColor(palette.at((i * stride + (stride - 1) / 2) % palette.size()))
                              .darker(100 + 45 * int(i / palette.size() % 3))
                              .lighter(look.dark ? 140 : 100));
    return colours;
}

QColor heat(double level) {
    constexpr std::array<QRgb, 10> stops{0x440154, 0x482878, 0x3e4989, 0x31688e, 0x26828e,
                                         0x1f9e89, 0x35b779, 0x6ece58, 0xb5de2b, 0xfde725};
    const double place = std::clamp(level, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(std::size_t(place), stops.size() - 2);
    const auto mix = [&](int (*part)(QRgb)) {
        return qRound(std::lerp(part(stops[below]), part(stops[below + 1]), place - double(below)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QColor translucent(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QFont font(int pixels, QFont::Weight weight) {
    QFont font(QStringList{"Inter", "DejaVu Sans", "WenQuanYi Micro Hei"});
    font.setPixelSize(qRound(pixels * look.textScale));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Ligatures would make text in a PDF impossible to search.
    font.setStyleStrategy(QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

void apply(Look wanted) {
    setLook(wanted);
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QPalette palette(panel, panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, translucent(muted, 150));
    }
    palette.setColor(QPalette::Base, paper);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::HighlightedText, paper);
    palette.setColor(QPalette::PlaceholderText, translucent(muted, 160));
    QApplication::setPalette(palette);
    QApplication::setFont(font(13));
    QApplication::setWindowIcon(QIcon(":/icons/raceway.svg"));
    qApp->setStyleSheet(styleSheet());
}

} // namespace raceway::theme
