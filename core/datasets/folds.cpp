#include "core/datasets/folds.h"

#include <map>
#include <set>

namespace raceway {
namespace {

const QString& unitOf(const Source& source, SplitKind kind) {
    return kind == SplitKind::Group ? source.group : kind == SplitKind::Condition ? source.condition : source.file;
}

/// Each class's units in their order of appearance, which does not depend on where the files lie.
std::vector<std::vector<QString>> unitsByClass(const Dataset& dataset, const std::vector<Index>& sources,
                                               SplitKind kind) {
    std::vector<std::vector<QString>> units(dataset.labels.size());
    std::set<std::pair<Index, QString>> seen;
    for (const Index i : sources) {
        const Source& source = dataset.sources[i];
        if (seen.emplace(source.label, unitOf(source, kind)).second)
            units[source.label].push_back(unitOf(source, kind));
    }
    return units;
}

} // namespace

Index fewestUnits(const Dataset& dataset, const std::vector<Index>& sources, SplitKind kind) {
    if (std::ranges::any_of(sources, [&](Index i) { return unitOf(dataset.sources[i], kind).isEmpty(); }))
        return 0;
    const auto units = unitsByClass(dataset, sources, kind);
    return std::ssize(*std::ranges::min_element(units, {}, &std::vector<QString>::size));
}

std::pair<std::vector<Index>, std::vector<Index>> holdOut(const Dataset& dataset, const std::vector<Index>& sources,
                                                          SplitKind kind, Index fold, Index folds, Random& random) {
    auto classes = unitsByClass(dataset, sources, kind);
    // A unit can serve several classes, so the class with the least choice is dealt first.
    std::ranges::stable_sort(classes, {}, &std::vector<QString>::size);
    std::map<QString, Index> foldOf;
    for (auto& units : classes) {
        random.shuffle(units);
        std::vector<Index> dealt(folds);
        for (const QString& unit : units) {
            if (foldOf.contains(unit))
                ++dealt[foldOf[unit]];
        }
        for (const QString& unit : units) {
            if (!foldOf.contains(unit))
                ++dealt[foldOf[unit] = std::ranges::min_element(dealt) - dealt.begin()];
        }
    }
    std::pair<std::vector<Index>, std::vector<Index>> sides;
    for (const Index i : sources)
        (foldOf[unitOf(dataset.sources[i], kind)] == fold ? sides.second : sides.first).push_back(i);
    return sides;
}

} // namespace raceway
