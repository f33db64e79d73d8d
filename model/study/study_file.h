#pragma once

#include "model/session/database.h"
#include "model/study/study.h"

namespace amrlens::study {

inline constexpr const char* fileExtension = ".amrstudy";

/// A study on disk, as docs/annotation.md describes it. Every change is one transaction, on disk when it returns.
/// Calls block, and throw std::runtime_error with the name of the file at fault; one thread at a time.
class StudyFile {
public:
    static bool isStudy(const std::filesystem::path& path);
    /// Never replaces a file.
    static void create(const std::filesystem::path& path, const Study& study);

    explicit StudyFile(const std::filesystem::path& path);

    const Study& study() const { return m_study; }
    void add(const Judgement& judgement);
    /// Adds what annotators sent back: their files, or their pages' results. If one is refused, nothing changes.
    /// Returns how many judgements were new.
    int merge(std::span<const std::filesystem::path> files);

private:
    void readNewJudgements();
    /// Stores the judgements from `first` on, and returns their number.
    static int store(session::Database& database, const Study& study, std::size_t first);
    int change(const std::function<void()>& work);

    session::Database m_database;
    Study m_study;
    std::int64_t m_lastPlace = 0; ///< of the judgements that have been read
};

} // namespace amrlens::study
