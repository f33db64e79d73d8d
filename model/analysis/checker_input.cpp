#include "model/analysis/checker_input.h"

#include "model/text/numbers.h"
#include "model/text/pronouns.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <map>

namespace amrlens::analysis {
namespace {

using diagnosis::Link;

/// A group of up to 16 features. Slots, their values and the kinds of tie are part of the model format: add new ones
/// at the end, and change none.
enum class Slot : std::uint8_t {
    Item,
    NodeShape,
    Link,
    Basis,
    Resemblance,
    ParentLink,
    BranchSaid,
    Fit,
    EdgeShape,
    Claimed,
    Related,
    Distance,
    RivalTarget,
    RivalSource,
    RivalShape,
    WordShape,
    Explained,
    Stray,
    Echo,
    EchoGap,
    Surplus,
    SpareWords,
    Size,
};
constexpr int slotWidth = 16;

enum class RoleUse : std::uint8_t { Claimed, Read, Stray };

enum class Tie : std::uint8_t {
    Parent,
    Child,
    Definition,
    Mention,
    OwnWord,
    ParentWord,
    Owner,
    Previous,
    Next,
    RivalTarget,
    RivalSource,
    SpareWord,
    UnsaidNode,
    Stray,
    Twin,
};

/// Of the spare words, a node hears from those that fit its place best.
constexpr std::size_t maxCandidates = 5;
constexpr float faint = 0.03F;
constexpr float unjudged = -30;

bool isThirdPerson(const text::Word& word) {
    const std::optional<text::Pronoun> pronoun = text::pronounOf(word.form);
    return pronoun && pronoun->isThirdPerson();
}

class Describer {
public:
    Describer(const diagnosis::Evidence& evidence, const text::Bpe& bpe, std::span<const std::string> roles)
        : m_evidence(evidence), m_graph(evidence.graph), m_bpe(bpe), m_roles(roles),
          m_items(m_graph, static_cast<int>(evidence.words.size())), m_bestFit(evidence.words.size()),
          m_resemblance(m_graph.size()), m_surplus(m_graph.size()), m_needy(m_graph.size()), m_said(m_graph.size()) {
        for (int word = 0; word < std::ssize(evidence.words); ++word) {
            if (evidence.isSpare(word))
                m_spare.push_back(word);
            m_spareContent += evidence.isContentWord(word) && !evidence.wordReadings[word].link ? 1 : 0;
        }
        for (const diagnosis::Match& match : evidence.matches)
            m_resemblance[match.node] = std::max(m_resemblance[match.node], static_cast<int>(match.kind));
        for (const Link& link : evidence.links)
            ++m_surplus[link.node];
        for (const amr::Edge& edge : m_graph.edges)
            m_surplus[edge.child] -= edge.reentrant ? 1 : 0;
        for (int node = m_graph.size() - 1; node >= 0; --node) {
            ++m_labels[m_graph.nodes[node].label];
            const int own = evidence.hasOwnWords(node) ? 1 : 0;
            m_said[node] += own;
            m_needy[node] += diagnosis::needsWord(m_graph, node, evidence.lexicon) ? 1 : own;
            if (node > 0) {
                m_said[m_graph.parentOf(node)] += m_said[node];
                m_needy[m_graph.parentOf(node)] += m_needy[node];
            }
        }
    }

    neural::Example run() {
        describeNode(0, false);
        for (int edge = 0; edge < std::ssize(m_graph.edges); ++edge) {
            if (m_items.ofEdge[edge] == amr::none)
                continue;
            describeNode(m_graph.edges[edge].child, m_graph.edges[edge].reentrant);
            describeEdge(edge);
        }
        for (int word = 0; word < std::ssize(m_evidence.words); ++word)
            describeWord(word);
        m_example.facts.features.shrink_to_fit();
        m_example.facts.ties.shrink_to_fit();
        return std::move(m_example);
    }

private:
    int item() const { return static_cast<int>(m_example.anchors.size()) - 1; }

    void startItem(std::string_view spelling, int kind) {
        std::string words = ' ' + std::string(spelling);
        std::replace(words.begin() + std::min(2L, std::ssize(words)), words.end(), '-', ' ');
        m_example.anchors.push_back(static_cast<int>(m_example.input.size()));
        std::ranges::copy(m_bpe.encode(words).ids, std::back_inserter(m_example.input));
        add(Slot::Item, kind);
    }

