#include "model/diagnosis/conventions.h"

#include <algorithm>
#include <array>

namespace amrlens::diagnosis {
namespace {

class Completer {
public:
    Completer(const amr::Graph& graph, const std::vector<text::Word>& words, const std::vector<Link>& links)
        : m_graph(graph), m_words(words), m_main(graph.size()), m_isLinked(words.size()) {
        for (const Link& link : links) {
            std::fill(m_isLinked.begin() + link.words.begin, m_isLinked.begin() + link.words.end, true);
            if (link.basis == Link::Basis::Further)
                m_further.push_back(link);
            else
                m_main[link.node] = link;
        }
    }

    std::vector<Link> run() {
        for (Link& link : m_further) {
            if (text::Span& own = m_main[link.node].words; isFurtherMention(m_graph, link) && link.words < own)
                std::swap(link.words, own);
        }
        for (int node = 0; node < m_graph.size(); ++node) {
            const std::string& label = m_graph.nodes[node].label;
            if (label == "have-degree-91" || label == "have-quant-91")
                place(node, m_graph.childOf(node, ":ARG3"), Link::Basis::Inherited);
            else if (m_graph.roleOf(node) == ":mode" || isAddressee(m_graph, node))
                place(node, m_graph.parentOf(node), Link::Basis::Shared);
            else if (m_graph.roleOf(node) == ":time" && m_graph.nodes[node].isConstant())
                addClockWords(node);
            else if (amr::withoutSense(label) != label && m_main[node].basis == Link::Basis::Own)
                extend(node, {{"up"}, {"down"}, {"out"}, {"off"}, {"away"}});
        }
        std::erase_if(m_main, [](const Link& link) { return link.node == amr::none; });
        m_main.insert(m_main.end(), m_further.begin(), m_further.end());
        return std::move(m_main);
    }

private:
    bool hasWords(int node) const { return node != amr::none && m_main[node].node != amr::none; }

    void place(int node, int other, Link::Basis basis) {
        if (hasWords(other) && (!hasWords(node) || m_main[node].basis == Link::Basis::Inherited))
            m_main[node] = {node, m_main[other].words, m_main[other].kind, basis};
    }

    void addClockWords(int time) {
        extend(time, {{"o", "'", "clock"}, {"am"}, {"pm"}, {"a", ".", "m"}, {"p", ".", "m"}});
        extend(time, {{"in", "the", "morning"}, {"in", "the", "afternoon"}, {"in", "the", "evening"}, {"at", "night"}});
        place(m_graph.parentOf(time), time, Link::Basis::Inherited);
    }

    /// Adds the first of the phrases that follows the node's words and is no other node's.
    void extend(int node, const std::vector<std::vector<std::string_view>>& phrases) {
        int& end = m_main[node].words.end;
        const auto found = std::ranges::find_if(phrases, [&](const std::vector<std::string_view>& phrase) {
            int word = end;
            return std::ranges::all_of(phrase, [&](std::string_view form) {
                return word < std::ssize(m_words) && !m_isLinked[word] && m_words[word++].form == form;
            });
        });
        if (hasWords(node) && found != phrases.end())
            end += static_cast<int>(found->size());
    }

    const amr::Graph& m_graph;
    const std::vector<text::Word>& m_words;
    std::vector<Link> m_main; ///< per node
    std::vector<Link> m_further;
    std::vector<bool> m_isLinked;
};

} // namespace

void completeLinks(const amr::Graph& graph, const std::vector<text::Word>& words, std::vector<Link>& links) {
    links = Completer(graph, words, links).run();
}

} // namespace amrlens::diagnosis
