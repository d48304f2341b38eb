#include "app/cli/printing.h"
#include "core/diagnosis/catalogue.h"

namespace raceway::cli {
namespace {

Answer listBearings(const Arguments& arguments) {
    if (arguments.has("import")) {
        const std::vector<Bearing> added = readCatalogue(arguments.text("import"));
        addToCatalogue(added);
        warn(phrase("Added %1 bearings to %2", added.size(), userCataloguePath()));
    }
    const std::vector<Bearing> found = searchCatalogue(arguments.operands().join(' '));
    QJsonArray bearings;
    for (const auto& [name, orders, estimated, source] : found)
        bearings.append(QJsonObject{{"name", name},
                                    {"bpfo", orders.bpfo},
                                    {"bpfi", orders.bpfi},
                                    {"bsf", orders.bsf},
                                    {"ftf", orders.ftf},
                                    {"source", source}});
    return {{{"bearings", bearings}}, aligned(bearingRows(found), true)};
}

} // namespace

Command bearingsCommand() {
    return {"bearings", "[WORD...]", phrase("Search the bearing catalogue, or add to it."),
            Options{{"import", phrase("Add the bearings in this CSV file to your catalogue."), "FILE"}}, listBearings};
}

} // namespace raceway::cli