    void addFeature(int id, float value) {
        m_example.facts.features.push_back({static_cast<std::uint16_t>(item()), static_cast<std::uint16_t>(id), value});
    }
    void add(Slot slot, int index, float value = 1) {
        addFeature((static_cast<int>(slot) * slotWidth) + std::clamp(index, 0, slotWidth - 1), value);
    }
    void addEach(Slot slot, std::initializer_list<bool> truths) {
        for (int index = 0; const bool truth : truths) {
            if (truth)
                add(slot, index);
            ++index;
        }
    }
    /// A number between 0 and `last`, shared between the two nearest features.
    void addLevel(Slot slot, float level, int last) {
        const float clamped = std::clamp(level, 0.0F, static_cast<float>(last));
        const float share = clamped - std::floor(clamped);
        add(slot, static_cast<int>(clamped), 1 - share);
        if (share > 0)
            add(slot, static_cast<int>(clamped) + 1, share);
    }
    void addProbability(Slot slot, float probability, float leastLogOdds = -4) {
        const float logOdds = std::log((probability + 1e-7F) / (1.001F - probability));
        addLevel(slot, (logOdds - leastLogOdds) / 2, static_cast<int>(4 - leastLogOdds) / 2);
    }
    void addCount(Slot slot, int count) { addLevel(slot, std::log2(1.0F + static_cast<float>(count)), 6); }
    void addRole(RoleUse use, const std::string& role, float value) {
        if (value >= faint) {
            addFeature(neural::Facts::plainFeatures +
                           (diagnosis::classOf(m_roles, role) * neural::Facts::featuresPerRole) + static_cast<int>(use),
                       value);
        }
    }
    void addLink(const Link* link) {
        add(Slot::Link, link ? static_cast<int>(link->kind) : 0);
        if (link)
            add(Slot::Basis, static_cast<int>(link->basis));
    }
    void tie(int to, Tie kind, int from, float strength = 1) {
        if (to != amr::none && from != amr::none && strength >= faint) {
            m_example.facts.ties.push_back({static_cast<std::uint16_t>(to), static_cast<std::uint16_t>(from),
                                            static_cast<std::uint8_t>(kind), strength});
        }
    }
    void hearWord(Tie kind, int word, float strength = 1) {
        if (word != amr::none)
            tie(item(), kind, m_items.ofWord(word), strength);
    }

    void describeNode(int index, bool reentrant) {
        const amr::Node& node = m_graph.nodes[index];
        const text::Lexicon& lexicon = m_evidence.lexicon;
        const std::string_view lemma = node.isConstant() ? node.label : amr::withoutSense(node.label);
        startItem(node.isConstant() ? text::lowerCase(lemma) : lemma, reentrant ? 0 : node.isConstant() ? 1 : 2);
        const int polarity = m_graph.childOf(index, ":polarity");
        const bool hasTwin = m_labels[node.label] > 1;
        addEach(Slot::NodeShape,
                {index == 0, lemma.size() < node.label.size(), diagnosis::needsWord(m_graph, index, lexicon),
                 m_graph.childOf(index, ":name") != amr::none, polarity != amr::none && m_graph.isNegation(polarity),
                 m_graph.isNegation(index), node.edges.empty(), lexicon.use(node.label) != nullptr,
                 text::parseNumeral(node.label).has_value(), hasTwin, text::pronounOf(node.label).has_value(),
                 lexicon.isFunctionWord(std::string(lemma)), m_evidence.mentions[index].size() > 1,
                 m_graph.childOf(index, ":mode") != amr::none});
        const Link* link = m_evidence.mainLink[index];
        addLink(link);
        addCount(Slot::Size, m_items.firstWord);
        if (reentrant)
            return;
        if (index == 0 && link)
            hearWord(Tie::OwnWord, link->words.begin);
        add(Slot::Resemblance, m_resemblance[index]);
        if (m_needy[index] > 0 && !node.edges.empty())
            addLevel(Slot::BranchSaid, 3.0F * static_cast<float>(m_said[index]) / static_cast<float>(m_needy[index]),
                     3);
        if (!link || link->basis == Link::Basis::Shared || link->kind <= diagnosis::MatchKind::Cue)
            offerSpareWords(index);
        if (link && link->basis == Link::Basis::Shared)
            tie(item(), Tie::Twin, m_items.ofNode[m_evidence.wordReadings[link->words.begin].link->node]);
    }

