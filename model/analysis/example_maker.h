#pragma once

#include "model/analysis/opened_model.h"
#include "model/analysis/training_data.h"
#include "model/text/lexicon.h"

namespace amrlens::analysis {

/// Turns pairs into a job's examples, for whichever kind of model it trains.
class ExampleMaker {
public:
    /// Settles the vocabulary and roles of the job's model from the data, unless it goes on from one that has them.
    ExampleMaker(const TrainingRequest& request, const Recipe& recipe, const OpenedModel& base,
                 const TrainingData& data, neural::TrainingJob& job);

    /// One for each entry.
    std::vector<neural::Example> operator()(const std::vector<amr::Entry>& entries) const;
    bool isUsable(const neural::Example& example) const;

    /// Gives some of a generator's planned examples a changed copy in their place; `variations` has each step's.
    void vary(const std::vector<Variation>& variations, const std::stop_token& stop) const;
    /// A checker never sees an example twice: each use of an entry in the plan gets its own, with other faults.
    void makeFaults(const TrainingObserver& observer, const std::stop_token& stop) const;

private:
    std::string targetOf(const amr::Entry& entry) const;
    neural::Example exampleOf(const amr::Graph& graph, const std::string& sentence) const;

    const TrainingRequest& m_request;
    const Recipe& m_recipe;
    const TrainingData& m_data;
    neural::TrainingJob& m_job;
    std::int64_t m_positions;
    std::shared_ptr<const text::Bpe> m_bpe;                 ///< null for a T5
    std::unique_ptr<const neural::Vocabulary> m_vocabulary; ///< a generator's
    text::Lexicon m_lexicon;
};

} // namespace amrlens::analysis
