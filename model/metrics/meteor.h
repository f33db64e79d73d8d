#pragma once

#include "model/metrics/meteor_alignment.h"
#include "model/metrics/paraphrases.h"
#include "model/metrics/scorer.h"
#include "model/metrics/synsets.h"

#include <optional>

namespace amrlens::metrics {

/// The matching and counting of METEOR 1.5 for English. Immutable, so any thread may use it.
class Meteor {
public:
    struct Word {
        std::size_t form = 0; ///< a hash, as is the stem
        std::size_t stem = 0;
        text::Span synsets;            ///< in its sentence's list, sorted
        std::bitset<256> synsetFilter; ///< of the synsets, modulo its size
        int weight = 0;                ///< in quarters
    };

    struct Sentence {
        std::vector<Word> words;
        std::vector<int> synsets;
        Paraphrases::Found phrases;
    };

    /// An empty `paraphrases` leaves that module out.
    Meteor(const std::filesystem::path& lexicon, const std::filesystem::path& paraphrases);

    bool hasParaphrases() const { return m_paraphrases.has_value(); }
    /// `tokens` are in lower case, with spaces between them.
    Sentence read(std::string_view tokens) const;
    void count(const Sentence& reference, const Sentence& hypothesis, Statistics& statistics) const;

private:
    std::vector<Match> candidates(const Sentence& reference, const Sentence& hypothesis) const;

    StringIndex m_functionWords;
    Synsets m_synsets;
    std::optional<Paraphrases> m_paraphrases;
};

} // namespace amrlens::metrics
