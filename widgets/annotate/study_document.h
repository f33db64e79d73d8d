#pragma once

#include "model/study/study_file.h"
#include "widgets/document/job_queue.h"

namespace amrlens::widgets {

/// An open study as the window sees it. Its file is used only on the document's own thread.
class StudyDocument : public QObject {
    Q_OBJECT

public:
    explicit StudyDocument(const std::filesystem::path& path);

    const study::Study& study() const { return m_study; }
    bool isBusy() const { return m_queue.isBusy(); }

    /// Calls back once the answer is on disk.
    void judge(int item, study::Answer answer, qint64 milliseconds, const std::function<void()>& then);
    void merge(const std::vector<std::filesystem::path>& files);
    /// Runs `work` on the document's thread, and reports what it returns.
    void read(const std::function<QString(const study::Study&)>& work, const std::function<void(const QString&)>& then);

signals:
    void opened();
    /// `item` is 0 where any may have changed.
    void changed(int item);
    void merged(int judgements);
    void failed(const QString& message);

private:
    study::Study m_study;
    std::shared_ptr<study::StudyFile> m_file;
    JobQueue m_queue;
};

} // namespace amrlens::widgets
