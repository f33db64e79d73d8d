#include "model/text/difference.h"

#include <algorithm>
#include <cstdint>

namespace amrlens::text {
namespace {

/// The table is quadratic; no sentence that a model reads is longer.
constexpr std::size_t maxWords = 1024;

std::vector<Word> realWords(std::string_view text) {
    std::vector<Word> words = splitWords(text);
    std::erase_if(words, [](const Word& word) { return word.isPunctuation(); });
    words.resize(std::min(words.size(), maxWords));
    return words;
}

} // namespace

std::vector<Span> differingWords(std::string_view text, std::string_view other) {
    const std::vector<Word> own = realWords(text);
    const std::vector<Word> others = realWords(other);
    std::vector<std::vector<int>> common(own.size() + 1, std::vector<int>(others.size() + 1));
    for (std::size_t i = own.size(); i-- > 0;) {
        for (std::size_t j = others.size(); j-- > 0;)
            common[i][j] =
                own[i].form == others[j].form ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
    }
    std::vector<Span> runs;
    for (std::size_t i = 0, j = 0; i < own.size();) {
        if (j < others.size() && own[i].form == others[j].form) {
            ++i;
            ++j;
        } else if (j < others.size() && common[i][j + 1] > common[i + 1][j]) {
            ++j;
        } else {
            if (runs.empty() || runs.back().end != own[i - 1].span.end)
                runs.push_back(own[i].span);
            runs.back().end = own[i++].span.end;
        }
    }
    return runs;
}

} // namespace amrlens::text
