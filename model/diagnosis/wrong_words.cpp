#include "model/diagnosis/detectors.h"
#include "model/text/unicode.h"

#include <set>

namespace amrlens::diagnosis {
namespace {

bool isOpposite(const Evidence& evidence, const std::string& lemma, const std::string& form) {
    const std::vector<std::string> stems = evidence.lexicon->stems(form);
    return std::ranges::any_of(evidence.lexicon->related(lemma, text::Lexicon::Relation::Antonym),
                               [&](std::string_view antonym) { return std::ranges::count(stems, antonym) > 0; });
}

/// Negations that the graph need not spell out: "not only", "no matter", "whether or not", "..., isn't it?".
bool isIdiom(const std::vector<text::Word>& words, int word) {
    static const std::set<std::string_view> following{"only", "just", "matter", "doubt", "until", "but", "."};
    const auto form = [&](int index) { return index >= 0 && index < std::ssize(words) ? words[index].form : ""; };
    return (following.contains(form(word + 1)) && (form(word + 1) != "." || form(word) == "no")) ||
           form(word - 1) == "or" || (form(word - 2) == "," && form(word + 2) == "?") ||
           (form(word) == "no" && form(word + 1) == ",");
}

} // namespace

std::vector<Finding> findWrongWords(const Evidence& evidence) {
    std::vector<Finding> findings;
    for (const Link& link : evidence.links) {
        const amr::Node& node = evidence.graph->nodes[link.node];
        if (link.kind != MatchKind::Attention || link.basis != Link::Basis::Own ||
            evidence.graph->isNegation(link.node) || !needsWord(*evidence.graph, link.node, *evidence.lexicon))
            continue;
        const std::string lemma = text::lowerCase(amr::withoutSense(node.label));
        const text::Word& word = evidence.words[link.words.begin];
        // The word may be a paraphrase, which is likelier for abstract concepts and for events than for things.
        double logOdds = lemma.size() < node.label.size() ? 0.1 : 0.5;
        if (evidence.lexicon->use(node.label) || evidence.lexicon->isFunctionWord(lemma))
            logOdds = -0.8;
        if (word.key.substr(0, 4) == lemma.substr(0, 4) || lemma.find(word.key.substr(0, 5)) != std::string::npos)
            logOdds = -1.2;
        if (node.isConstant())
            logOdds = 1.5;
        if (isOpposite(evidence, lemma, word.form))
            logOdds = 2.5;
        findings.push_back({.cause = node.isConstant() ? Cause::WrongValue : Cause::WrongWord,
                            .node = link.node,
                            .edge = amr::none,
                            .span = evidence.spanOf(link.words),
                            .confidence = confidenceOf(logOdds),
                            .details = {node.written, evidence.quote(link.words)}});
    }
    return findings;
}

std::vector<Finding> findWrongNegations(const Evidence& evidence) {
    const amr::Graph& graph = *evidence.graph;
    std::vector<Finding> findings;
    bool anyNegation = false;
    for (int node = 0; node < graph.size(); ++node) {
        if (!graph.isNegation(node) || graph.edges[graph.nodes[node].parentEdge].duplicate)
            continue;
        anyNegation = true;
        const int negated = graph.parentOf(node);
        const Link* link = evidence.linkOf(negated);
        // The negation of a lost node is lost with it.
        if (evidence.linkOf(node) || (!link && needsWord(graph, negated, *evidence.lexicon)))
            continue;
        // A word that does not resemble the node may hold the negation: "ignore" for not knowing.
        const bool isParaphrased = !link || link->kind <= MatchKind::Synonym;
        findings.push_back({Cause::NegationLost,
                            negated,
                            amr::none,
                            link ? evidence.spanOf(link->words) : text::Span{},
                            confidenceOf(isParaphrased ? -0.3 : 2.2),
                            {graph.nodes[negated].written}});
    }

    const text::Lexicon::ConceptUse* negation = evidence.lexicon->use(":polarity -");
    for (int word = 0; negation && word < std::ssize(evidence.words); ++word) {
        const std::string& form = evidence.words[word].form;
        if (evidence.isLinked[word] || std::ranges::count(negation->forms, form) == 0 || isIdiom(evidence.words, word))
            continue;
        // "neither ... nor" and the like say one negation twice.
        const double logOdds = !anyNegation ? 2.2 : form == "nor" || form == "neither" ? -2 : 0.4;
        findings.push_back({Cause::NegationAdded,
                            amr::none,
                            amr::none,
                            evidence.words[word].span,
                            confidenceOf(logOdds),
                            {evidence.quote({word, word + 1})}});
    }
    return findings;
}

} // namespace amrlens::diagnosis
