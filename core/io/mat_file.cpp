#include "core/io/mat_file.h"

#include "core/io/arrays.h"
#include "core/io/files.h"
#include "core/io/hdf5_file.h"
#include "core/io/mat_inflation.h"
#include "core/io/mat_structure.h"
#include "core/io/units.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <matio.h>

namespace raceway {
namespace {

using MatFile = std::unique_ptr<mat_t, decltype(&Mat_Close)>;
using MatVariable = std::unique_ptr<matvar_t, decltype(&Mat_VarFree)>;

/// Holds the one lock on matio and HDF5, and collects the complaints that matio only logs.
class MatioUse {
public:
    explicit MatioUse(const Job& job = {}) : lock_(lockHdf5(job)) {
        complaint.clear();
        Mat_LogInitFunc("raceway", [](int, char* message) {
            if (complaint.isEmpty())
                complaint = QString::fromUtf8(message).simplified();
        });
    }

    static inline QString complaint;

private:
    std::unique_lock<std::timed_mutex> lock_;
};

/// Converts `count` numbers of a MATLAB class, which must be numeric.
void toDoubles(matio_classes kind, const void* data, Index count, double* values) {
    const auto copy = [&]<typename T>(T) { std::copy_n(static_cast<const T*>(data), count, values); };
    switch (kind) {
    case MAT_C_SINGLE: return copy(float());
    case MAT_C_INT8: return copy(std::int8_t());
    case MAT_C_UINT8: return copy(std::uint8_t());
    case MAT_C_INT16: return copy(std::int16_t());
    case MAT_C_UINT16: return copy(std::uint16_t());
    case MAT_C_INT32: return copy(std::int32_t());
    case MAT_C_UINT32: return copy(std::uint32_t());
    case MAT_C_INT64: return copy(std::int64_t());
    case MAT_C_UINT64: return copy(std::uint64_t());
    default: return copy(double());
    }
}

Index elementCount(const matvar_t& variable) {
    double count = variable.dims ? 1 : 0;
    for (int i = 0; variable.dims && i < variable.rank; ++i)
        count *= double(variable.dims[i]);
    return Index(std::min(count, 1e18));
}

class Collector {
public:
    /// `fileBytes` bounds what a variable can hold.
    Collector(Index fileBytes, const Job& job) : fileBytes_(fileBytes), job_(job) {}

    FileContents contents;

    void collect(mat_t* file, matvar_t& variable) {
        file_ = file;
        add(&variable, QString::fromUtf8(variable.name));
    }

private:
    void add(matvar_t* variable, const QString& name) {
        if (!variable)
            fail("The MAT file is damaged: \"%1\" cannot be read.", name);
        const Index count = elementCount(*variable);
        const auto element = [&](Index i) { return count == 1 ? name : QString("%1(%2)").arg(name, toText(i + 1)); };
        if (variable->class_type == MAT_C_STRUCT) {
            char* const* fields = Mat_VarGetStructFieldnames(variable);
            for (Index i = 0; i < count; ++i) {
                for (unsigned field = 0; field < Mat_VarGetNumberOfFields(variable); ++field)
                    add(Mat_VarGetStructFieldByIndex(variable, field, i), element(i) + '.' + fields[field]);
            }
        } else if (variable->class_type == MAT_C_CELL) {
            for (Index i = 0; i < count; ++i)
                add(Mat_VarGetCell(variable, int(i)), element(i));
        } else if (variable->class_type >= MAT_C_DOUBLE && variable->class_type <= MAT_C_UINT64) {
            addNumbers(*variable, name);
        } else if (variable->class_type == MAT_C_SPARSE) {
            contents.notes << phrase("\"%1\" was left out: it is sparse. Save full() of it instead.", name);
        } else if (variable->class_type != MAT_C_CHAR && (count > 0 || variable->class_type != MAT_C_EMPTY)) {
            contents.notes << phrase("A MATLAB object (%1) was left out. Save the numbers of a table, timetable or "
                                     "timeseries as plain arrays.",
                                     name.isEmpty() ? phrase("unnamed") : name);
        }
    }

    void addNumbers(matvar_t& variable, const QString& name) {
        const Index count = elementCount(variable);
        if (count == 0 || variable.isLogical || name.isEmpty())
            return;
        std::vector<int> sides;
        for (int i = 0; i < variable.rank; ++i) {
            if (variable.dims[i] > 1)
                sides.push_back(i);
        }
        if (variable.isComplex || sides.size() > 2) {
            contents.notes << phrase("\"%1\" was left out: it is complex or has more than two dimensions.", name);
            return;
        }
        checkSize(0, count);
        if (count / bestCompression > fileBytes_)
            fail("\"%1\" declares %2 values, and the file does not hold them all.", name, count);
        const Index inner = sides.empty() ? 1 : Index(variable.dims[sides[0]]);
        const auto read = [&](Span inners, Span outers, double* values) {
            if (!readBlock(variable, sides, inners, outers, outers.first * inner + inners.first, values))
                fail("The MAT file is damaged: \"%1\" cannot be read.", name);
        };
        StoredMatrix matrix{.name = name, .inner = inner, .outer = count / inner, .read = read};
        // Small blocks stay in the cache, but through HDF5 each would inflate its chunks again.
        if (Mat_GetVersion(file_) != MAT_FT_MAT73)
            matrix.blockSize = 1 << 14;
        addMatrix(contents, matrix, job_);
    }

