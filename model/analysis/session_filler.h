#pragma once

#include "model/analysis/corpus.h"
#include "model/session/session.h"

namespace amrlens::analysis {

/// A corpus and the session that receives its outputs. Calls block, and throw std::runtime_error.
class SessionFiller {
public:
    struct Options {
        int batch = defaultBatch;
        std::pair<std::size_t, std::size_t> shard{0, 1}; ///< every Nth entry, from the Ith
        std::function<void(const amr::Problem&)> failed{};
        hub::Progress progress{};
        std::stop_token stop{};
    };

    /// `entries` are those of `file`, and must outlive it. A session that exists must have the same.
    SessionFiller(const std::filesystem::path& session, const std::filesystem::path& file,
                  const std::vector<amr::Entry>& entries);

    /// Adds what the session lacks of one system: the given sentences or, without any, the model's own.
    void fill(const Analyser& analyser, const std::string& system, const std::vector<std::string>& sentences,
              const Options& options);

private:
    const std::vector<amr::Entry>& m_entries;
    session::Session m_session;
};

} // namespace amrlens::analysis
