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

    /// Without either, it only matches words.
    explicit Critic(const text::Lexicon& lexicon) : m_lexicon(lexicon) {}

    std::vector<diagnosis::Diagnosis> diagnose(std::span<const Pair> pairs, const std::stop_token& stop = {}) const;

private:
    struct Networks {
        Networks(const Model& readerModel, Model checkerModel, neural::Runtime runtime, const std::stop_token& stop);

        SentenceReader reader;
        Model model;
        neural::Checker checker;
    };

    std::vector<diagnosis::Diagnosis> matchWords(std::span<const Pair> pairs) const;

    const text::Lexicon& m_lexicon;
    std::unique_ptr<const Networks> m_networks;
};

} // namespace amrlens::analysis
