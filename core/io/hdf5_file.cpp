#include "core/io/hdf5_file.h"

#include "core/io/arrays.h"
#include "core/io/files.h"
#include "core/io/text_cells.h"
#include "core/io/units.h"

#include <hdf5.h>

#include <cmath>

namespace raceway {
namespace {

template <typename Status>
Status checked(Status status) {
    if (status < 0)
        fail("The HDF5 file is truncated or damaged, or uses a compression that is not installed. Copy or save it "
             "again.");
    return status;
}

/// Owns an identifier of any kind.
class Handle {
public:
    explicit Handle(hid_t id) : id_(checked(id)) {}
    ~Handle() { H5Idec_ref(id_); }
    Q_DISABLE_COPY_MOVE(Handle)

    operator hid_t() const { return id_; }

private:
    hid_t id_;
};

bool isNumeric(hid_t type) {
    return H5Tget_class(type) == H5T_INTEGER || H5Tget_class(type) == H5T_FLOAT;
}

QString textOf(hid_t attribute, hid_t type) {
    if (H5Tis_variable_str(type) > 0) {
        char* text = nullptr;
        checked(H5Aread(attribute, type, static_cast<void*>(&text)));
        const std::unique_ptr<char, herr_t (*)(void*)> owner(text, H5free_memory);
        return QString::fromUtf8(text).trimmed();
    }
    if (H5Tget_size(type) > 1024)
        return {};
    std::vector<char> text(H5Tget_size(type) + 1);
    checked(H5Aread(attribute, type, text.data()));
    return QString::fromUtf8(text.data()).trimmed();
}

class Collector {
public:
    explicit Collector(const Job& job) : job_(job) {}

    FileContents contents;

    void addObject(hid_t object, const QString& name) {
        const std::size_t first = contents.columns.size();
        if (H5Iget_type(object) == H5I_DATASET)
            addDataset(object, name);
        const QString unit = addAttributes(object, name, contents.columns.size() > first);
        for (Column& column : std::span(contents.columns).subspan(first))
            column.unit = unit.isEmpty() ? column.unit : unit;
        if (!contents.scalars.empty() && contents.scalars.back().name == name)
            contents.scalars.back().unit = unit;
    }

private:
    /// Returns the unit, if one is among them.
    QString addAttributes(hid_t object, const QString& owner, bool ofSignal) {
        std::vector<std::string> names;
        const auto list = [](hid_t, const char* name, const H5A_info_t*, void* found) {
            static_cast<decltype(names)*>(found)->emplace_back(name);
            return 0;
        };
        checked(H5Aiterate2(object, H5_INDEX_NAME, H5_ITER_INC, nullptr, list, &names));
        QString unit;
        for (const std::string& name : names) {
            const Handle attribute(H5Aopen(object, name.c_str(), H5P_DEFAULT));
            const Handle type(H5Aget_type(attribute));
            if (H5Sget_simple_extent_npoints(Handle(H5Aget_space(attribute))) != 1)
                continue;
            const QString text = H5Tget_class(type) == H5T_STRING ? textOf(attribute, type) : QString();
            Scalar scalar{(owner.isEmpty() ? owner : owner + '.') + QString::fromStdString(name),
                          parseNumber(text.section(' ', 0, 0).toStdString(), '.').value_or(0), text.section(' ', 1),
                          ofSignal};
            if (isNumeric(type))
                checked(H5Aread(attribute, H5T_NATIVE_DOUBLE, &scalar.value));
            if (QStringList{"unit", "units", "unitstring"}.contains(bareName(scalar.name)))
                unit = usualSpelling(text);
            else if (scalar.value != 0)
                contents.scalars.insert(contents.scalars.begin(), scalar);
        }
        return unit;
    }

    /// HDF5 would give zeros for whatever was never written.
    static bool isAllStored(hid_t dataset, hid_t space, std::array<hsize_t, 2> sides, hid_t type) {
        const Handle creation(H5Dget_create_plist(dataset));
        const double bytes = double(sides[0]) * double(sides[1]) * double(H5Tget_size(type));
        hsize_t fileBytes = 0;
        checked(H5Fget_filesize(Handle(H5Iget_file_id(dataset)), &fileBytes));
        if (H5Pget_layout(creation) == H5D_VIRTUAL || H5Pget_external_count(creation) != 0)
            return false;
        if (H5Pget_layout(creation) != H5D_CHUNKED)
            return double(std::min(H5Dget_storage_size(dataset), fileBytes)) >= bytes;
        std::array<hsize_t, 2> chunk{1, 1};
        hsize_t stored = 0;
        checked(H5Pget_chunk(creation, 2, chunk.data()));
        checked(H5Dget_num_chunks(dataset, space, &stored));
        return double(stored) >=
               std::ceil(double(sides[0]) / double(chunk[0])) * std::ceil(double(sides[1]) / double(chunk[1]));
    }

