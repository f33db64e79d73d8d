#pragma once

#include "model/text/span.h"

#include <string>
#include <vector>

namespace amrlens::text {

/// A word, number, clitic ("n't", "'s") or single punctuation mark.
struct Word {
    Span span;
    std::string form; ///< lower case, with plain quotes, brackets and hyphens
    std::string key;  ///< spellingKey of the form; empty for punctuation

    bool isPunctuation() const { return key.empty(); }
};

/// Tokenised and ordinary text split alike: "didn't" and "did n't" both give "did", "n't".
std::vector<Word> splitWords(std::string_view text);

/// The words as one way of writing them, whatever their case, spacing and quotes were: each with the space before it,
/// in lower case but for "I" and the first letter, and with "not" spelled out.
std::vector<std::string> plainSpellings(const std::vector<Word>& words);

/// Puts words together as English is written.
class Typesetter {
public:
    /// The next word with the space before it, if it takes one, and a capital at the start of a sentence.
    std::string set(std::string word);
    void startSentence() { m_atStart = true; }

private:
    bool m_joinsNext = true;
    bool m_inQuote = false;
    bool m_atStart = true;
};

/// For each word, the range of tokens that overlap it.
std::vector<Span> tokensOfEachWord(const std::vector<Span>& tokens, const std::vector<Word>& words);

} // namespace amrlens::text
