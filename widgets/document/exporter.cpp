#include "widgets/document/exporter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace amrlens::widgets {

Exporter::Exporter(Workbench& workbench) : m_workbench(workbench) {
    connect(&m_queue, &JobQueue::failed, this, [this](const QString& message) {
        emit reported({});
        emit failed(message);
    });
    connect(&m_queue, &JobQueue::progressed, this,
            [this](qint64 done, qint64 total) { emit reported(tr("Exporting: %1 of %2").arg(done).arg(total)); });
}

Exporter::~Exporter() {
    m_queue.cancel();
}

void Exporter::stop() {
    if (!isBusy())
        return;
    m_queue.cancel();
    emit reported(tr("The export was stopped"));
}

void Exporter::write(exchange::Format format, const std::filesystem::path& output, std::size_t limit,
                     const QPalette& palette) {
    const analysis::Viewpoint& view = m_workbench.view();
    const exchange::ExportJob job{m_workbench.document().path(),
                                  output,
                                  format,
                                  {m_workbench.filter().toStdString(), view.nameOf(view.system),
                                   view.nameOf(view.against), view.threshold,
                                   m_workbench.document().title().toStdString()},
                                  m_workbench.scoring(),
                                  limit};
    // The export reads the file, so what is on its way there must arrive first.
    m_workbench.document().whenSaved([this, job, palette] {
        m_queue.submit(
            [job, palette](const Job& running) {
                exchange::runExport(job, Figure::artist(job.request.threshold, palette),
                                    {running.progress, running.stop});
                return job.output;
            },
            [this](const std::filesystem::path& written) {
                emit reported(tr("Wrote %1").arg(QString::fromStdString(written.string())));
            });
        emit reported(tr("Exporting…"));
    });
}

void Exporter::writeFigure(const std::filesystem::path& output, const QPalette& palette) {
    const Inspection& inspection = m_workbench.document().inspection();
    const Figure::Content content{inspection.graph(),
                                  inspection.active() ? std::optional(*inspection.active()) : std::nullopt,
                                  inspection.threshold(), palette, inspection.folds()};
    m_queue.submit(
        [content, output](const Job&) {
            const Figure figure(content);
            if (output.empty())
                return std::pair(figure.image(), figure.svg());
            figure.save(output);
            return std::pair(QImage(), QByteArray());
        },
        [this, output](const std::pair<QImage, QByteArray>& pictures) {
            if (output.empty()) {
                auto* data = new QMimeData;
                data->setImageData(pictures.first);
                data->setData(QStringLiteral("image/svg+xml"), pictures.second);
                QGuiApplication::clipboard()->setMimeData(data);
            }
            emit reported(output.empty() ? tr("Copied the figure")
                                         : tr("Wrote %1").arg(QString::fromStdString(output.string())));
        });
}

} // namespace amrlens::widgets