    void offerSpareWords(int node) {
        std::vector<std::pair<float, int>> fits;
        for (const int word : m_spare) {
            int distance = diagnosis::RoleReading::reach;
            for (const int edge : m_evidence.edgesAt[node]) {
                for (const int end : {m_evidence.edges[edge].sourceWord, m_evidence.edges[edge].targetWord})
                    distance = end == amr::none ? distance : std::min(distance, std::abs(end - word));
            }
            const float fit = m_evidence.fit(node, word);
            m_bestFit[word] = std::max(m_bestFit[word], m_evidence.mainLink[node] ? 0 : fit);
            const float prior = m_evidence.isContentWord(word) ? 0.2F : 0.05F;
            fits.emplace_back(fit + prior + (0.3F / static_cast<float>(1 + distance)), word);
        }
        std::ranges::sort(fits, std::greater());
        fits.resize(std::min(fits.size(), m_evidence.mainLink[node] ? 1 : maxCandidates));
        if (!fits.empty())
            addProbability(Slot::Fit, m_evidence.fit(node, fits.front().second));
        addCount(Slot::SpareWords, m_spareContent);
        for (const auto& [strength, word] : fits) {
            hearWord(Tie::SpareWord, word, strength);
            tie(m_items.ofWord(word), Tie::UnsaidNode, item(), strength);
        }
    }

    void describeEdge(int index) {
        const amr::Edge& edge = m_graph.edges[index];
        const diagnosis::EdgeReading& read = m_evidence.edges[index];
        const bool isForward = read.relation.source == edge.parent;
        tie(item(), Tie::Parent, m_items.ofNode[edge.parent]);
        tie(m_items.ofNode[edge.parent], Tie::Child, item());
        if (edge.reentrant) {
            tie(item(), Tie::Definition, m_items.ofNode[edge.child]);
            tie(m_items.ofNode[edge.child], Tie::Mention, item());
        }
        const Link* own = m_evidence.mainLink[edge.child];
        const int ownWord = isForward ? read.targetWord : read.sourceWord;
        hearWord(Tie::OwnWord, ownWord == amr::none && own ? own->words.begin : ownWord);
        hearWord(Tie::ParentWord, isForward ? read.sourceWord : read.targetWord);
        const Link* above = m_evidence.mainLink[edge.parent];
        add(Slot::ParentLink, above ? static_cast<int>(above->kind) + (above->basis == Link::Basis::Own ? 0 : 5) : 0);
        addRole(RoleUse::Claimed, read.relation.role, 1);

        const bool isJudged = read.isJudged();
        const bool isFar = isJudged && std::abs(read.sourceWord - read.targetWord) > diagnosis::RoleReading::reach;
        addEach(Slot::EdgeShape,
                {isForward, isJudged, isJudged && (!read.isKnown || isFar),
                 isJudged && read.read.role == read.relation.role, read.read.role == read.relation.role + "-of",
                 isJudged && read.sourceWord < read.targetWord,
                 read.sourceWord != amr::none && read.sourceWord == read.targetWord});
        if (isJudged && !isFar) {
            if (read.isKnown)
                addProbability(Slot::Claimed, read.claimed, -12);
            addProbability(Slot::Related, m_evidence.reading.related(read.sourceWord, read.targetWord), -10);
            addCount(Slot::Distance, std::abs(read.sourceWord - read.targetWord));
            if (read.read.role != read.relation.role)
                addRole(RoleUse::Read, read.read.role, read.read.probability);
        }
        describeRival(read.rivalTarget, read.relation.target, Slot::RivalTarget, Tie::RivalTarget, 0);
        describeRival(read.rivalSource, read.relation.source, Slot::RivalSource, Tie::RivalSource, 4);
    }

    /// `node` is the one whose place the rival takes.
    void describeRival(const diagnosis::Candidate& rival, int node, Slot slot, Tie kind, int shapes) {
        if (rival.probability < faint)
            return;
        addProbability(slot, rival.probability);
        hearWord(kind, rival.word, rival.probability);
        const bool isLinked = m_evidence.wordReadings[rival.word].link != nullptr;
        add(Slot::RivalShape, shapes + (isLinked ? 2 : 0) + (isThirdPerson(m_evidence.words[rival.word]) ? 1 : 0),
            rival.probability);
        // Whether a role belongs to "do" or to "trick" in "do a trick" is mere custom.
        for (const int edge : m_evidence.edgesAt[node]) {
            const diagnosis::EdgeReading& between = m_evidence.edges[edge];
            if (between.sourceWord == rival.word || between.targetWord == rival.word) {
                add(Slot::RivalShape, 8 + shapes + (between.sourceWord == rival.word ? 1 : 0), rival.probability);
                add(Slot::RivalShape, 8 + shapes + 2, between.claimed);
                break;
            }
        }
    }

