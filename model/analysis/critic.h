#pragma once

#include "model/analysis/sentence_reader.h"
#include "model/diagnosis/finding.h"
#include "model/neural/checker.h"

namespace amrlens::analysis {

/// The role reader and the checker: from graphs and sentences to alignments and findings. Calls block.
class Critic {
public:
    /// A model with its backbone's folder and tokeniser.
    struct Model {
        hub::ModelFolder folder;
        std::filesystem::path backbone;
        std::shared_ptr<const text::Bpe> bpe;
    };

    struct Pair {
        const amr::Graph* graph = nullptr;
        std::string_view sentence;
        std::vector<text::Word> words;
        diagnosis::Heat heat; ///< may be empty
    };

    /// The lexicon must outlive it.
    Critic(const Model& reader, Model checker, const text::Lexicon& lexicon, neural::Runtime runtime,
           const std::stop_token& stop = {});

    std::vector<diagnosis::Diagnosis> diagnose(std::span<const Pair> pairs, const std::stop_token& stop = {}) const;

private:
    const text::Lexicon& m_lexicon;
    SentenceReader m_reader;
    Model m_model;
    neural::Checker m_checker;
};

} // namespace amrlens::analysis
