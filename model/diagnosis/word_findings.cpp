#include "model/diagnosis/detectors.h"
#include "model/text/pronouns.h"

#include <set>

namespace amrlens::diagnosis {
namespace {

/// Extra words with at most this many function words between them are one finding.
constexpr int maxGap = 2;
/// Log-odds from which a word counts as part of an added phrase.
constexpr float probablyExtra = -1;

class WordJudge {
public:
    explicit WordJudge(const Case& known) : m_known(known), m_evidence(known.evidence) {
        std::set<std::string_view> spare;
        for (int word = 0; word < std::ssize(m_evidence.words); ++word) {
            if (const Link* link = m_evidence.wordReadings[word].link; !link || link->basis == Link::Basis::Further)
                spare.insert(m_evidence.words[word].form);
        }
        for (int word = 0; word < std::ssize(m_evidence.words); ++word) {
            const auto& [fault, substituted] = known.verdict.words[word];
            const WordReading& read = m_evidence.wordReadings[word];
            const bool isNeeded =
                read.link && read.link->basis == Link::Basis::Own && read.link->kind == MatchKind::Exact;
            const bool isExempt = m_evidence.words[word].isPunctuation() ||
                                  (isNeeded && (read.echo == 0 || !spare.contains(m_evidence.words[word].form)));
            m_logOdds.push_back(isExempt                ? 2 * negligibleLogOdds
                                : isSpareNegation(word) ? fault
                                                        : bothOf(fault, -substituted));
        }
    }

    std::vector<Suspicion> run() const {
        std::vector<Suspicion> suspicions;
        const auto count = static_cast<int>(m_logOdds.size());
        for (int first = 0; first < count; ++first) {
            if (m_logOdds[first] < negligibleLogOdds)
                continue;
            text::Span range{first, first + 1};
            for (int word = first + 1; m_logOdds[first] > probablyExtra && word < count && word <= range.end + maxGap;
                 ++word) {
                if (m_logOdds[word] > probablyExtra)
                    range.end = word + 1;
                else if (m_evidence.isContentWord(word) && m_evidence.wordReadings[word].link)
                    break;
            }
            if (saysSomething(range))
                suspicions.push_back(range.size() == 1 && isSpareNegation(first)
                                         ? addedNegation(m_known, first, amr::none, m_logOdds[first])
                                         : judge(range));
            first = range.end - 1;
        }
        return suspicions;
    }

private:
    bool isSpareNegation(int word) const {
        return m_evidence.isNegationWord(word) && !m_evidence.wordReadings[word].link &&
               m_evidence.wordReadings[word].echo < 2;
    }

    /// Articles, auxiliaries and prepositions say nothing of their own, unless they stutter.
    bool saysSomething(text::Span range) const {
        for (int word = range.begin; word < range.end; ++word) {
            const WordReading& read = m_evidence.wordReadings[word];
            const bool means = m_evidence.isContentWord(word) || text::pronounOf(m_evidence.words[word].form) ||
                               m_evidence.isNegationWord(word);
            if ((means && m_logOdds[word] >= negligibleLogOdds) || (read.echo > 0 && read.echoGap == 0))
                return true;
        }
        return false;
    }

    Suspicion judge(text::Span range) const {
        const auto surest = static_cast<int>(
            std::max_element(m_logOdds.begin() + range.begin, m_logOdds.begin() + range.end) - m_logOdds.begin());
        int fresh = 0;
        int repeated = 0;
        int node = amr::none;
        for (int word = range.begin; word < range.end; ++word) {
            const WordReading& read = m_evidence.wordReadings[word];
            const bool hasNode = read.resembles && read.resembles->kind >= MatchKind::Derived;
            if (hasNode || read.echo > 1 || (read.echo == 1 && read.echoGap == 0))
                ++repeated;
            else if (m_evidence.isContentWord(word))
                ++fresh;
            if (hasNode && (node == amr::none || word == surest))
                node = read.resembles->node;
        }
        const bool isRepetition = repeated > 0 && fresh == 0;
        Finding finding{.cause = isRepetition ? Cause::WordsRepeated : Cause::WordsUnsupported,
                        .node = isRepetition ? node : amr::none,
                        .span = m_known.spanOf(range),
                        .details = {m_known.quote(range)}};
        const WordReading& read = m_evidence.wordReadings[surest];
        const std::string word = m_known.quote({surest, surest + 1});
        if (read.resembles)
            finding.clues.push_back(
                {Clue::Kind::NodeTaken, {word, m_evidence.graph.nodes[read.resembles->node].written}});
        else
            finding.clues.push_back({Clue::Kind::NoLikeNode, {word}});
        if (read.stray.probability > 0.2F)
            finding.clues.push_back(
                {Clue::Kind::Related, {word, m_known.quote(read.stray.word), percent(read.stray.probability)}});
        return {std::move(finding), m_logOdds[surest], {}, range};
    }

    const Case& m_known;
    const Evidence& m_evidence;
    std::vector<float> m_logOdds; ///< per word: that it is extra, and stands in no node's place
};

} // namespace

Suspicion addedNegation(const Case& known, int word, int node, float logOdds) {
    const Evidence& evidence = known.evidence;
    const int head = node == amr::none ? evidence.wordReadings[word].stray.word : evidence.mainLink[node]->words.begin;
    const text::Span range{word, word + 1};
    Finding finding{.cause = Cause::NegationAdded, .span = known.spanOf(range), .details = {known.quote(range)}};
    if (head != amr::none) {
        const Link* link = evidence.wordReadings[head].link;
        finding.node = node == amr::none && link ? link->node : node;
        finding.clues.push_back(
            {Clue::Kind::Related,
             {known.quote(range), known.quote(head), percent(evidence.reading.related(head, word))}});
    }
    return {std::move(finding), logOdds, {}, range};
}

std::vector<Suspicion> suspectWords(const Case& known) {
    return WordJudge(known).run();
}

} // namespace amrlens::diagnosis
