#include "model/session/merge.h"

#include <format>
#include <map>

namespace amrlens::session {
namespace {

/// Outputs in one transaction.
constexpr std::size_t batch = 500;

class Merger {
public:
    Merger(Session& source, Session& target) : m_source(source), m_target(target), m_from(source.entrySummaries()) {
        if (target.countEntries() == 0) {
            std::vector<amr::Entry> entries;
            for (const EntrySummary& entry : m_from) {
                entries.push_back(amr::readEntry(entry.record.text, entry.record.name));
                entries.back().line = entry.record.line;
            }
            target.addEntries(source.path().filename().string(), entries);
        }
        m_to = target.entrySummaries();
        const std::vector<System> known = target.systems();
        for (const System& system : source.systems()) {
            const auto same = std::ranges::find_if(known, [&](const System& other) { return isSame(system, other); });
            m_twins[system.id] = same == known.end() ? System{0, system.name, system.kind} : *same;
        }
    }

    void check() const {
        const auto textOf = [](const EntrySummary& entry) -> const std::string& { return entry.record.text; };
        const auto [from, to] = std::ranges::mismatch(m_from, m_to, {}, textOf, textOf);
        if (m_from.size() != m_to.size())
            refuse(std::format("it has {} entries, not {}", m_from.size(), m_to.size()));
        if (from != m_from.end())
            refuse(std::format("its entry “{}” is not the same", from->record.name));
        for (std::size_t row = 0; row < m_from.size(); ++row) {
            for (const OutputSummary& output : m_from[row].outputs) {
                const System& system = m_twins.at(output.system);
                if (const OutputSummary* other = m_to[row].output(system.id);
                    other && other->text != output.text && system.isCompared())
                    refuse(std::format("its system “{}” has another sentence for “{}”", system.name,
                                       m_from[row].record.name));
            }
        }
    }

    void run() {
        for (std::size_t row = 0; row < m_from.size(); ++row) {
            const EntryRecord& record = m_from[row].record;
            if (!m_from[row].outputs.empty())
                copyOutputs(row, amr::readEntry(record.text, record.name).graph);
            if (const Marks marks = united(m_to[row].marks, m_from[row].marks); marks != m_to[row].marks)
                m_target.mark(m_to[row].record.entry, marks);
        }
        flush();
    }

private:
    [[noreturn]] void refuse(const std::string& reason) const {
        throw std::runtime_error(std::format("{}: cannot be merged: {}", m_source.path().string(), reason));
    }

    static Marks united(Marks marks, const Marks& more) {
        std::ranges::copy_if(more.tags, std::back_inserter(marks.tags), [known = marks.tags](const std::string& tag) {
            return std::ranges::count(known, tag) == 0;
        });
        if (marks.note.find(more.note) == std::string::npos)
            marks.note += (marks.note.empty() ? "" : "\n") + more.note;
        return marks;
    }

    void copyOutputs(std::size_t row, const amr::Graph& graph) {
        const Id revision = m_to[row].record.revision;
        bool hasJudgements = false;
        const std::vector<StoredOutput> outputs = m_source.outputs(m_from[row].record.revision, graph);
        for (const StoredOutput& stored : outputs) {
            hasJudgements = hasJudgements || std::ranges::any_of(stored.output.diagnosis.findings, isJudged);
            const OutputSummary* other = m_to[row].output(m_twins.at(stored.system.id).id);
            if (other && (other->diagnosed || stored.run.model.empty()))
                continue;
            const auto [run, isNew] = m_runs.try_emplace(m_from[row].output(stored.system.id)->run);
            if (isNew)
                run->second = m_target.runFor(stored.system.name, stored.system.kind, stored.run);
            m_pending[run->second].push_back({revision, graph, stored.output});
            if (m_pending[run->second].size() == batch)
                flush();
        }
        if (hasJudgements)
            copyJudgements(outputs, revision, graph);
    }

    static bool isJudged(const diagnosis::Finding& finding) { return finding.judgement != diagnosis::Judgement::Open; }

    /// Where both sessions have judged a finding, the target's judgement stays.
    void copyJudgements(const std::vector<StoredOutput>& outputs, Id revision, const amr::Graph& graph) {
        flush();
        for (const StoredOutput& to : m_target.outputs(revision, graph)) {
            const auto from = std::ranges::find_if(outputs, [&](const StoredOutput& it) {
                return isSame(it.system, to.system) && it.output.text == to.output.text;
            });
            const std::vector<diagnosis::Finding>& findings = to.output.diagnosis.findings;
            for (int place = 0; from != outputs.end() && place < std::ssize(findings); ++place) {
                const diagnosis::Finding& open = findings[place];
                for (const diagnosis::Finding& judged : from->output.diagnosis.findings) {
                    if (!isJudged(open) && isJudged(judged) && judged.type() == open.type() &&
                        judged.node == open.node && judged.edge == open.edge && judged.span == open.span)
                        m_target.judge(to.id, place, judged.judgement);
                }
            }
        }
    }

    void flush() {
        for (const auto& [run, outputs] : m_pending)
            m_target.addOutputs(run, outputs);
        m_pending.clear();
    }

    Session& m_source;
    Session& m_target;
    std::vector<EntrySummary> m_from;
    std::vector<EntrySummary> m_to;
    std::map<Id, System> m_twins; ///< the source's systems as the target has them; id 0 where it does not
    std::map<Id, Id> m_runs;
    std::map<Id, std::vector<NewOutput>> m_pending;
};

} // namespace

void merge(Session& source, Session& target) {
    Merger merger(source, target);
    merger.check();
    merger.run();
}

} // namespace amrlens::session
