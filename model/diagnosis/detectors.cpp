#include "model/diagnosis/detectors.h"

#include "model/diagnosis/conventions.h"

#include <format>

namespace amrlens::diagnosis {
namespace {

/// The share of a word's attention that ties it to a node that it does not resemble.
constexpr float attentionLink = 0.3F;

/// Names, numbers and grammar survive translation and coincide by chance, so only other words count.
bool isUnrelated(const Evidence& evidence, const std::vector<Suspicion>& suspicions) {
    int concepts = 0;
    int said = 0;
    for (int node = 0; node < evidence.graph.size(); ++node) {
        const amr::Node& item = evidence.graph.nodes[node];
        if (item.isConstant() || !needsWord(evidence.graph, node, evidence.lexicon))
            continue;
        const Link* link = evidence.mainLink[node];
        const bool isGrammar = link && !evidence.isContentWord(link->words.begin);
        concepts += isGrammar ? 0 : 1;
        said += link && !isGrammar ? 1 : 0;
    }
    int words = 0;
    int supported = 0;
    for (int word = 0; word < std::ssize(evidence.words); ++word) {
        const Match* match = evidence.wordReadings[word].resembles;
        if (evidence.isContentWord(word) && !(match && evidence.graph.nodes[match->node].isConstant())) {
            ++words;
            supported += match ? 1 : 0;
        }
    }
    // A few words for one or two concepts may well be a paraphrase, or a single fault.
    const auto flags = std::ranges::count_if(suspicions, [](const Suspicion& it) { return it.finding.isFlag(); });
    const bool isMuch = (concepts >= 2 && words + concepts >= 5 && words > 0) || (flags >= 3 && words > 0);
    return isMuch && 4 * said <= concepts && 4 * supported <= words;
}

float confidenceOf(const Suspicion& suspicion, const Calibration& calibration) {
    const auto number = [&](const std::string& name, double otherwise) {
        const auto found = calibration.find(name);
        return found == calibration.end() ? otherwise : found->second;
    };
    return probabilityOf((number("slope", 1) * suspicion.logOdds) +
                         number(std::string(familyOf(suspicion.finding.cause)), 0));
}

/// The most confident first; one that is about the words or node of a more confident one is the same fault.
std::vector<Suspicion> distinct(std::vector<Suspicion> suspicions, const Evidence& evidence) {
    std::ranges::stable_sort(suspicions, std::greater(), [](const Suspicion& it) { return it.finding.confidence; });
    std::vector<bool> nodeTaken(evidence.graph.size());
    std::vector<bool> wordTaken(evidence.words.size());
    std::vector<Suspicion> kept;
    for (Suspicion& suspicion : suspicions) {
        const auto words =
            std::ranges::subrange(wordTaken.begin() + suspicion.words.begin, wordTaken.begin() + suspicion.words.end);
        const bool isKnown = (!suspicion.nodes.empty() && nodeTaken[suspicion.nodes.front()]) ||
                             (!words.empty() && 2 * std::count(words.begin(), words.end(), true) > std::ssize(words));
        if (isKnown || suspicion.finding.confidence < minConfidence)
            continue;
        for (const int node : suspicion.nodes)
            nodeTaken[node] = true;
        std::fill_n(words.begin(), words.size(), true);
        kept.push_back(std::move(suspicion));
    }
    return kept;
}

/// The evidence's links, and for a node without one its wrong word, or the paraphrase that attends to it.
std::vector<Link> finalLinks(const Case& known, const std::vector<Suspicion>& suspicions) {
    const Evidence& evidence = known.evidence;
    std::vector<Match> matches = evidence.matches;
    std::vector<bool> nodeAtFault(evidence.graph.size());
    std::vector<bool> wordAtFault(evidence.words.size());
    for (const auto& [finding, logOdds, nodes, words] : suspicions) {
        if (!finding.isFlag() || finding.edge != amr::none)
            continue;
        if (finding.cause == Cause::WrongWord || finding.cause == Cause::WrongValue)
            matches.push_back({finding.node, words, MatchKind::Attention});
        for (const int node : nodes)
            nodeAtFault[node] = true;
        std::fill(wordAtFault.begin() + words.begin, wordAtFault.begin() + words.end, true);
    }
    for (int node = 0; node < evidence.graph.size() && !known.heat.empty(); ++node) {
        if (nodeAtFault[node] || evidence.hasOwnWords(node) || evidence.graph.childOf(node, ":name") != amr::none ||
            evidence.graph.roleOf(node) == ":name")
            continue;
        Candidate best;
        for (int word = 0; word < known.heat.words; ++word) {
            if (evidence.isContentWord(word) && !evidence.wordReadings[word].link && !wordAtFault[word])
                best.consider(word, known.heat.at(node, word));
        }
        if (best.probability >= attentionLink)
            matches.push_back({node, {best.word, best.word + 1}, MatchKind::Attention});
    }
    std::vector<Link> links = align(evidence.graph, evidence.words, matches, evidence.lexicon, evidence.reading);
    completeLinks(evidence.graph, evidence.words, links);
    return links;
}

} // namespace

std::string percent(float share) {
    return share < 0.005F ? "<1%" : std::format("{:.0f}%", 100 * share);
}

Diagnosis diagnose(const Case& known, const Calibration& calibration) {
    const Evidence& evidence = known.evidence;
    std::vector<Suspicion> suspicions;
    const auto whole = [&](Cause cause, text::Span span) {
        std::vector<int> nodes(evidence.graph.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        suspicions = {{{.cause = cause, .node = 0, .span = span, .confidence = 1}, 0, std::move(nodes), {}}};
    };
    if (std::ranges::all_of(evidence.words, &text::Word::isPunctuation)) {
        whole(Cause::EmptyText, {});
    } else {
        for (const auto detector : {suspectNodes, suspectEdges, suspectWords})
            std::ranges::move(detector(known), std::back_inserter(suspicions));
        for (Suspicion& suspicion : suspicions) {
            suspicion.finding.confidence = confidenceOf(suspicion, calibration);
            suspicion.finding.clues.push_back(
                known.verdict.isCheckers ? Clue{Clue::Kind::Checker, {std::format("{:+.2f}", suspicion.logOdds)}}
                                         : Clue{Clue::Kind::WordsAlone, {}});
        }
        suspicions = distinct(std::move(suspicions), evidence);
        if (isUnrelated(evidence, suspicions))
            whole(Cause::UnrelatedText, known.spanOf(text::Span::between(0, evidence.words.size())));
    }

    Diagnosis diagnosis{.words = {}, .heat = known.heat, .links = finalLinks(known, suspicions), .findings = {}};
    for (const text::Word& word : evidence.words)
        diagnosis.words.push_back(word.span);
    for (auto& [finding, logOdds, nodes, words] : suspicions) {
        const auto counts = [&](int node) { return !evidence.graph.isWikiLink(node); };
        finding.lostNodes = losesNodes(finding.cause) ? static_cast<int>(std::ranges::count_if(nodes, counts)) : 0;
        diagnosis.findings.push_back(std::move(finding));
    }
    return diagnosis;
}

} // namespace amrlens::diagnosis
