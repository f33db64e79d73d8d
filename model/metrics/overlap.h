#pragma once

#include "model/metrics/ngrams.h"
#include "model/metrics/scorer.h"

namespace amrlens::metrics {

/// The tokens of mteval-v13a, with any amount of space between them.
std::string tokenise13a(std::string_view sentence);

/// A reference made ready for BLEU.
class BleuReference {
public:
    explicit BleuReference(std::string_view reference);
    void count(std::string_view hypothesis, Statistics& statistics) const;

private:
    WordNgrams m_words;
};

/// A reference made ready for chrF++.
class ChrfReference {
public:
    explicit ChrfReference(std::string_view reference);
    void count(std::string_view hypothesis, Statistics& statistics) const;

private:
    Ngrams m_characters;
    WordNgrams m_words;
};

} // namespace amrlens::metrics
