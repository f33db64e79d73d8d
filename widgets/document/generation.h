#pragma once

#include "model/analysis/analyser.h"
#include "widgets/document/document.h"

#include <deque>
#include <set>

namespace amrlens::widgets {

/// Feeds a document's entries to the model, the selected one first, and stores what comes back.
/// The model is loaded when it is first needed.
class Generation : public QObject {
    Q_OBJECT

public:
    Generation(Document& document, analysis::AnalyserSettings settings);
    ~Generation() override;

    const analysis::AnalyserSettings& settings() const { return m_settings; }
    /// Stops, and uses other models or settings from now on.
    void setSettings(analysis::AnalyserSettings settings);
    session::System system() const { return {0, m_settings.systemName(), session::SystemKind::Model}; }

    /// Writes a sentence for each graph from row `first` on that has none from this model.
    void generateMissing(int first = 0);
    /// Likewise from the first row or, `again`, for every graph; but it chooses no system and reads no imports.
    void writeOnly(bool again);
    /// Writes one for the row, whether it has one or not.
    void generate(int row);
    /// Diagnoses a sentence for the current entry, as `system`'s.
    void diagnose(const session::System& system, const std::string& sentence);
    /// Diagnoses the imported sentences that no model has read.
    void diagnoseMissing();
    /// Each makes its result the current entry's active sentence: the user's own, or the model's from a given start.
    void check(const std::string& sentence);
    void goOnFrom(const std::string& prefix);
    /// Replaces any earlier request that is still waiting.
    void explain(session::Id output, const amr::Graph& graph, const std::string& sentence);
    void stop();

    bool isRunning() const { return m_queue.isBusy(); }
    /// Such as "cpu, int8"; empty until the model is loaded.
    QString device() const;

signals:
    /// A total of 0 means that the length of the work is not known.
    void progressed(const QString& activity, qint64 done, qint64 total);
    /// The model cannot write yet: its backbone is being downloaded, or cannot be had.
    void waitingForBackbone();
    void loaded();
    void runningChanged();
    void stopped();
    void explained(session::Id output, const analysis::Explanation& explanation);
    void failed(const QString& message, bool backboneMissing);

private:
    struct Request {
        int row = 0;
        session::System system;
        std::optional<std::string> sentence;
    };

    struct Question {
        session::Id output = 0;
        amr::Graph graph;
        std::string sentence;
    };

    void queueRows(int first, bool again);
    void advance();
    void answer(const Question& question);
    std::vector<Request> takeUnread();
    void load();
    std::vector<Request> takeBatch();
    void submit(const std::vector<Request>& batch);

    Document& m_document;
    analysis::AnalyserSettings m_settings;
    std::shared_ptr<const analysis::Analyser> m_analyser;
    std::deque<Request> m_urgent;
    std::optional<Question> m_question;
    std::set<int> m_waiting;
    std::set<std::pair<session::Id, int>> m_unread; ///< systems and rows
    int m_done = 0;
    bool m_isDownloading = false;
    JobQueue m_queue;
};

} // namespace amrlens::widgets
