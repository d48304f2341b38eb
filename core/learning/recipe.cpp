#include "core/learning/recipe.h"

namespace raceway {
namespace {

struct Range {
    double low;
    double high;
};

/// Calls `visit(key, field, allowed)` for each setting. The words of an enumeration are in its order.
void forEachSetting(auto& recipe, const auto& visit) {
    const char* const onOff = "off on";
    auto& input = recipe.input;
    visit("sequence", input.sequence, "none modes raw statistics orders");
    visit("image", input.image, "none cwt stft");
    visit("samples", input.window, Range{0, 1 << 18});
    visit("revolutions", input.revolutions, Range{0.1, 1000});
    visit("modes", input.vmd.modes, Range{1, mostModes});
    visit("alpha", input.vmd.alpha, Range{1, 1e9});
    visit("tolerance", input.vmd.tolerance, Range{0, 1});
    visit("residual", input.residual, onOff);
    visit("stretch", input.stretch, Range{0, 0.2});
    visit("colour", input.colour, Range{0, 1});
    visit("wavelet", input.wavelet, nullptr);
    visit("image-rows", input.imageRows, Range{16, 512});
    visit("image-columns", input.imageColumns, Range{8, 512});
    visit("stft-length", input.stftLength, Range{16, 4096});

    auto& network = recipe.network;
    visit("learner", network.learner, "network trees");
    visit("front", network.front, "convolutions dilated patches dense");
    visit("channels", network.channels, Range{4, 512});
    visit("first-kernel", network.firstKernel, Range{1, 512});
    visit("kernel", network.kernel, Range{1, 31});
    visit("stride", network.stride, Range{1, 64});
    visit("pool", network.pool, Range{1, 8});
    visit("tokens", network.tokens, Range{1, 1024});
    visit("recurrent", network.recurrent, "none bigru lstm bilstm");
    visit("hidden", network.hidden, Range{4, 1024});
    visit("attention", network.attention, onOff);
    visit("backbone", network.backbone, "swin vit resnet cnn");
    visit("image-width", network.imageWidth, Range{8, 1024});
    visit("patch", network.patch, Range{2, 32});
    visit("attention-window", network.attentionWindow, Range{2, 16});
    visit("stages", network.stages, Range{1, 4});
    visit("deep-blocks", network.deepBlocks, Range{1, 18});
    visit("encoder", network.encoder, "none branch joint");
    visit("width", network.width, Range{8, 1024});
    visit("heads", network.heads, Range{1, 32});
    visit("layers", network.layers, Range{1, 24});
    visit("positions", network.positions, onOff);
    visit("modalities", network.modalities, onOff);
    visit("fusion", network.fusion, "mcb concatenation decision weighted cross-attention");
    visit("sketch", network.sketch, Range{16, 16384});
    visit("dropout", network.dropout, Range{0, 0.9});
    visit("weight-decay", network.weightDecay, Range{0, 1});

    auto& schedule = recipe.schedule;
    visit("schedule", schedule.rate, "constant step one-cycle");
    visit("learning-rate", schedule.learningRate, Range{1e-8, 1e12});
    visit("batch", schedule.batch, Range{2, 4096});
    visit("epochs", schedule.epochs, Range{1, 10000});
    visit("steps", schedule.steps, Range{0, 1e7});
    visit("patience", schedule.patience, Range{0, 10000});
    visit("augment", schedule.augment, onOff);
}

template <typename Number>
void parse(const QString& key, const QString& text, Number& field, Range range) {
    bool isNumber = false;
    const double value = std::integral<Number> ? double(text.toLongLong(&isNumber)) : text.toDouble(&isNumber);
    const bool valid = isNumber && value >= range.low && value <= range.high;
    if (!valid)
        fail("%1 takes a %2 from %3 to %4, not \"%5\".", key,
             std::integral<Number> ? phrase("whole number") : phrase("number"), range.low, range.high, text);
    field = Number(value);
}

template <typename Choice>
void parse(const QString& key, const QString& text, Choice& field, const char* words) {
    const QStringList choices = QString(words).split(' ');
    if (!choices.contains(text))
        fail("%1 takes one of %2, not \"%3\".", key, choices.join(", "), text);
    field = Choice(choices.indexOf(text));
}

void parse(const QString&, const QString& text, Wavelet& field, std::nullptr_t) {
    field = Wavelet::parse(text);
}

QString spell(auto value, Range) {
    return number(double(value), 15);
}

QString spell(auto value, const char* words) {
    return QString(words).section(' ', int(value), int(value));
}

QString spell(Wavelet wavelet, std::nullptr_t) {
    return wavelet.name();
}

} // namespace

void applySetting(Recipe& recipe, const QString& key, const QString& value) {
    bool known = false;
    forEachSetting(recipe, [&](const char* name, auto& field, auto allowed) {
        if (key == name)
            parse(key, value, field, allowed);
        known = known || key == name;
    });
    if (!known)
        fail("There is no setting \"%1\". The settings are: %2.", key, settingsOf(recipe).keys().join(", "));
}

void applySettings(Recipe& recipe, const QString& pairs) {
    for (const QString& pair : pairs.split(' ', Qt::SkipEmptyParts)) {
        applySetting(recipe, pair.section('=', 0, 0), pair.section('=', 1));
        if (pair.startsWith("epochs="))
            recipe.schedule.steps = 0;
    }
}

QMap<QString, QString> settingsOf(const Recipe& recipe) {
    QMap<QString, QString> settings;
    forEachSetting(recipe,
                   [&](const char* name, const auto& field, auto allowed) { settings[name] = spell(field, allowed); });
    return settings;
}

void checkRecipe(const Recipe& recipe) {
    const NetworkSpec& network = recipe.network;
    const bool hasImage = recipe.input.image != ImageInput::None;
    if (recipe.input.sequence == SequenceInput::None && !hasImage)
        fail("The model has no input: both sequence and image are none.");
    const bool usesVit = hasImage && network.backbone == NetworkSpec::Backbone::Vit;
    if ((network.encoder != NetworkSpec::Encoder::None && network.width % network.heads != 0) ||
        (usesVit && network.imageWidth % network.heads != 0))
        fail("The width (%1) must be a multiple of the heads (%2).", usesVit ? network.imageWidth : network.width,
             network.heads);
}

} // namespace raceway
