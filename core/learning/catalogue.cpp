#include "core/learning/catalogue.h"

namespace raceway {
namespace {

constexpr const char* scbm = "scbm-net";
constexpr const char* tf = "tf-transformer";

/// The defaults of Recipe are SCBM-Net's published sizes.
constexpr const char* scbmSettings = "sequence=modes image=cwt recurrent=bigru attention=on";
constexpr const char* scbmCompact = "image-rows=64 image-columns=32 image-width=32 stages=3 deep-blocks=2 "
                                    "attention-window=4 positions=on channels=48 first-kernel=128 stride=8 pool=2 "
                                    "residual=on tokens=32 hidden=48 sketch=512";
constexpr const char* tfSettings = "sequence=raw image=stft backbone=cnn encoder=joint fusion=concatenation tokens=8 "
                                   "dropout=0.1";
constexpr const char* tfCompact = "channels=32 first-kernel=32 stride=4 width=64 heads=4 layers=2";
constexpr const char* tfPaper = "channels=64 first-kernel=2 kernel=1 batch=16 schedule=constant";
constexpr const char* compactTraining =
    "schedule=one-cycle learning-rate=3e-3 steps=1000 patience=0 augment=on stretch=0.02 colour=0.15";

constexpr std::array<ModelKind, 21> catalogue{{
    {scbm, "SCBM-Net", scbm, ""},
    {tf, "TF-Transformer", tf, ""},
    {"vmd-cnn", "CNN on modes", scbm, "image=none recurrent=none attention=off"},
    {"vmd-cnn-bigru", "CNN-BiGRU on modes", scbm, "image=none attention=off"},
    {"vmd-cnn-bigru-attention", "CNN-BiGRU-attention on modes", scbm, "image=none"},
    {"swin", "Swin alone", scbm, "sequence=none"},
    {"scbm-vit", "SCBM-Net with ViT-Base", scbm, "backbone=vit", "patch=8 image-width=96 heads=3 layers=4",
     "patch=16 image-width=768 heads=12 layers=12"},
    {"scbm-vit-small", "SCBM-Net with ViT-Small", scbm, "backbone=vit", "patch=8 image-width=48 heads=3 layers=4",
     "patch=16 image-width=384 heads=6 layers=12"},
    {"tf-time", "TF-Transformer, time only", tf, "image=none"},
    {"tf-frequency", "TF-Transformer, frequency only", tf, "sequence=none"},
    {"tf-late", "TF-Transformer, late fusion", tf, "encoder=branch"},
    {"tf-encodings", "TF-Transformer with encodings", tf, "positions=on modalities=on"},
    {"mlp", "Statistical features, MLP", scbm,
     "sequence=statistics image=none front=dense recurrent=none attention=off", "", "learning-rate=1e-3"},
    {"xgboost", "XGBoost on order features", scbm,
     "learner=trees sequence=orders image=none revolutions=30 schedule=constant learning-rate=0.05 steps=0 epochs=20 "
     "patience=0 augment=off"},
    {"cnn", "CNN", scbm, "sequence=raw image=none recurrent=none attention=off"},
    {"lstm", "LSTM", scbm, "sequence=raw image=none front=patches stride=32 recurrent=lstm attention=off", "",
     "hidden=128"},
    {"cnn-lstm", "CNN-LSTM", scbm, "sequence=raw image=none recurrent=lstm attention=off"},
    {"cnn-bilstm", "CNN-BiLSTM", scbm, "sequence=raw image=none recurrent=bilstm attention=off"},
    {"dilated-cnn", "Multi-scale dilated CNN, self-attention", tf,
     "image=none front=dilated layers=1 tokens=32 kernel=3"},
    {"transformer", "Time-series Transformer", tf, "image=none front=patches stride=32 tokens=64 positions=on"},
    {"resnet18", "ResNet-18", scbm, "sequence=none backbone=resnet", "image-width=16", "image-width=64"},
}};

} // namespace

std::span<const ModelKind> modelCatalogue() {
    return catalogue;
}

const ModelKind& modelKind(const QString& key) {
    QStringList keys;
    for (const ModelKind& kind : catalogue) {
        if (key == kind.key)
            return kind;
        keys << kind.key;
    }
    fail("There is no model \"%1\". The models are: %2.", key, keys.join(", "));
}

Recipe recipeFor(const QString& model, Preset preset) {
    const ModelKind& kind = modelKind(model);
    const bool isTf = std::string_view(kind.family) == tf;
    const bool compact = preset == Preset::Compact;
    Recipe recipe{.model = model, .preset = preset};
    for (const char* layer :
         {isTf ? tfSettings : scbmSettings, compact ? (isTf ? tfCompact : scbmCompact) : (isTf ? tfPaper : ""),
          compact ? compactTraining : "", kind.settings, compact ? kind.compactSettings : kind.paperSettings})
        applySettings(recipe, layer);
    return recipe;
}

QString titleOf(const Recipe& recipe) {
    return phrase("%1 (%2)", phrase(modelKind(recipe.model).title), QString(nameOf(presetNames, recipe.preset).key));
}

} // namespace raceway
