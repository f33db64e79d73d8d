#include "model/analysis/sentence_reader.h"

#include "model/neural/frame.h"

namespace amrlens::analysis {

neural::Example readerInput(const std::vector<text::Word>& words, const text::Bpe& bpe) {
    neural::Example example;
    text::TokenIds ids;
    for (const std::string& spelling : text::plainSpellings(words)) {
        example.anchors.push_back(static_cast<int>(ids.size()) + 1);
        std::ranges::copy(bpe.encode(spelling).ids, std::back_inserter(ids));
    }
    example.input = neural::framedInput(ids);
    return example;
}

std::vector<diagnosis::RoleReading> SentenceReader::read(std::span<const std::vector<text::Word>* const> sentences,
                                                         const std::stop_token& stop) const {
    std::vector<neural::Example> questions;
    for (const std::vector<text::Word>* words : sentences) {
        neural::Example& question = questions.emplace_back(readerInput(*words, *m_bpe));
        for (const auto& [first, second] : diagnosis::RoleReading::pairs(static_cast<int>(words->size())))
            question.relations.push_back({first, second, 0});
    }
    std::vector<diagnosis::RoleReading> readings;
    for (neural::Matrix& answer : m_network.read(questions, stop))
        readings.emplace_back(m_model.roles, std::move(answer.values));
    return readings;
}

} // namespace amrlens::analysis
