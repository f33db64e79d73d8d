#include "model/metrics/overlap.h"

#include "model/metrics/characters.h"
#include "model/metrics/counts.h"

namespace amrlens::metrics {
namespace {

bool isStop(char c) {
    return c == '.' || c == ',';
}

/// Isolates one character, `mark` 0 or 1, of each pair that fits. Pairs do not overlap, which shows in "a..5".
template <typename Fits>
std::string isolatedInPairs(std::string_view text, std::size_t mark, Fits fits) {
    std::string result;
    result.reserve(text.size() + 16);
    std::size_t done = 0;
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        if (!fits(text[i], text[i + 1]))
            continue;
        result.append(text, done, i + mark - done).append({' ', text[i + mark], ' '});
        done = i + mark + 1;
        ++i;
    }
    result.append(text, done);
    return result;
}

std::u32string chrfCharacters(std::string_view sentence) {
    std::u32string characters = decoded(sentence);
    std::erase_if(characters, [](char32_t c) { return isSpace(c); });
    return characters;
}

/// A word sheds one punctuation mark: from its end, or failing that from its start.
std::vector<std::string_view> chrfWords(std::string_view sentence) {
    std::vector<std::string_view> words;
    words.reserve((sentence.size() / 4) + 1);
    for (const std::string_view word : splitAtSpaces(sentence)) {
        std::size_t cut = isPunctuation(word.front()) ? 1 : 0;
        if (isPunctuation(word.back()))
            cut = word.size() - 1;
        if (cut > 0)
            words.push_back(word.substr(0, cut));
        words.push_back(word.substr(cut));
    }
    return words;
}

} // namespace

std::string tokenise13a(std::string_view sentence) {
    // Only a line break can tell whether the end was trimmed first, as it is in sacreBLEU.
    if (sentence.find('\n') != std::string_view::npos) {
        const std::vector<std::string_view> words = splitAtSpaces(sentence);
        sentence = words.empty() ? "" : std::string_view(sentence.begin(), words.back().end());
    }
    std::string plain(sentence);
    replaceAll(plain, "<skipped>", "");
    replaceAll(plain, "-\n", "");
    replaceAll(plain, "&quot;", "\"");
    replaceAll(plain, "&amp;", "&");
    replaceAll(plain, "&lt;", "<");
    replaceAll(plain, "&gt;", ">");

    std::string spaced((3 * plain.size()) + 2, ' ');
    std::size_t length = 1;
    for (const char c : plain) {
        const std::size_t gap = isPunctuation(c) && !isStop(c) && c != '\'' && c != '-' ? 1 : 0;
        spaced[length + gap] = c;
        length += 1 + (2 * gap);
    }
    spaced.resize(length + 1);
    spaced = isolatedInPairs(spaced, 1, [](char a, char b) { return isStop(b) && !isDigit(a); });
    spaced = isolatedInPairs(spaced, 0, [](char a, char b) { return isStop(a) && !isDigit(b); });
    return isolatedInPairs(spaced, 1, [](char a, char b) { return b == '-' && isDigit(a); });
}

BleuReference::BleuReference(std::string_view reference)
    : m_words(splitAtSpaces(tokenise13a(reference)), at::bleuOrders) {}

void BleuReference::count(std::string_view hypothesis, Statistics& statistics) const {
    const std::string tokens = tokenise13a(hypothesis);
    const std::vector<std::string_view> words = splitAtSpaces(tokens);
    m_words.match(words, std::span(statistics.counts).subspan(at::bleuMatches));
    for (int i = 0; i < at::bleuOrders; ++i)
        statistics.counts[at::bleuHypothesis + i] = ngramCount(words.size(), i + 1);
    statistics.counts[at::bleuReferenceLength] = ngramCount(m_words.length(), 1);
}

ChrfReference::ChrfReference(std::string_view reference)
    : m_characters(chrfCharacters(reference), at::characterOrders), m_words(chrfWords(reference), at::wordOrders) {}

void ChrfReference::count(std::string_view hypothesis, Statistics& statistics) const {
    const std::u32string characters = chrfCharacters(hypothesis);
    const std::vector<std::string_view> words = chrfWords(hypothesis);
    m_characters.match(characters, std::span(statistics.counts).subspan(at::chrfMatches));
    m_words.match(words, std::span(statistics.counts).subspan(at::chrfMatches + at::characterOrders));
    for (int i = 0; i < at::chrfOrders; ++i) {
        const bool ofWords = i >= at::characterOrders;
        const int order = 1 + (ofWords ? i - at::characterOrders : i);
        const int inReference = ngramCount(ofWords ? m_words.length() : m_characters.length(), order);
        statistics.counts[at::chrfReference + i] = inReference;
        if (inReference > 0)
            statistics.counts[at::chrfHypothesis + i] = ngramCount(ofWords ? words.size() : characters.size(), order);
    }
}

} // namespace amrlens::metrics
