#include "model/hub/checksum.h"
#include "model/hub/library.h"
#include "model/hub/repository.h"
#include "tests/support/support.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

using namespace amrlens;
using test::qt;
namespace fs = std::filesystem;

namespace {

/// A hub on the loopback address with one file, and one backbone that consists of it.
class Hub {
public:
    Hub() {
        m_server.listen(QHostAddress::LocalHost);
        source = {{}, m_scratch / "cache", "http://127.0.0.1:" + std::to_string(m_server.serverPort()), false};
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(socket); });
        });
    }

    /// The error, or else the fetched file's content.
    QString fetch(const hub::Progress& progress = {}, const std::stop_token& stop = {}) const {
        return serve([&] { return hub::fetchBackbone(backbone, source, progress, stop) / "model.safetensors"; });
    }

    static QString serve(const std::function<fs::path()>& work) {
        auto result = std::async(std::launch::async, [&] { return qt(text::readBytes(work())); });
        while (result.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            QTest::qWait(2);
        QString fetched;
        const QString error = test::errorOf([&] { fetched = result.get(); });
        return error + fetched;
    }

    static inline const QByteArray content = QByteArray("0123456789").repeated(5000);
    hub::Backbone backbone{
        "owner/bart", "abc", {{"model.safetensors", content.size(), hub::sha256(content.toStdString())}}};
    hub::BackboneSource source;
    QByteArray served = content;
    QMap<QString, QByteArray> pages; ///< by path; any other gets `served`
    qsizetype cutAfter = -1;
    bool ranges = true;
    QStringList requests;

private:
    void answer(QTcpSocket* socket) {
        requests << socket->readAll();
        if (const QByteArray page = pages.value(requests.back().section(u' ', 1, 1)); !page.isEmpty()) {
            socket->write("HTTP/1.1 200 OK\r\n\r\n" + page);
            socket->disconnectFromHost();
            return;
        }
        const int from =
            ranges ? QRegularExpression("Range: bytes=(\\d+)").match(requests.back()).captured(1).toInt() : 0;
        const QString range = QStringLiteral("206 OK\r\nContent-Range: bytes %1-%2/%3")
                                  .arg(from)
                                  .arg(served.size() - 1)
                                  .arg(served.size());
        socket->write(QStringLiteral("HTTP/1.1 %1\r\nContent-Length: %2\r\n\r\n")
                          .arg(from > 0 ? range : "200 OK")
                          .arg(served.size() - from)
                          .toLatin1());
        socket->write(served.mid(from, cutAfter));
        socket->disconnectFromHost();
    }

    test::Scratch m_scratch;
    QTcpServer m_server;
};

} // namespace

