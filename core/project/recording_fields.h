#pragma once

// What a project keeps of a recording: all but its samples.

#include "core/io/open_recording.h"
#include "core/project/json_fields.h"

namespace raceway {

constexpr Limits positive{1e-12, 1e12};
constexpr Limits notNegative{0, 1e15};

void fields(auto& visit, Span& span) {
    visit("first", span.first, notNegative);
    visit("count", span.count, notNegative);
}

void fields(auto& visit, Band& band) {
    visit("low_hz", band.lowHz, notNegative);
    visit("high_hz", band.highHz, notNegative);
}

void fields(auto& visit, Sourced& figure) {
    figure.value = figure.value > 0 ? figure.value : 1;
    visit("value", figure.value, positive);
    visit("source", figure.source);
}

void fields(auto& visit, FaultOrders& orders) {
    visit("bpfo", orders.bpfo, positive);
    visit("bpfi", orders.bpfi, positive);
    visit("bsf", orders.bsf, positive);
    visit("ftf", orders.ftf, positive);
}

void fields(auto& visit, BearingChoice& bearing) {
    visit("name", bearing.name);
    visit("orders", bearing.orders);
}

void fields(auto& visit, KnownLine& line) {
    visit("name", line.name);
    visit("value", line.value, positive);
    visit("is_order", line.isOrder);
}

void fields(auto& visit, Machine& machine) {
    visit("other_bearings", machine.otherBearings);
    visit("lines", machine.lines);
    visit("iso_group", machine.group, isoGroupNames);
    visit("support", machine.support, supportNames);
}

void fields(auto& visit, std::pair<Index, ColumnRole>& role) {
    visit("column", role.first);
    visit("role", role.second, roleNames);
}

void fields(auto& visit, ImportChoices& choices) {
    visit("separator", choices.separator, separatorNames);
    visit("decimal", choices.decimal, decimalNames);
    visit("time_unit", choices.timeUnit, timeUnitNames);
    std::vector<std::pair<Index, ColumnRole>> roles(choices.roles.begin(), choices.roles.end());
    visit("roles", roles);
    choices.roles = {roles.begin(), roles.end()};
}

void fields(auto& visit, Overrides& overrides) {
    visit("channel", overrides.channel);
    visit("rate_hz", overrides.rateHz, positive);
    visit("rpm", overrides.rpm, positive);
    visit("unit", overrides.unit);
    visit("bearing", overrides.bearing);
    visit("machine", overrides.machine);
    visit("import", overrides.import);
}

void fields(auto& visit, Derivation& derivation) {
    Processing& processing = derivation.processing;
    visit("channel", derivation.channel, notNegative);
    visit("sensitivity", processing.sensitivity, notNegative);
    visit("sensed_unit", processing.sensedUnit);
    visit("unit", processing.unit);
    visit("filter", processing.filter.kind, filterNames);
    visit("corners", processing.filter.band);
    visit("prewhiten", processing.prewhiten);
    visit("tachometer", processing.tachometer);
    visit("pulses", processing.pulsesPerRevolution, positive);
}

void fields(auto& visit, Cursor& cursor) {
    visit("kind", cursor.kind, cursorNames);
    visit("at", cursor.at);
    visit("second", cursor.second);
}

void fields(auto& visit, Note& note) {
    visit("at", note.at);
    visit("text", note.text);
}

void fields(auto& visit, std::pair<QString, Marks>& marks) {
    visit("view", marks.first);
    visit("cursor", marks.second.cursor);
    visit("notes", marks.second.notes);
}

void fields(auto& visit, Channel& channel) {
    visit("name", channel.name);
    visit("unit", channel.unit);
    visit("rate_hz", channel.rateHz);
    visit("bearing", channel.bearing);
    visit("derivation", channel.derivation);
    std::vector<std::pair<QString, Marks>> marks(channel.marks.keyValueBegin(), channel.marks.keyValueEnd());
    std::erase_if(marks, [](const auto& one) { return one.second == Marks(); });
    visit("marks", marks);
    channel.marks = QMap(std::map(marks.begin(), marks.end()));
}

void fields(auto& visit, Recording& recording) {
    visit("path", recording.path);
    visit("name", recording.name);
    visit("fingerprint", recording.fingerprint);
    visit("demo", recording.demo);
    visit("import", recording.import);
    visit("rpm", recording.rpm);
    visit("machine", recording.machine);
    visit("shown_channel", recording.shownChannel);
    visit("channels", recording.channels);
}

} // namespace raceway
