#include "model/analysis/session_filler.h"

#include <algorithm>

namespace amrlens::analysis {

SessionFiller::SessionFiller(const std::filesystem::path& session, const std::filesystem::path& file,
                             const std::vector<amr::Entry>& entries)
    : m_entries(entries), m_session(session::Session::openOrCreate(session)) {
    if (m_session.countEntries() == 0)
        m_session.addEntries(file.filename().string(), entries);
    const auto textOf = [](const session::EntrySummary& entry) -> const std::string& { return entry.record.text; };
    if (!std::ranges::equal(m_session.entrySummaries(), entries, {}, textOf, &amr::Entry::text))
        throw std::runtime_error(session.string() + ": this session holds other entries than " + file.string() +
                                 "; choose another name, or delete it first");
}

void SessionFiller::fill(const Analyser& analyser, const std::string& system, const std::vector<std::string>& sentences,
                         const Options& options) {
    const session::Id run = m_session.runFor(
        system, sentences.empty() ? session::SystemKind::Model : session::SystemKind::Imported, analyser.run());
    const std::vector<session::EntrySummary> known = m_session.entrySummaries();
    const auto [shard, shards] = options.shard;
    std::vector<Task> tasks;
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < m_entries.size(); ++row) {
        const auto isDone = [&](const session::OutputSummary& output) {
            return output.run == run && !output.failed && (sentences.empty() || output.text == sentences[row]);
        };
        if (m_entries[row].graph.empty() || (row + 1) % shards != shard % shards ||
            std::ranges::any_of(known[row].outputs, isDone))
            continue;
        tasks.push_back({&m_entries[row].graph, sentences.empty() ? std::nullopt : std::optional(sentences[row])});
        rows.push_back(row);
    }

    const auto store = [&](std::size_t index, std::vector<session::Output> outputs) {
        std::vector<session::NewOutput> added;
        for (session::Output& output : outputs) {
            const std::size_t row = rows[index++];
            if (!output.error.empty())
                options.failed({m_entries[row].line, 1, output.error});
            added.push_back({known[row].record.revision, m_entries[row].graph, std::move(output)});
        }
        m_session.addOutputs(run, added);
        options.progress(static_cast<std::int64_t>(index), std::ssize(tasks));
    };
    analyseInBatches(analyser, tasks, options.batch, store, options.stop);
}

} // namespace amrlens::analysis
