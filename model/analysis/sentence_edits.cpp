#include "model/analysis/faults.h"
#include "model/text/pronouns.h"

#include <array>

namespace amrlens::analysis {
namespace {

constexpr int maxTries = 12;

class SentenceEditor {
public:
    SentenceEditor(const diagnosis::Evidence& evidence, Dice& dice)
        : m_evidence(evidence), m_graph(evidence.graph), m_dice(dice), m_faults(m_graph, evidence.words.size()),
          m_words(evidence.words), m_isDropped(m_words.size()) {}

    FaultySentence run() {
        using Edit = bool (SentenceEditor::*)();
        static constexpr std::array<Edit, 8> edits{&SentenceEditor::dropBranch,    &SentenceEditor::dropBranch,
                                                   &SentenceEditor::dropBranch,    &SentenceEditor::dropWord,
                                                   &SentenceEditor::changePronoun, &SentenceEditor::changePronoun,
                                                   &SentenceEditor::changeMarker,  &SentenceEditor::changeMarker};
        const bool repeats = m_dice.chance(30);
        for (int left = (repeats ? 0 : 1) + m_dice.below(2), tries = 0; left > 0 && tries < maxTries; ++tries)
            left -= (this->*m_dice.among(edits))() ? 1 : 0;

        // A sentence is no less faithful without its closing mark.
        if (m_words.size() > 1 && m_words.back().isPunctuation() && m_dice.chance(25))
            m_isDropped.back() = true;

        FaultySentence result{{}, m_faults};
        result.faults.words.clear();
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            if (!m_isDropped[word]) {
                result.words.push_back(m_words[word]);
                result.faults.words.push_back(m_faults.words[word]);
            }
        }
        if (repeats && result.words.size() > 1)
            repeatPhrase(result);
        return result;
    }

private:
    bool isUntouched(text::Span range) const {
        for (int word = range.begin; word < range.end; ++word) {
            if (m_isDropped[word] || m_faults.words[word] != Fault::None)
                return false;
        }
        return true;
    }

    void lose(int node) {
        m_faults.nodes[node] =
            m_evidence.hasOwnWords(node) && !m_graph.isNegation(node) ? Fault::Wrong : Fault::Unknown;
        m_faults.polarities[node] = Fault::Unknown;
        for (const int edge : m_evidence.edgesAt[node])
            m_faults.edges[edge] = Fault::Unknown;
    }

    /// All the words of a branch, where they stand together, and the grammar before them.
    bool dropBranch() {
        const int top = m_dice.below(m_graph.nodes.size());
        const std::vector<int> branch = branchOf(m_graph, top);
        text::Span range{static_cast<int>(m_words.size()), 0};
        for (const diagnosis::Link& link : m_evidence.links) {
            if (std::ranges::count(branch, link.node) > 0)
                range = {std::min(range.begin, link.words.begin), std::max(range.end, link.words.end)};
        }
        if (top == 0 || range.empty() || m_graph.isNegation(top) || range.size() > std::ssize(m_words) / 2)
            return false;
        const bool isModifier =
            m_graph.roleOf(top) == ":mod" || m_graph.roleOf(top) == ":quant" || m_graph.roleOf(top) == ":degree" ||
            m_graph.edges[m_graph.nodes[top].parentEdge].inverted || m_graph.nodes[top].isConstant();
        while (!isModifier && range.begin > 0 && !m_evidence.wordReadings[range.begin - 1].link &&
               m_evidence.lexicon.isFunctionWord(m_words[range.begin - 1].form))
            --range.begin;
        const bool isShared = std::ranges::any_of(m_evidence.links, [&](const diagnosis::Link& link) {
            return link.words.overlaps(range) && std::ranges::count(branch, link.node) == 0 &&
                   link.basis != diagnosis::Link::Basis::Further;
        });
        if (isShared || !isUntouched(range))
            return false;
        std::fill(m_isDropped.begin() + range.begin, m_isDropped.begin() + range.end, true);
        std::ranges::for_each(branch, [&](int node) { lose(node); });
        return true;
    }

    /// One node's word, whatever hangs under it.
    bool dropWord() {
        const int node = m_dice.below(m_graph.nodes.size());
        if (!m_evidence.hasOwnWords(node) || m_words.size() < 4)
            return false;
        const text::Span range = m_evidence.mainLink[node]->words;
        if (!m_evidence.isContentWord(range.begin) || !isUntouched(range) || m_graph.isNegation(node))
            return false;
        std::fill(m_isDropped.begin() + range.begin, m_isDropped.begin() + range.end, true);
        for (const diagnosis::Link& link : m_evidence.links) {
            if (link.words.overlaps(range))
                lose(link.node);
        }
        return true;
    }

    void replace(int word, std::string_view form, Fault fault) {
        m_words[word] = {.span = {}, .form = std::string(form), .key = std::string(form)};
        m_faults.words[word] = fault;
    }