    void addDataset(hid_t dataset, const QString& name) {
        const Handle space(H5Dget_space(dataset));
        const Handle type(H5Dget_type(dataset));
        const int rank = checked(H5Sget_simple_extent_ndims(space));
        const bool isTable = H5Tget_class(type) == H5T_COMPOUND && rank <= 1;
        if ((!isNumeric(type) && !isTable) || H5Sget_simple_extent_npoints(space) <= 0)
            return;
        if (rank > 2) {
            contents.notes << phrase("\"%1\" was left out: it has more than two dimensions.", name);
            return;
        }
        std::array<hsize_t, 2> sides{1, 1};
        checked(H5Sget_simple_extent_dims(space, sides.data(), nullptr));
        checkSize(0, Index(std::min(double(sides[0]) * double(sides[1]), 1e18)));
        if (!isAllStored(dataset, space, sides, type))
            fail("\"%1\" declares %2 values, and the file does not hold them all.", name, sides[0] * sides[1]);

        const auto add = [&](const QString& fullName, hid_t memoryType) {
            const auto read = [&](Span inner, Span outer, double* values) {
                const std::array start{hsize_t(outer.first), hsize_t(inner.first)};
                const std::array count{hsize_t(outer.count), hsize_t(inner.count)};
                if (rank > 0)
                    checked(H5Sselect_hyperslab(space, H5S_SELECT_SET, start.data(), nullptr, count.data(), nullptr));
                checked(H5Dread(dataset, memoryType, Handle(H5Screate_simple(rank, count.data(), nullptr)), space,
                                H5P_DEFAULT, values));
            };
            addMatrix(contents,
                      {.name = fullName,
                       .inner = Index(sides[1]),
                       .outer = Index(sides[0]),
                       .innerIsRow = false,
                       .read = read},
                      job_);
        };
        if (!isTable)
            return add(name, H5T_NATIVE_DOUBLE);
        if (H5Tget_nmembers(type) == 2 && H5Tget_member_index(type, "r") >= 0 && H5Tget_member_index(type, "i") >= 0) {
            contents.notes << phrase("\"%1\" was left out: it is complex.", name);
            return;
        }
        for (unsigned i = 0; int(i) < H5Tget_nmembers(type); ++i) {
            const std::unique_ptr<char, herr_t (*)(void*)> field(H5Tget_member_name(type, i), H5free_memory);
            const Handle one(H5Tcreate(H5T_COMPOUND, sizeof(double)));
            checked(H5Tinsert(one, field.get(), 0, H5T_NATIVE_DOUBLE));
            if (isNumeric(Handle(H5Tget_member_type(type, i))))
                add(name + '.' + field.get(), one);
        }
    }

    const Job& job_;
};

void writeAttribute(hid_t object, const char* name, hid_t type, const void* value) {
    checked(H5Awrite(Handle(H5Acreate2(object, name, type, Handle(H5Screate(H5S_SCALAR)), H5P_DEFAULT, H5P_DEFAULT)),
                     type, value));
}

void writeChannels(hid_t file, const Recording& recording) {
    const Handle text(H5Tcopy(H5T_C_S1));
    checked(H5Tset_size(text, H5T_VARIABLE));
    checked(H5Tset_cset(text, H5T_CSET_UTF8));
    if (recording.rpm)
        writeAttribute(file, "rpm", H5T_NATIVE_DOUBLE, &recording.rpm->value);
    QStringList names;
    for (const Channel& channel : recording.channels) {
        names << unusedName(QString(channel.name).replace('/', '_'), names);
        const auto count = hsize_t(channel.samples.size());
        const Handle dataset(H5Dcreate2(file, names.back().toUtf8(), H5T_IEEE_F32LE,
                                        Handle(H5Screate_simple(1, &count, nullptr)), H5P_DEFAULT, H5P_DEFAULT,
                                        H5P_DEFAULT));
        checked(H5Dwrite(dataset, H5T_NATIVE_FLOAT, H5S_ALL, H5S_ALL, H5P_DEFAULT, channel.samples.all().data()));
        if (channel.rateHz)
            writeAttribute(dataset, "rate_hz", H5T_NATIVE_DOUBLE, &channel.rateHz->value);
        const QByteArray unit = channel.unit.toUtf8();
        if (const char* letters = unit.constData(); !unit.isEmpty())
            writeAttribute(dataset, "unit", text, static_cast<const void*>(&letters));
    }
    checked(H5Fflush(file, H5F_SCOPE_LOCAL));
}

} // namespace

std::unique_lock<std::timed_mutex> lockHdf5(const Job& job) {
    static std::timed_mutex mutex;
    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(50)))
        job.throwIfStopped();
    return lock;
}

bool looksLikeHdf5(std::string_view bytes) {
    // A user's block of 512 bytes, or of a doubling of that, may come first.
    for (std::size_t at = 0; at < bytes.size(); at = std::max<std::size_t>(512, 2 * at)) {
        if (bytes.substr(at).starts_with("\x89HDF\r\n\x1a\n"))
            return true;
    }
    return false;
}

FileContents readHdf5(const QString& path, const Job& job) {
    const auto lock = lockHdf5(job);
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    const Handle file(H5Fopen(QFile::encodeName(path), H5F_ACC_RDONLY, H5P_DEFAULT));
    std::vector<std::string> names;
    const auto list = [](hid_t, const char* name, const H5L_info_t* link, void* found) {
        if (link->type == H5L_TYPE_HARD)
            static_cast<decltype(names)*>(found)->emplace_back(name);
        return 0;
    };
    checked(H5Lvisit(file, H5_INDEX_NAME, H5_ITER_INC, list, &names));
    Collector collector(job);
    collector.addObject(Handle(H5Oopen(file, "/", H5P_DEFAULT)), {});
    for (const std::string& name : names) {
        job.throwIfStopped();
        collector.addObject(Handle(H5Oopen(file, name.c_str(), H5P_DEFAULT)),
                            QString::fromStdString(name).replace('/', '.'));
    }
    checkFinite(collector.contents);
    return std::move(collector.contents);
}

void writeHdf5(const QString& path, const Recording& recording) {
    writeByWayOfDraft(path, [&](const QString& draft) {
        const auto lock = lockHdf5();
        H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
        try {
            writeChannels(Handle(H5Fcreate(QFile::encodeName(draft), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT)),
                          recording);
            return true;
        } catch (const Error&) {
            return false;
        }
    });
}

} // namespace raceway
