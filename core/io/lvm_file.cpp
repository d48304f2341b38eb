#include "core/io/lvm_file.h"

#include "core/io/text_cells.h"
#include "core/io/time_axis.h"
#include "core/io/units.h"

#include <QHash>

#include <cmath>

namespace raceway {
namespace {

constexpr std::string_view signature = "LabVIEW Measurement";

class Reader {
public:
    Reader(std::string_view text, const PagesRead& pagesRead, const Job& job)
        : text_(text), pagesRead_(pagesRead), job_(job),
          separator_(text.substr(0, 512).find("Separator,") == std::string_view::npos ? '\t' : ',') {}

    FileContents read() {
        const char* kept = text_.data();
        bool inSpecialBlock = false;
        for (std::string_view rest = text_; !rest.empty();) {
            const std::string_view line = takeLine(rest);
            if (++line_ % 4096 == 0) {
                job_.advance(1 - double(rest.size()) / double(text_.size()));
                pagesRead_({std::exchange(kept, rest.data()), rest.data()});
            }
            splitCells(line, separator_, cells_);
            inSpecialBlock =
                line.starts_with("***Start_Special") || (inSpecialBlock && !line.starts_with("***End_Special"));
            if (inSpecialBlock || line.starts_with("***") || std::ranges::all_of(cells_, &std::string_view::empty))
                continue;
            if (cells_[0] == "X_Value")
                beginSegment();
            else if (inData_ && cells_[0] != "Channels" && cells_[0] != "Notes" && !cells_[0].starts_with("Test_") &&
                     !cells_[0].starts_with("UUT_"))
                readRow(rest.size() / (line.size() + 1));
            else
                readHeading();
        }
        return finish();
    }

private:
    struct Field {
        std::size_t cell = 0;
        std::size_t timeCell = 0;
        QString step;
        Index firstEmptyLine = 0;
    };

    QString heading(const char* key, std::size_t cell) const { return headings_.value(key).value(qsizetype(cell)); }

    void readHeading() {
        inData_ = false;
        QStringList& values = headings_[cellText(cells_[0])];
        values.clear();
        std::ranges::transform(cells_, std::back_inserter(values), cellText);
    }

    void beginSegment() {
        std::vector<Field> fields;
        std::vector<Column> columns;
        const std::size_t end = cells_.size() - (cells_.back() == "Comment" ? 1 : 0);
        for (std::size_t cell = 1, timeCell = 0; cell < end; ++cell) {
            if (cells_[cell] == "X_Value")
                timeCell = cell;
            if (cells_[cell] == "X_Value" || cells_[cell].empty() || cells_[cell] == "Comment")
                continue;
            if (const QString axis = heading("X_Dimension", cell);
                !axis.isEmpty() && axis.compare("Time", Qt::CaseInsensitive) != 0)
                fail("It holds a function of %1, such as a spectrum, not a time signal.", axis);
            fields.push_back({cell, timeCell, heading("Delta_X", cell)});
            columns.push_back({.name = cellText(cells_[cell]),
                               .unit = usualSpelling(heading("Y_Unit_Label", cell)),
                               .role = ColumnRole::Signal});
        }
        checkSize(std::ssize(columns), 0);
        if (segments_++ == 0) {
            fields_ = std::move(fields);
            contents_.columns = std::move(columns);
        } else if (!std::ranges::equal(fields, fields_, {}, &Field::step, &Field::step) ||
                   !std::ranges::equal(fields, fields_, {}, &Field::cell, &Field::cell) ||
                   !std::ranges::equal(columns, contents_.columns, {}, &Column::name, &Column::name)) {
            fail("Line %1 starts a segment with other channels or another rate. Save each measurement to its own file.",
                 line_);
        }
        inData_ = true;
    }

    std::optional<double> valueIn(std::size_t cell) const {
        const auto value = parseNumber(cells_[cell], 0);
        if (value ? std::abs(*value) > std::numeric_limits<float>::max() : !isMissing(cells_[cell]))
            fail("Line %1: \"%2\" is not a number that can be read.", line_, cellText(cells_[cell].substr(0, 40)));
        return value;
    }

    void readRow(std::size_t rowsLeft) {
        if (!fields_.empty() && cells_.size() <= fields_.back().cell && rowsLeft == 0 &&
            fields_.back().firstEmptyLine == 0)
            fail("Line %1 is cut short. The file may be truncated.", line_);
        cells_.resize(std::max(cells_.size(), fields_.empty() ? 0 : fields_.back().cell + 1));
        for (std::size_t i = 0; i < fields_.size(); ++i) {
            Field& field = fields_[i];
            std::vector<float>& values = contents_.columns[i].values;
            const auto value = valueIn(field.cell);
            if (value && field.firstEmptyLine > 0)
                fail("Line %1 has no value in column \"%2\". Fill it in or remove the line.", field.firstEmptyLine,
                     contents_.columns[i].name);
            if (!value) {
                field.firstEmptyLine = field.firstEmptyLine > 0 ? field.firstEmptyLine : line_;
                continue;
            }
            checkSize(0, ++samples_);
            // Pages that are reserved and never written cost nothing, while growing by doubling would.
            if (values.empty())
                values.reserve(std::min<std::size_t>(rowsLeft + rowsLeft / 2, mostSamples / fields_.size()));
            values.push_back(float(*value));
            std::vector<double>& times = times_[field.timeCell];
            if (const auto time = times.size() + 1 == values.size() ? valueIn(field.timeCell) : std::nullopt)
                times.push_back(*time);
        }
    }

    FileContents finish() {
        for (std::size_t i = 0; i < fields_.size(); ++i) {
            Column& column = contents_.columns[i];
            const std::span times(times_[fields_[i].timeCell]);
            if (column.size() >= 2 && std::ssize(times) >= column.size())
                timeByStamps(column, times.first(column.size()), contents_.notes);
            else if (column.size() >= 2)
                timeByStep(column, fields_[i].step, contents_.notes);
        }
        if (segments_ > 1)
            contents_.notes << phrase("Its %1 segments were joined end to end.", segments_);
        return std::move(contents_);
    }

    std::string_view text_;
    const PagesRead& pagesRead_;
    const Job& job_;
    char separator_;
    Index line_ = 0;
    Index samples_ = 0;
    Index segments_ = 0;
    bool inData_ = false;
    std::vector<std::string_view> cells_;
    QHash<QString, QStringList> headings_;
    std::vector<Field> fields_;
    std::map<std::size_t, std::vector<double>> times_; ///< By their cell.
    FileContents contents_;
};

} // namespace

bool looksLikeLvm(std::string_view text) {
    return text.starts_with(signature);
}

FileContents readLvm(std::string_view text, const PagesRead& pagesRead, const Job& job) {
    return Reader(text, pagesRead, job).read();
}

} // namespace raceway
