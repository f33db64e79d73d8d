#include "model/hub/download.h"
#include "model/text/files.h"
#include "widgets/graph/glossary.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryFile>
#include <QXmlStreamReader>

#include <zlib.h>

namespace amrlens::widgets {
namespace {

constexpr std::int64_t mostDownloaded = 64 << 20;
constexpr std::int64_t mostUnpacked = 1 << 30;

void readFrameFile(const QByteArray& xml, QJsonObject& frames) {
    QString frame;
    for (QXmlStreamReader reader(xml); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = reader.attributes();
        if (reader.name() == u"roleset") {
            frame = attributes.value("id").toString().replace(u'_', u'-').replace(u'.', u'-');
            frames[frame] = attributes.value("name").toString().simplified();
        } else if (reader.name() == u"role" && !frame.isEmpty()) {
            frames[frame + u":ARG" + attributes.value("n")] = attributes.value("descr").toString().simplified();
        }
    }
}

/// Of a gzipped tar archive.
QJsonObject readFrames(const std::string& archive, const std::stop_token& stop) {
    constexpr int block = 512;
    QTemporaryFile stored;
    if (!stored.open() || stored.write(archive.data(), std::ssize(archive)) < std::ssize(archive) || !stored.flush())
        throw std::runtime_error("cannot write a temporary file");
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(
        gzopen(QFile::encodeName(stored.fileName()).constData(), "rb"), gzclose);
    const auto take = [&](qint64 size) {
        hub::throwIfCancelled(stop);
        const bool isSound = size >= 0 && size <= mostDownloaded && gztell(file.get()) <= mostUnpacked;
        QByteArray bytes(isSound ? size : 0, '\0');
        if (!isSound || gzread(file.get(), bytes.data(), static_cast<unsigned>(size)) != size)
            throw std::runtime_error("what arrived is not a whole archive");
        return bytes;
    };
    QJsonObject frames;
    for (QByteArray header = take(block); header.front() != '\0'; header = take(block)) {
        const QByteArray name(header.left(100).constData());
        const qint64 size = QByteArray(header.mid(124, 12).constData()).trimmed().toLongLong(nullptr, 8);
        const QByteArray content = take(size);
        take((block - (size % block)) % block);
        if (name.contains("frames/") && name.endsWith(".xml"))
            readFrameFile(content, frames);
    }
    return frames;
}

} // namespace

Glossary Glossary::read(const std::filesystem::path& file) {
    Glossary glossary;
    if (!std::filesystem::exists(file))
        return glossary;
    const QJsonObject frames = QJsonDocument::fromJson(QByteArray::fromStdString(text::readBytes(file))).object();
    for (auto frame = frames.begin(); frame != frames.end(); ++frame)
        glossary.m_frames.insert(frame.key(), frame.value().toString());
    return glossary;
}

Glossary Glossary::download(const std::string& url, const std::filesystem::path& file, const std::stop_token& stop) {
    const QJsonObject frames = readFrames(hub::fetchBytes(url, mostDownloaded, stop), stop);
    if (frames.isEmpty())
        throw std::runtime_error("the archive holds no frame files");
    std::filesystem::create_directories(file.parent_path());
    text::replaceFile(file, QJsonDocument(frames).toJson(QJsonDocument::Compact).toStdString());
    return read(file);
}

} // namespace amrlens::widgets
