#include "model/hub/resources.h"
#include "model/neural/vocabularies.h"
#include "model/text/files.h"

#include <algorithm>

namespace amrlens::neural {
namespace {

using Kind = amr::Symbol::Kind;

/// A graph as text, with the parts that stand for nodes.
struct Spelled {
    struct Part {
        text::Span span;
        int node = amr::none;
        bool isLabel = false;
    };

    std::string text;
    std::vector<Part> parts{};

    void add(std::string_view gap, std::string_view word, int node = amr::none, bool isLabel = false) {
        text += gap;
        if (node != amr::none)
            parts.push_back({text::Span::between(text.size(), text.size() + word.size()), node, isLabel});
        text += word;
    }
};

/// (w / want-01 :ARG0 (b / boy))
Spelled asPenman(const amr::Graph& graph) {
    Spelled result;
    for (const amr::Symbol& symbol : amr::linearise(graph)) {
        const std::string_view gap =
            result.text.empty() || result.text.ends_with('(') || (symbol.kind == Kind::Bracket && symbol.text == ")")
                ? ""
                : " ";
        if (symbol.node == amr::none)
            result.add(gap, symbol.text);
        else if (const amr::Node& node = graph.nodes[symbol.node]; symbol.kind == Kind::Pointer)
            result.add(gap, node.variable, symbol.node);
        else
            result.add(symbol.kind == Kind::Concept ? " / " : gap, node.written, symbol.node, true);
    }
    return result;
}

/// ( want :ARG0 ( boy ) ), where a re-entrant mention is its concept with the sense.
Spelled asUkp(const amr::Graph& graph, std::string opening) {
    Spelled result{std::move(opening)};
    const std::vector<amr::Symbol> symbols = amr::linearise(graph, true);
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        const amr::Symbol& symbol = symbols[i];
        if (symbol.node == amr::none) {
            result.add(" ", symbol.text);
            continue;
        }
        const amr::Node& node = graph.nodes[symbol.node];
        if (symbol.kind == Kind::Pointer) {
            if (symbols[i - 1].kind == Kind::Role)
                result.add(" ", node.written, symbol.node, true);
        } else if (node.written.starts_with('"')) {
            // The original takes the quotes off each word, so a string of several keeps them.
            result.add(" ", node.label.find(' ') == std::string::npos ? node.label : node.written, symbol.node, true);
        } else {
            result.add(" ", amr::withoutSense(node.written), symbol.node, true);
        }
    }
    return result;
}

class TextVocabulary : public SubwordVocabulary {
public:
    TextVocabulary(bool isUkp, Family family, std::shared_ptr<const text::Tokeniser> subwords, Habits habits,
                   std::vector<std::string> tokens, int firstAdded)
        : SubwordVocabulary(std::move(subwords), std::move(habits), std::move(tokens), firstAdded), m_isUkp(isUkp),
          m_isT5(family == Family::T5) {}

    GraphInput encode(const amr::Graph& graph) const override {
        const Spelled spelled = m_isUkp ? asUkp(graph, m_isT5 ? "translate Graph to English:" : "") : asPenman(graph);
        const text::Subwords subwords = tokenise(spelled.text);
        GraphInput input;
        input.pointerToken.assign(graph.size(), amr::none);
        if (!m_isT5)
            input.append(text::Bpe::begin);
        auto part = spelled.parts.begin();
        for (std::size_t i = 0; i < subwords.ids.size(); ++i) {
            while (part != spelled.parts.end() && part->span.end <= subwords.spans[i].begin)
                ++part;
            if (part != spelled.parts.end() && part->span.overlaps(subwords.spans[i]))
                input.append(subwords.ids[i], part->node, part->isLabel);
            else
                input.append(subwords.ids[i]);
        }
        input.append(frame().end);
        return input;
    }

private:
    /// As transformers 3 did: added tokens are found anywhere, the longest first, and take the spaces round them.
    text::Subwords tokenise(std::string_view whole) const {
        constexpr std::size_t longestRole = 24;
        text::Subwords result;
        std::size_t done = 0;
        const auto spellUpTo = [&](std::size_t end) {
            while (end > done && whole[end - 1] == ' ')
                --end;
            const text::Subwords stretch = tokeniser().encode(whole.substr(done, std::max(end, done) - done));
            result.ids.insert(result.ids.end(), stretch.ids.begin(), stretch.ids.end());
            for (const text::Span span : stretch.spans)
                result.spans.push_back(text::Span::between(done + span.begin, done + span.end));
        };
        for (std::size_t at = whole.find(':'); m_isUkp && at != std::string_view::npos; at = whole.find(':', at + 1)) {
            std::string_view role = whole.substr(at, longestRole);
            while (!role.empty() && added(role) == amr::none)
                role.remove_suffix(1);
            if (role.empty())
                continue;
            spellUpTo(at);
            result.ids.push_back(added(role));
            result.spans.push_back(text::Span::between(at, at + role.size()));
            done = std::min(whole.find_first_not_of(' ', at + role.size()), whole.size());
        }
        spellUpTo(whole.size());
        return result;
    }

    bool m_isUkp;
    bool m_isT5;
};

} // namespace

std::vector<std::string> ukpTokens() {
    const std::string list = text::readTextFile(hub::resourcesFolder() / "vocabularies" / "ukp.txt");
    const std::vector<std::string_view> roles = text::split(list, '\n');
    return {roles.begin(), roles.end()};
}

std::unique_ptr<const Vocabulary> textVocabulary(hub::Linearisation linearisation, Family family,
                                                 std::shared_ptr<const text::Tokeniser> tokeniser,
                                                 SubwordVocabulary::Habits habits, std::vector<std::string> added,
                                                 int firstAdded) {
    return std::make_unique<TextVocabulary>(linearisation == hub::Linearisation::Ukp, family, std::move(tokeniser),
                                            std::move(habits), std::move(added), firstAdded);
}

} // namespace amrlens::neural
