#pragma once

#include "model/text/span.h"

#include <string>
#include <vector>

namespace amrlens::text {

/// A word, number, clitic ("n't", "'s") or single punctuation mark.
struct Word {
    Span span;
    std::string form; ///< lower case, with straight apostrophes
    std::string key;  ///< spellingKey of the form; empty for punctuation

    bool isPunctuation() const { return key.empty(); }
};

/// Tokenised and ordinary text split alike: "didn't" and "did n't" both give "did", "n't".
std::vector<Word> splitWords(std::string_view text);

/// For each word, the range of tokens that overlap it.
std::vector<Span> tokensOfEachWord(const std::vector<Span>& tokens, const std::vector<Word>& words);

} // namespace amrlens::text
