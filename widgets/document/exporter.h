#pragma once

#include "widgets/document/workbench.h"
#include "widgets/graph/figure.h"

namespace amrlens::widgets {

/// Writes what the window shows to files or the clipboard, in the background.
class Exporter : public QObject {
    Q_OBJECT

public:
    explicit Exporter(Workbench& workbench);
    ~Exporter() override;

    /// The entries that pass the filter; see exchange::ExportJob.
    void write(exchange::Format format, const std::filesystem::path& output, std::size_t limit,
               const QPalette& palette);
    /// The current entry as it shows; with an empty path, to the clipboard.
    void writeFigure(const std::filesystem::path& output, const QPalette& palette);

    bool isBusy() const { return m_queue.isBusy(); }
    void stop();

signals:
    /// What it is doing, or has done.
    void reported(const QString& message);
    void failed(const QString& message);

private:
    Workbench& m_workbench;
    JobQueue m_queue;
};

} // namespace amrlens::widgets
