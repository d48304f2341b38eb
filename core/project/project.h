#pragma once

#include "core/experiments/experiment.h"
#include "core/project/batch.h"
#include "core/project/report_options.h"

namespace raceway {

constexpr const char* projectExtension = "rwproj";

/// All of a user's work. Paths are absolute here and relative in the file. Copies share their samples.
struct Project {
    std::vector<Recording> recordings; ///< Straight from a file, they have no samples: see `reopen`.
    Index current = -1;
    std::optional<Span> span;
    ViewSettings views;
    BatchRequest survey;
    BatchRequest trend;
    ReportOptions report;

    QString dataset = "demo";
    QVariantMap trainingChoices;
    QStringList models;
    Index currentModel = -1;
    std::optional<RunResult> evaluation;
    std::optional<ExperimentResult> experiment;
};

/// The bytes of the file that `saveProject` would write at `path`. Working copies of recordings are left out.
QByteArray projectText(Project project, const QString& path);

/// JSON, whole or not at all.
void saveProject(const QString& path, const Project& project);

/// Reads no recording. Throws Error, naming the file, when it is damaged, no project, or from a newer version.
Project loadProject(const QString& path);
Project parseProject(const QByteArray& text, const QString& path);

bool isProject(const QString& path);

} // namespace raceway