    /// Another person in the same case, or a reflexive for an object.
    bool changePronoun() {
        std::vector<int> pronouns;
        for (int word = 0; word < std::ssize(m_words); ++word) {
            if (text::pronounOf(m_words[word].form) && m_evidence.wordReadings[word].link &&
                isUntouched({word, word + 1}))
                pronouns.push_back(word);
        }
        if (pronouns.empty())
            return false;
        using text::Pronoun;
        const int word = m_dice.among(pronouns);
        const Pronoun old = text::pronounOf(m_words[word].form).value_or(Pronoun());
        Pronoun changed = text::pronounOf(m_words[m_dice.among(pronouns)].form).value_or(Pronoun());
        if (changed.person == old.person)
            changed.person = static_cast<Pronoun::Person>(m_dice.below(Pronoun::persons));
        changed.grammaticalCase = old.grammaticalCase == Pronoun::Case::Object && m_dice.chance(25)
                                      ? Pronoun::Case::Reflexive
                                      : old.grammaticalCase;
        if (changed.person == old.person)
            return false;
        replace(word, changed.form(), Fault::Substituted);
        const int node = m_evidence.wordReadings[word].link->node;
        const bool isOnlyMention = m_evidence.mentions[node].size() == 1;
        if (isOnlyMention)
            m_faults.nodes[node] = Fault::Substituted;
        for (const int edge : m_evidence.edgesAt[node]) {
            if (m_evidence.edges[edge].targetWord == word)
                m_faults.edges[edge] = isOnlyMention ? Fault::Unknown : Fault::Wrong;
        }
        return true;
    }

    /// A question word, conjunction or preposition, for one that marks another role.
    bool changeMarker() {
        static const std::map<std::string_view, std::vector<std::string_view>> changes{
            {"what", {"where", "when", "why", "how"}},
            {"where", {"what", "when", "how", "why"}},
            {"when", {"what", "where", "if", "why"}},
            {"why", {"what", "how", "where"}},
            {"how", {"what", "why", "where"}},
            {"who", {"where", "when"}},
            {"so", {"because"}},
            {"therefore", {"because"}},
            {"thus", {"because"}},
            {"because", {"so"}},
            {"from", {"to", "into"}},
            {"into", {"from"}},
            {"by", {"to", "for"}}};
        std::vector<int> markers;
        for (int word = 0; word < std::ssize(m_words); ++word) {
            if (changes.contains(m_words[word].form) && isUntouched({word, word + 1}))
                markers.push_back(word);
        }
        if (markers.empty())
            return false;
        const int word = m_dice.among(markers);
        const diagnosis::Link* link = m_evidence.wordReadings[word].link;
        const std::string& label = link ? m_graph.nodes[link->node].label : m_words[word].form;
        if (label != "amr-unknown" && label != "cause-01" && label != "from" && label != "into" && label != "by")
            return false;
        const std::vector<int> edges = link ? m_evidence.edgesAt[link->node] : edgeOfObject(word);
        for (const int edge : edges)
            m_faults.edges[edge] = Fault::Wrong;
        if (!edges.empty())
            replace(word, m_dice.among(changes.at(m_words[word].form)), Fault::Unknown);
        return !edges.empty();
    }

    /// The edge that a preposition marks: the one into the highest node that is said just after it.
    std::vector<int> edgeOfObject(int preposition) const {
        for (int edge = 0; edge < std::ssize(m_graph.edges); ++edge) {
            const diagnosis::EdgeReading& read = m_evidence.edges[edge];
            if (read.isJudged() && read.sourceWord < preposition && read.sourceWord > preposition - 6 &&
                read.targetWord > preposition && read.targetWord <= preposition + 3 && read.claimed > 0.3F)
                return {edge};
        }
        return {};
    }

    /// Straight after itself, after "and" or a comma, or at the end.
    void repeatPhrase(FaultySentence& sentence) {
        std::vector<text::Word>& words = sentence.words;
        const int last = static_cast<int>(words.size()) - (words.back().isPunctuation() ? 1 : 0);
        const int length = std::min(1 + m_dice.below(m_dice.chance(75) ? 4 : 8), last);
        const int begin = m_dice.below(last - length + 1);
        std::vector<text::Word> copy(words.begin() + begin, words.begin() + begin + length);
        std::vector<Fault> faults;
        faults.reserve(copy.size());
        for (const text::Word& word : copy)
            faults.push_back(word.isPunctuation() ? Fault::Unknown : Fault::Wrong);
        const bool hasContent = std::ranges::any_of(copy, [&](const text::Word& word) {
            return !word.isPunctuation() && !m_evidence.lexicon.isFunctionWord(word.form);
        });
        const int place = hasContent && m_dice.chance(30) ? last : begin + length;
        if (hasContent && m_dice.chance(35)) {
            copy.insert(copy.begin(), text::splitWords(m_dice.chance(50) ? "and" : ",").front());
            faults.insert(faults.begin(), Fault::Unknown);
        }
        words.insert(words.begin() + place, copy.begin(), copy.end());
        sentence.faults.words.insert(sentence.faults.words.begin() + place, faults.begin(), faults.end());
    }

    const diagnosis::Evidence& m_evidence;
    const amr::Graph& m_graph;
    Dice& m_dice;
    Faults m_faults;
    std::vector<text::Word> m_words;
    std::vector<bool> m_isDropped;
};

} // namespace

FaultySentence editSentence(const diagnosis::Evidence& evidence, Dice& dice) {
    return SentenceEditor(evidence, dice).run();
}

} // namespace amrlens::analysis