    bool readBlock(matvar_t& variable, const std::vector<int>& sides, Span inners, Span outers, Index first,
                   double* values) {
        const Index count = inners.count * outers.count;
        const bool isDouble = variable.class_type == MAT_C_DOUBLE;
        buffer_.resize(isDouble ? 0 : count);
        double* const stored = isDouble ? values : buffer_.data();
        std::vector<int> start(variable.rank, 0);
        std::vector<int> stride(variable.rank, 1);
        std::vector<int> edge(variable.rank, 1);
        for (std::size_t i = 0; i < sides.size(); ++i) {
            start[sides[i]] = int((i == 0 ? inners : outers).first);
            edge[sides[i]] = int((i == 0 ? inners : outers).count);
        }
        // Each of the two calls is slow on the other's kind of file.
        const int status = Mat_GetVersion(file_) == MAT_FT_MAT73
                               ? Mat_VarReadData(file_, &variable, stored, start.data(), stride.data(), edge.data())
                               : Mat_VarReadDataLinear(file_, &variable, stored, int(first), 1, int(count));
        if (!isDouble)
            toDoubles(variable.class_type, stored, count, values);
        return status == 0;
    }

    mat_t* file_ = nullptr;
    Index fileBytes_;
    const Job& job_;
    std::vector<double> buffer_;
};

/// A name that MATLAB takes, ending in the unit if Raceway would read it back from there.
QString variableName(const Channel& channel) {
    static const QRegularExpression notAllowed("[^A-Za-z0-9_]+");
    static const QHash<QString, QString> suffixes{{"m/s²", "mps2"}, {"mm/s", "mms"}, {"in/s", "ips"}, {"µm", "um"}};
    QString name = QString(channel.name).replace(notAllowed, "_").left(48);
    const QString suffix = '_' + suffixes.value(channel.unit, channel.unit);
    if (!channel.unit.isEmpty() && unitInName(name) != channel.unit && unitInName(name + suffix) == channel.unit &&
        !suffix.contains(notAllowed))
        name += suffix;
    return name.isEmpty() || !name.front().isLetter() ? 'x' + name : name;
}

void failOnComplaint() {
    if (!MatioUse::complaint.isEmpty())
        fail("The MAT file is truncated or damaged (%1). Copy or save it again.", MatioUse::complaint);
}

/// Visits the variables at the top level, whose values are still in the uncompressed file that comes with them.
void forEachVariable(const QString& path, const Job& job, const std::function<void(mat_t*, matvar_t&)>& visit) {
    forEachPlainMat(path, job, [&](const QString& plain) {
        const MatioUse use(job);
        const MatFile file(Mat_Open(QFile::encodeName(plain), MAT_ACC_RDONLY), Mat_Close);
        if (!file)
            fail("The MAT file is truncated or damaged: it cannot be opened. Copy or save it again.");
        // Reading values moves the place in the file, so all headers come first.
        std::vector<MatVariable> headers;
        while (MatVariable header{Mat_VarReadNextInfo(file.get()), Mat_VarFree}) {
            job.throwIfStopped();
            failOnComplaint();
            headers.push_back(std::move(header));
        }
        for (const MatVariable& header : headers)
            visit(file.get(), *header);
        failOnComplaint();
    });
}

} // namespace

FileContents readMat(const QString& path, const Job& job) {
    Collector collector(QFileInfo(path).size(), job);
    forEachVariable(path, job, [&](mat_t* file, matvar_t& variable) { collector.collect(file, variable); });
    checkFinite(collector.contents);
    return std::move(collector.contents);
}

QStringList matVariableNames(const QString& path) {
    QStringList names;
    try {
        forEachVariable(path, {}, [&](mat_t*, const matvar_t& variable) { names << QString::fromUtf8(variable.name); });
    } catch (const Error&) {
        return {};
    }
    return names;
}

void writeMat(const QString& path, const Recording& recording) {
    const auto rateOf = [](const Channel& channel) { return channel.rateHz.value_or(Sourced()).value; };
    const double rateHz = rateOf(recording.channels.front());
    Index samples = 0;
    for (const Channel& channel : recording.channels) {
        samples += channel.samples.size();
        if (rateOf(channel) != rateHz)
            fail("The channels differ in rate or length, which this format cannot hold. Choose one channel, or HDF5.");
    }
    const bool isHuge = samples > 500'000'000;
    writeByWayOfDraft(path, [&](const QString& draft) {
        const MatioUse use;
        MatFile file(Mat_CreateVer(QFile::encodeName(draft), nullptr, isHuge ? MAT_FT_MAT73 : MAT_FT_MAT5), Mat_Close);
        bool written = file != nullptr;
        const auto write = [&](const QString& name, matio_classes kind, matio_types type, const void* data,
                               Index count) {
            std::array<std::size_t, 2> sides{std::size_t(count), 1};
            const MatVariable variable(Mat_VarCreate(name.toLatin1(), kind, type, 2, sides.data(),
                                                     const_cast<void*>(data), MAT_F_DONT_COPY_DATA),
                                       Mat_VarFree);
            written = written && Mat_VarWrite(file.get(), variable.get(), MAT_COMPRESSION_NONE) == 0;
        };
        if (rateHz > 0)
            write("fs", MAT_C_DOUBLE, MAT_T_DOUBLE, &rateHz, 1);
        if (recording.rpm)
            write("rpm", MAT_C_DOUBLE, MAT_T_DOUBLE, &recording.rpm->value, 1);
        QStringList names{"fs", "rpm"};
        qint64 leastBytes = 128;
        for (const Channel& channel : recording.channels) {
            names << unusedName(variableName(channel), names);
            write(names.back(), MAT_C_SINGLE, MAT_T_SINGLE, channel.samples.all().data(), channel.samples.size());
            leastBytes += 4 * channel.samples.size() + 56;
        }
        file.reset();
        // matio does not notice a full disk.
        return written && QFileInfo(draft).size() >= leastBytes + (rateHz > 0 ? 64 : 0) + (recording.rpm ? 64 : 0);
    });
}

} // namespace raceway
