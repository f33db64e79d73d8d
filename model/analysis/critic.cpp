#include "model/analysis/critic.h"

#include "model/analysis/checker_input.h"
#include "model/diagnosis/certainties.h"
#include "model/diagnosis/detectors.h"

#include <deque>

namespace amrlens::analysis {

Critic::Critic(const Model& reader, Model checker, const text::Lexicon& lexicon, neural::Runtime runtime,
               const std::stop_token& stop)
    : m_lexicon(lexicon), m_reader(reader.folder, reader.backbone, reader.bpe, runtime, stop),
      m_model(std::move(checker)), m_checker(m_model.folder, m_model.backbone, runtime, stop) {}

std::vector<diagnosis::Diagnosis> Critic::diagnose(std::span<const Pair> pairs, const std::stop_token& stop) const {
    std::vector<const std::vector<text::Word>*> sentences;
    for (const Pair& pair : pairs)
        sentences.push_back(&pair.words);
    const std::vector<diagnosis::RoleReading> readings = m_reader.read(sentences, stop);

    std::deque<diagnosis::Evidence> evidence;
    std::vector<neural::Example> questions;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        evidence.emplace_back(*pairs[i].graph, pairs[i].words, readings[i], m_lexicon);
        questions.push_back(checkerInput(evidence.back(), *m_model.bpe, m_model.folder.roles));
    }
    const std::vector<neural::Matrix> answers = m_checker.check(questions);

    std::vector<diagnosis::Diagnosis> results;
    results.reserve(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        results.push_back(
            diagnosis::diagnose({evidence[i], withCertainties(verdictOf(evidence[i], answers[i]), evidence[i]),
                                 pairs[i].sentence, pairs[i].heat},
                                m_model.folder.calibration));
    }
    return results;
}

} // namespace amrlens::analysis