    void describeWord(int index) {
        const text::Word& word = m_evidence.words[index];
        const diagnosis::WordReading& read = m_evidence.wordReadings[index];
        const text::Lexicon& lexicon = m_evidence.lexicon;
        const auto count = static_cast<int>(m_evidence.words.size());
        startItem(word.form == "n't" ? "not" : word.form, word.isPunctuation()              ? 3
                                                          : m_evidence.isContentWord(index) ? 4
                                                                                            : 5);
        addLink(read.link);
        hearWord(Tie::Previous, index > 0 ? index - 1 : amr::none);
        hearWord(Tie::Next, index + 1 < count ? index + 1 : amr::none);
        if (read.echo > 0) {
            add(Slot::Echo, std::min(read.echo, 6) + (read.echoGap <= 1 ? 7 : 0));
            addCount(Slot::EchoGap, read.echoGap);
        }
        if (word.isPunctuation() && !read.link)
            return;
        const bool isLight = !read.link && std::ranges::any_of(lexicon.stems(word.form), [&](const std::string& stem) {
            return lexicon.isLightWord(stem);
        });
        addEach(Slot::WordShape, {isLight, m_evidence.isNegationWord(index), text::pronounOf(word.form).has_value(),
                                  text::isAsciiDigit(word.form.front()), word.key.size() < 3, read.isEchoed,
                                  read.link && read.link->words.begin < index, word.form.ends_with("ly")});
        const int node = read.link ? read.link->node : read.resembles ? read.resembles->node : amr::none;
        if (node != amr::none) {
            tie(item(), read.link ? Tie::Owner : Tie::Twin, m_items.ofNode[node]);
            add(Slot::Resemblance, read.resembles ? static_cast<int>(read.resembles->kind) : 0);
            add(Slot::Surplus, std::min(m_surplus[node], 3) + 1);
            addProbability(Slot::Explained, read.explained);
        }
        addProbability(Slot::Stray, read.stray.probability);
        if (read.stray.probability >= faint) {
            hearWord(Tie::Stray, read.stray.word, read.stray.probability);
            const diagnosis::RoleReading::Guess guess = m_evidence.reading.likeliest(read.stray.word, index);
            addRole(RoleUse::Stray, guess.role, guess.probability);
        }
        if (m_evidence.isSpare(index)) {
            addProbability(Slot::Fit, m_bestFit[index]);
            addCount(Slot::Size, m_items.firstWord);
        }
    }

    const diagnosis::Evidence& m_evidence;
    const amr::Graph& m_graph;
    const text::Bpe& m_bpe;
    std::span<const std::string> m_roles;
    CheckerItems m_items;
    neural::Example m_example;
    std::vector<int> m_spare;
    int m_spareContent = 0;
    std::vector<float> m_bestFit; ///< per word, in the place of any node without words
    std::map<std::string_view, int> m_labels;
    // Per node.
    std::vector<int> m_resemblance;
    std::vector<int> m_surplus; ///< its links less its re-entrant mentions
    std::vector<int> m_needy;   ///< the nodes of its branch that need or have words
    std::vector<int> m_said;    ///< those of them that have
};

} // namespace

CheckerItems::CheckerItems(const amr::Graph& graph, int words) : ofNode(graph.size(), amr::none) {
    ofNode.front() = 0;
    for (const amr::Edge& edge : graph.edges) {
        ofEdge.push_back(edge.duplicate || graph.isWikiLink(edge.child) ? amr::none : firstWord++);
        if (!edge.reentrant)
            ofNode[edge.child] = ofEdge.back();
    }
    count = firstWord + words;
}

neural::Example checkerInput(const diagnosis::Evidence& evidence, const text::Bpe& bpe,
                             std::span<const std::string> roles) {
    return Describer(evidence, bpe, roles).run();
}

diagnosis::Verdict verdictOf(const diagnosis::Evidence& evidence, const neural::Matrix& answers) {
    using neural::Facts;
    const CheckerItems items(evidence.graph, static_cast<int>(evidence.words.size()));
    const auto answer = [&](int item, Facts::Question question) {
        return item == amr::none ? unjudged : answers.row(item)[question];
    };
    diagnosis::Verdict verdict;
    for (const int item : items.ofNode) {
        verdict.nodes.push_back({answer(item, Facts::Fault), answer(item, Facts::Substituted)});
        verdict.polarities.push_back(answer(item, Facts::Polarity));
    }
    for (const int item : items.ofEdge)
        verdict.edges.push_back(answer(item, Facts::Edge));
    for (int item = items.firstWord; item < items.count; ++item)
        verdict.words.push_back({answer(item, Facts::Fault), answer(item, Facts::Substituted)});
    return verdict;
}

} // namespace amrlens::analysis
