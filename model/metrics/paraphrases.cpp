#include "model/metrics/paraphrases.h"

#include "model/metrics/gzip_lines.h"
#include "model/text/unicode.h"

#include <format>
#include <numeric>

namespace amrlens::metrics {

Paraphrases::Paraphrases(const std::filesystem::path& path) {
    std::size_t lines = 0;
    const auto fail = [&](std::size_t line) {
        throw std::runtime_error(std::format(
            "{}:{}: expected METEOR's paraphrase table: a probability, a phrase and a paraphrase, each on a line",
            path.string(), line));
    };
    const auto add = [&](std::string_view phrase) {
        const int known = m_phrases.size();
        const int number = m_phrases.add(phrase);
        if (number == known)
            m_longest = std::max<std::size_t>(m_longest, std::ranges::count(phrase, ' ') + 1);
        return number;
    };

    std::vector<int> phrases;
    std::vector<int> paraphrases;
    std::string previous;
    forEachLine(path, [&](std::string_view line) {
        line = text::trimmed(line);
        const std::size_t field = lines++ % 3;
        if (line.empty() || (field == 0 && !text::isAsciiDigit(line.front())))
            fail(lines);
        if (field == 1) {
            // The table is sorted, so most phrases repeat the one before.
            phrases.push_back(line == previous ? phrases.back() : add(line));
            previous = line;
        } else if (field == 2) {
            paraphrases.push_back(add(line));
        }
    });
    if (lines == 0 || lines % 3 != 0)
        fail(lines + 1);

    m_starts.resize(m_phrases.size() + 1);
    for (const int phrase : phrases)
        ++m_starts[phrase];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_paraphrases.resize(paraphrases.size());
    for (std::size_t i = phrases.size(); i-- > 0;)
        m_paraphrases[--m_starts[phrases[i]]] = paraphrases[i];
}

Paraphrases::Found Paraphrases::find(std::span<const std::string_view> words) const {
    Found found;
    std::string phrase;
    for (std::size_t first = 0; first < words.size(); ++first) {
        phrase.clear();
        for (std::size_t last = first; last < std::min(words.size(), first + m_longest); ++last) {
            if (const int number = m_phrases.find(phrase += words[last]); number != StringIndex::missing) {
                found.inOrder.push_back({number, text::Span::between(first, last + 1)});
                found.filter.set(number % found.filter.size());
            }
            phrase += ' ';
        }
    }
    found.byNumber = found.inOrder;
    std::ranges::sort(found.byNumber);
    return found;
}

} // namespace amrlens::metrics