class TestHub : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("no_proxy", "127.0.0.1"); }

    void knowsSha256() { QCOMPARE(hub::sha256("abc").substr(0, 16), "ba7816bf8f01cfea"); }

    void downloadsOnceIntoTheHubCache() {
        Hub hub;
        std::int64_t reached = 0;
        QCOMPARE(hub.fetch([&](std::int64_t done, std::int64_t) { reached = done; }), Hub::content);
        QCOMPARE(reached, Hub::content.size());
        QVERIFY(fs::exists(hub.source.cache / "models--owner--bart/snapshots/abc/model.safetensors"));
        QCOMPARE(hub.fetch(), Hub::content);
        QCOMPARE(hub.requests.size(), 1);
        VERIFY_CONTAINS(hub.requests[0], "GET /owner/bart/resolve/abc/model.safetensors");
    }

    void resumes() {
        for (const bool ranges : {true, false}) {
            Hub hub;
            hub.ranges = ranges;
            hub.cutAfter = 12'345;
            VERIFY_CONTAINS(hub.fetch(), "--backbone FOLDER");
            hub.cutAfter = -1;
            QCOMPARE(hub.fetch(), Hub::content);
            VERIFY_CONTAINS(hub.requests[1], "Range: bytes=12345-");
        }
    }

    void dropsWrongBytes() {
        Hub hub;
        hub.served[7] = 'x';
        VERIFY_CONTAINS(hub.fetch(), "wrong checksum");
        hub.served = Hub::content;
        QCOMPARE(hub.fetch(), Hub::content);
    }

    void cancels() {
        Hub hub;
        std::stop_source stop;
        QCOMPARE(hub.fetch([&](std::int64_t, std::int64_t) { stop.request_stop(); }, stop.get_token()), "cancelled");
        hub.source.offline = true;
        VERIFY_CONTAINS(hub.fetch(), "HF_HUB_OFFLINE");
    }

    void takesAFolderOffline() {
        Hub hub;
        hub.source.offline = true;
        VERIFY_CONTAINS(hub.fetch(), "AMRLENS_BACKBONE");
        const test::Scratch scratch;
        hub.source.folder = scratch.write("model.safetensors", std::string(Hub::content.size(), 'x')).parent_path();
        VERIFY_CONTAINS(hub.fetch(), "not the file");
        scratch.write("model.safetensors", Hub::content.toStdString());
        QCOMPARE(hub.fetch(), Hub::content);
        QVERIFY(hub.requests.isEmpty());
    }

    void aRepositoryIsFetchedByNameAndChecked() {
        Hub hub;
        const auto fetch = [&] {
            return Hub::serve([&] { return hub::fetchRepository("owner/bart", hub.source) / "pytorch_model.bin"; });
        };
        hub.pages["/api/models/owner/bart"] = R"({"sha": "../abc"})";
        VERIFY_CONTAINS(fetch(), "names no commit");
        hub.pages["/api/models/owner/bart"] = R"({"sha": "abc"})";
        // The first checksum is git's for "{}".
        hub.pages["/api/models/owner/bart/tree/abc"] =
            QStringLiteral(R"([{"path": "config.json", "size": 2, "oid": "9e26dfeeb6e641a33dae4961196235bdb965b21b"},
            {"path": "modeling.py", "size": 1, "oid": ""}, {"path": "pytorch_model.bin", "size": 50000, "oid": "", "lfs": {"oid": "%1"}}])")
                .arg(qt(hub.backbone.files[0].sha256))
                .toUtf8();
        hub.pages["/owner/bart/resolve/abc/config.json"] = "[]";
        VERIFY_CONTAINS(fetch(), "config.json arrived with the wrong checksum");
        hub.pages["/owner/bart/resolve/abc/config.json"] = "{}";
        QCOMPARE(fetch(), Hub::content);
        QVERIFY(hub.requests.filter("modeling.py").isEmpty());
        hub.source.offline = true;
        QCOMPARE(fetch(), Hub::content);

        const test::Scratch scratch;
        const hub::Library library(scratch / "models.json");
        library.add(library.find("owner/bart"));
        QCOMPARE(library.find("bart").origin, hub::Library::Origin::Downloaded);
        library.remove("bart", true, hub.source);
        VERIFY_CONTAINS(fetch(), "HF_HUB_OFFLINE");
    }

    void refusesBadModels() {
        const test::Scratch scratch;
        fs::copy(test::tiny() / "generator", scratch / "model");
        const auto error = [&](std::string_view kind = hub::generatorKind) {
            return test::errorOf([&] { hub::readModelFolder(scratch / "model", kind); });
        };
        QCOMPARE(error(), "");
        VERIFY_CONTAINS(error(hub::roleReaderKind), "role-reader is needed");
        const QString manifest = qt(text::readBytes(scratch / "model/model.json"));
        scratch.write("model/model.json", QString(manifest).replace("\"format\": 1", "\"format\": 99").toStdString());
        VERIFY_CONTAINS(error(), "upgrade amrlens");
        scratch.write("model/model.json", QString(manifest).replace("vocab.json", "../vocab.json").toStdString());
        VERIFY_CONTAINS(error(), "not a valid part");
        scratch.write("model/model.json", manifest.toStdString());
        fs::resize_file(scratch / "model/weights.safetensors", 1000);
        VERIFY_CONTAINS(error(), "damaged");
    }
};

QTEST_GUILESS_MAIN(TestHub)
#include "tst_hub.moc"
