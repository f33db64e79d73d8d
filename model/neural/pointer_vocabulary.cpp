#include "model/neural/vocabularies.h"

#include <algorithm>
#include <format>
#include <map>

namespace amrlens::neural {
namespace {

using Kind = amr::Symbol::Kind;

/// A graph that fits BART's 1,024 positions has fewer variables than this.
constexpr int pointerCount = 256;
constexpr int senseCount = 100;

} // namespace

std::vector<std::string> PointerVocabulary::choose(std::span<const amr::Graph* const> graphs,
                                                   const text::Tokeniser& bpe, int minCount, int minCountSplit) {
    std::map<std::string, int> counts;
    for (const amr::Graph* graph : graphs) {
        for (const amr::Symbol& symbol : amr::linearise(*graph)) {
            if (symbol.kind == Kind::Role ||
                (symbol.kind == Kind::Concept && symbol.text.find('-') != std::string::npos))
                ++counts[symbol.text];
        }
    }
    std::vector<std::string> tokens{":op", ":snt", ":ARG", ":prep-", "-of"};
    for (int i = 0; i < senseCount; ++i)
        tokens.push_back(std::format("-{:02}", i));
    for (int i = 0; i < pointerCount; ++i)
        tokens.push_back(amr::pointerName(i));
    const std::vector<std::string> notation = tokens;
    for (const auto& [token, count] : counts) {
        const bool isSplit =
            !token.starts_with(':') && bpe.encode(' ' + std::string(amr::withoutSense(token))).ids.size() > 1;
        if (count >= (isSplit ? minCountSplit : minCount) && std::ranges::count(notation, token) == 0)
            tokens.push_back(token);
    }
    return tokens;
}

bool PointerVocabulary::appendAdded(std::string_view token, text::TokenIds& ids) const {
    const int id = added(token);
    if (id != amr::none)
        ids.push_back(id);
    return id != amr::none;
}

text::TokenIds PointerVocabulary::encodeSymbol(const amr::Symbol& symbol) const {
    text::TokenIds ids;
    const std::string_view whole = symbol.text;
    // A constant is the user's text, and a concept spelled like a pointer or role is still a concept.
    const bool isText = symbol.kind == Kind::Constant || symbol.kind == Kind::Bracket ||
                        (symbol.kind == Kind::Concept && whole.find_first_of("<:-") == 0);
    if (!isText && appendAdded(whole, ids))
        return ids;

    std::string_view stem = whole;
    if (symbol.kind == Kind::Concept && !isText)
        stem = amr::withoutSense(whole);
    else if (symbol.kind == Kind::Role && whole.ends_with("-of"))
        stem.remove_suffix(3);
    std::string spelled = ' ' + std::string(stem);
    if (symbol.kind == Kind::Role) {
        for (const std::string_view start :
             std::initializer_list<std::string_view>{stem, ":op", ":snt", ":ARG", ":prep-"}) {
            if (stem.starts_with(start) && appendAdded(start, ids)) {
                spelled = start == stem ? "" : ' ' + std::string(stem.substr(start.size()));
                break;
            }
        }
    }
    const auto appendSpelling = [&](std::string_view part) {
        std::ranges::copy(tokeniser().encode(part).ids, std::back_inserter(ids));
    };
    appendSpelling(spelled);
    if (const std::string_view suffix = whole.substr(stem.size()); !suffix.empty() && !appendAdded(suffix, ids))
        appendSpelling(suffix);
    return ids;
}

GraphInput PointerVocabulary::encode(const amr::Graph& graph) const {
    GraphInput input;
    input.pointerToken.assign(graph.size(), amr::none);
    input.append(text::Bpe::begin);
    for (const amr::Symbol& symbol : amr::linearise(graph)) {
        if (symbol.kind == Kind::Concept)
            input.pointerToken[symbol.node] = static_cast<int>(input.ids.size()) - 1;
        for (const int id : encodeSymbol(symbol))
            input.append(id, symbol.node, symbol.kind == Kind::Concept || symbol.kind == Kind::Constant);
    }
    input.append(text::Bpe::end);
    return input;
}

void PointerVocabulary::shiftPointers(text::TokenIds& input, int by) const {
    const int first = added(amr::pointerName(0));
    const auto isPointerFrom = [&](int number) {
        return [=](int id) { return id >= first + number && id < first + pointerCount; };
    };
    if (std::ranges::any_of(input, isPointerFrom(pointerCount - by)))
        return;
    for (int& id : input)
        id += isPointerFrom(0)(id) ? by : 0;
}

std::vector<text::TokenIds> PointerVocabulary::seeds() const {
    std::vector<text::TokenIds> result;
    for (const std::string& token : m_tokens) {
        std::string words(amr::withoutSense(token));
        if (token.starts_with("<P")) {
            words = "# " + token.substr(2, token.size() - 3);
        } else if (!token.starts_with('-')) {
            std::ranges::replace(words, '-', ' ');
            words.insert(token.starts_with(':') ? 1 : 0, " ");
        }
        result.push_back(tokeniser().encode(words).ids);
    }
    return result;
}

} // namespace amrlens::neural
