#include "model/analysis/critic.h"

#include "model/analysis/checker_input.h"
#include "model/diagnosis/certainties.h"
#include "model/diagnosis/detectors.h"
#include "model/diagnosis/word_verdict.h"

#include <deque>

namespace amrlens::analysis {

Critic::Critic(const Model& reader, Model checker, const text::Lexicon& lexicon, neural::Runtime runtime,
               const std::stop_token& stop)
    : m_lexicon(lexicon), m_networks(std::make_unique<Networks>(reader, std::move(checker), runtime, stop)) {}

Critic::Networks::Networks(const Model& readerModel, Model checkerModel, neural::Runtime runtime,
                           const std::stop_token& stop)
    : reader(readerModel.folder, readerModel.backbone, readerModel.bpe, runtime, stop), model(std::move(checkerModel)),
      checker(model.folder, model.backbone, runtime, stop) {}

std::vector<diagnosis::Diagnosis> Critic::matchWords(std::span<const Pair> pairs) const {
    const diagnosis::RoleReading nothing;
    std::vector<diagnosis::Diagnosis> results;
    for (const Pair& pair : pairs) {
        const diagnosis::Evidence evidence(*pair.graph, pair.words, nothing, m_lexicon);
        results.push_back(diagnosis::diagnose(
            {evidence, withCertainties(verdictFromWords(evidence, pair.heat), evidence), pair.sentence, pair.heat},
            {}));
    }
    return results;
}

std::vector<diagnosis::Diagnosis> Critic::diagnose(std::span<const Pair> pairs, const std::stop_token& stop) const {
    if (!m_networks)
        return matchWords(pairs);
    const auto& [reader, model, checker] = *m_networks;
    std::vector<const std::vector<text::Word>*> sentences;
    for (const Pair& pair : pairs)
        sentences.push_back(&pair.words);
    const std::vector<diagnosis::RoleReading> readings = reader.read(sentences, stop);

    std::deque<diagnosis::Evidence> evidence;
    std::vector<neural::Example> questions;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        evidence.emplace_back(*pairs[i].graph, pairs[i].words, readings[i], m_lexicon);
        questions.push_back(checkerInput(evidence.back(), *model.bpe, model.folder.roles));
    }
    const std::vector<neural::Matrix> answers = checker.check(questions);

    std::vector<diagnosis::Diagnosis> results;
    results.reserve(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        results.push_back(
            diagnosis::diagnose({evidence[i], withCertainties(verdictOf(evidence[i], answers[i]), evidence[i]),
                                 pairs[i].sentence, pairs[i].heat},
                                model.folder.calibration));
    }
    return results;
}

} // namespace amrlens::analysis
