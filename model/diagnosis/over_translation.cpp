#include "model/diagnosis/detectors.h"

namespace amrlens::diagnosis {
namespace {

/// Extra words with at most this many function words between them are one finding.
constexpr int maxGap = 2;

/// Whether `range` is word for word the same as what starts at `other`.
bool repeats(const std::vector<text::Word>& words, text::Span range, int other) {
    if (other < 0 || other + range.size() > std::ssize(words))
        return false;
    return std::equal(words.begin() + range.begin, words.begin() + range.end, words.begin() + other,
                      [](const text::Word& a, const text::Word& b) { return a.form == b.form; });
}

/// Whether the word is part of a stretch that is said twice in a row, or with only "and" or a comma between.
bool isStutter(const std::vector<text::Word>& words, int word) {
    for (int other = 0; other < std::ssize(words); ++other) {
        if (other == word || words[other].form != words[word].form)
            continue;
        const int period = std::abs(other - word);
        const int first = std::min(word, other);
        text::Span run{first, first + 1};
        while (run.size() < period && repeats(words, {run.end, run.end + 1}, run.end + period))
            ++run.end;
        while (run.size() < period && run.begin > 0 &&
               repeats(words, {run.begin - 1, run.begin}, run.begin - 1 + period))
            --run.begin;
        if (run.size() + 1 >= period || run.size() >= 5)
            return true;
    }
    return false;
}

class ExtraWords {
public:
    explicit ExtraWords(const Evidence& evidence)
        : m_evidence(evidence), m_resembled(evidence.words.size()), m_mentions(evidence.graph->size()) {
        for (const Match& match : evidence.matches) {
            for (int word = match.words.begin; word < match.words.end; ++word) {
                if (!m_resembled[word] || match.kind > m_resembled[word]->kind)
                    m_resembled[word] = &match;
            }
        }
        for (const amr::Edge& edge : evidence.graph->edges)
            ++m_mentions[edge.child];
    }

    std::vector<Finding> run() const {
        std::vector<Finding> findings;
        const auto count = static_cast<int>(m_evidence.words.size());
        for (int first = 0; first < count; ++first) {
            if (!isExtra(first))
                continue;
            text::Span range{first, first + 1};
            for (int word = first + 1; word < count && word <= range.end + maxGap; ++word) {
                if (isExtra(word))
                    range.end = word + 1;
                else if (m_evidence.isContentWord(word))
                    break;
            }
            findings.push_back(judge(range));
            first = range.end;
        }
        return findings;
    }

private:
    bool isExtra(int word) const {
        if (m_evidence.isLinked[word] || m_evidence.words[word].isPunctuation())
            return false;
        return m_evidence.isContentWord(word) ||
               (word > 0 && repeats(m_evidence.words, {word, word + 1}, word - 1) &&
                m_evidence.words[word].form != "that" && m_evidence.words[word].form != "had");
    }

    const Match* repeatedNode(int word) const {
        const Match* match = m_resembled[word];
        return match && match->kind >= MatchKind::Derived ? match : nullptr;
    }

    double weightOf(int word) const {
        const text::Word& extra = m_evidence.words[word];
        if (isStutter(m_evidence.words, word) && (repeatedNode(word) || !m_evidence.isContentWord(word)))
            return 2;
        if (const Match* match = repeatedNode(word))
            return m_mentions[match->node] > 1 ? 0.4 : 1;
        const std::vector<std::string> stems = m_evidence.lexicon->stems(extra.form);
        const bool isLight =
            std::ranges::any_of(stems, [&](const std::string& stem) { return m_evidence.lexicon->isLightWord(stem); });
        return isLight || m_resembled[word] || extra.key.size() < 3 ? 0.25 : 0.9;
    }

    Finding judge(text::Span range) const {
        double weight = 0;
        int repeated = 0;
        int total = 0;
        int node = amr::none;
        for (int word = range.begin; word < range.end; ++word) {
            if (!isExtra(word))
                continue;
            weight += weightOf(word);
            ++total;
            repeated += repeatedNode(word) || !m_evidence.isContentWord(word) ? 1 : 0;
            if (repeatedNode(word) && node == amr::none)
                node = repeatedNode(word)->node;
        }
        const bool isRepetition = repeated == total;
        return {.cause = isRepetition ? Cause::WordsRepeated : Cause::WordsUnsupported,
                .node = isRepetition ? node : amr::none,
                .edge = amr::none,
                .span = m_evidence.spanOf(range),
                .confidence = confidenceOf(std::min(0.4 + (2.2 * std::log(weight)), 4.0)),
                .details = {m_evidence.quote(range)}};
    }

    const Evidence& m_evidence;
    std::vector<const Match*> m_resembled; ///< per word, its strongest match
    std::vector<int> m_mentions;           ///< per node
};

} // namespace

std::vector<Finding> findExtraWords(const Evidence& evidence) {
    return ExtraWords(evidence).run();
}

} // namespace amrlens::diagnosis
