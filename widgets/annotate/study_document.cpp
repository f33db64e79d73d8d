#include "widgets/annotate/study_document.h"

namespace amrlens::widgets {

StudyDocument::StudyDocument(const std::filesystem::path& path) {
    connect(&m_queue, &JobQueue::failed, this, &StudyDocument::failed);
    m_queue.submit(
        [path](const Job&) {
            auto file = std::make_shared<study::StudyFile>(path);
            return std::pair(file, file->study());
        },
        [this](auto loaded) {
            std::tie(m_file, m_study) = std::move(loaded);
            emit opened();
        });
}

void StudyDocument::judge(int item, study::Answer answer, qint64 milliseconds, const std::function<void()>& then) {
    m_queue.submit(
        [file = m_file, judgement = m_study.judge(item, std::move(answer), milliseconds)](const Job&) {
            file->add(judgement);
            return judgement;
        },
        [this, then](const study::Judgement& saved) {
            m_study.add(saved);
            emit changed(saved.item);
            then();
        });
}

void StudyDocument::merge(const std::vector<std::filesystem::path>& files) {
    m_queue.submit(
        [file = m_file, files](const Job&) {
            const int added = file->merge(files);
            return std::pair(added, file->study());
        },
        [this](auto result) {
            m_study = std::move(result.second);
            emit changed(0);
            emit merged(result.first);
        });
}

void StudyDocument::read(const std::function<QString(const study::Study&)>& work,
                         const std::function<void(const QString&)>& then) {
    m_queue.submit([file = m_file, work](const Job&) { return work(file->study()); }, then);
}

} // namespace amrlens::widgets
