#include "model/hub/resources.h"
#include "model/neural/vocabularies.h"
#include "model/text/files.h"

#include <algorithm>
#include <format>

namespace amrlens::neural {
namespace {

using hub::Linearisation;
using Kind = amr::Symbol::Kind;

int pointersOf(Linearisation linearisation) {
    return linearisation == Linearisation::Amrbart2 ? 151 : 512;
}

bool isQuoted(std::string_view text) {
    return text.size() >= 2 && text.starts_with('"') && text.ends_with('"');
}

/// Whether a hyphen and two digits stand anywhere after the first character.
bool hasSense(std::string_view text) {
    const auto isDigit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
    for (std::size_t at = text.find('-', 1); at != std::string_view::npos; at = text.find('-', at + 1)) {
        if (isDigit(at + 1) && isDigit(at + 2))
            return true;
    }
    return false;
}

/// SPRING splits a graph's text at spaces, so a string with one in it falls apart, and its halves are cut further.
std::vector<std::string> piecesOf(std::string_view written) {
    std::vector<std::string> pieces;
    for (const std::string_view word : text::split(written, ' ')) {
        pieces.emplace_back();
        for (const char c : word) {
            const bool standsAlone = !isQuoted(word) && (c == '(' || c == ')' || c == '/');
            if (standsAlone || (!isQuoted(word) && c == ':'))
                pieces.emplace_back();
            pieces.back() += c;
            if (standsAlone)
                pieces.emplace_back();
        }
    }
    std::erase(pieces, "");
    return pieces;
}

class SpringVocabulary : public SubwordVocabulary {
public:
    SpringVocabulary(Linearisation linearisation, const std::shared_ptr<const text::Bpe>& bpe, Habits habits,
                     std::vector<std::string> tokens)
        : SubwordVocabulary(bpe, std::move(habits), std::move(tokens), bpe->size()), m_linearisation(linearisation),
          m_bpe(*bpe) {
        for (int id = 0; id < bpe->size(); ++id)
            m_subwords.emplace(bpe->bytes(id), id);
    }

    GraphInput encode(const amr::Graph& graph) const override {
        const std::vector<amr::Symbol> symbols = amr::linearise(graph, true);
        std::vector<int> numbers(graph.size());
        int variables = 0;
        for (const amr::Symbol& symbol : symbols) {
            if (symbol.kind == Kind::Concept)
                numbers[symbol.node] = variables++;
        }
        GraphInput input;
        input.pointerToken.assign(graph.size(), amr::none);
        if (const int limit = pointersOf(m_linearisation); variables > limit) {
            input.problem =
                std::format("the graph has {} variables, and the model has pointers for {}", variables, limit);
            return input;
        }

        const std::string space = m_linearisation == Linearisation::Amrbart1 ? " " : "";
        const bool isSpring = m_linearisation == Linearisation::Spring;
        input.append(text::Bpe::begin);
        if (!isSpring) {
            // An empty sentence, masked; <mask> is BART's last token.
            for (const int id : {m_bpe.size() - 1, text::Bpe::end, added(space + "<AMR>")})
                input.append(id);
        }
        for (const amr::Symbol& symbol : symbols) {
            const bool isLabel = symbol.kind == Kind::Concept || symbol.kind == Kind::Constant;
            text::TokenIds ids;
            if (symbol.kind == Kind::Pointer)
                ids.push_back(added(std::format(" <pointer:{}>", numbers[symbol.node])));
            else
                std::ranges::for_each(piecesOf(isLabel ? graph.nodes[symbol.node].written : symbol.text),
                                      [&](const std::string& piece) { appendPiece(piece, ids); });
            for (const int id : ids)
                input.append(id, symbol.node, isLabel);
        }
        input.append(isSpring ? text::Bpe::end : added(space + "</AMR>"));
        return input;
    }

private:
    int find(const std::string& token, int otherwise = amr::none) const {
        const auto found = m_subwords.find(token);
        const int id = found == m_subwords.end() ? added(token) : found->second;
        return id == amr::none ? otherwise : id;
    }

    /// GPT-2's pieces, except that a colon takes all up to the next space with it.
    void spell(std::string_view words, text::TokenIds& ids) const {
        const std::string spaced = ' ' + std::string(words);
        for (std::string_view rest = spaced; !rest.empty();) {
            const std::size_t first = rest.starts_with(' ') ? 1 : 0;
            const std::size_t wordEnd = std::min(rest.find(' ', first), rest.size());
            const std::size_t length =
                wordEnd > first + 1 && rest[first] == ':' ? wordEnd : text::Bpe::firstPieceLength(rest);
            m_bpe.encodePiece(rest.substr(0, length), ids);
            rest.remove_prefix(length);
        }
    }

    void appendPiece(const std::string& piece, text::TokenIds& ids) const {
        constexpr std::size_t suffixSize = 3;
        // A concept spelled like one of the markers is still a concept.
        const int whole = piece.size() > 2 && piece.starts_with('<') ? amr::none : find(' ' + piece);
        if (isQuoted(piece)) {
            std::string words = piece.substr(1, piece.size() - 2);
            std::ranges::replace(words, '_', ' ');
            ids.push_back(added(" <lit>"));
            spell(words, ids);
            ids.push_back(added(" </lit>"));
        } else if (whole != amr::none) {
            ids.push_back(whole);
        } else if (hasSense(piece)) {
            spell(piece.substr(0, piece.size() - suffixSize), ids);
            ids.push_back(find(piece.substr(piece.size() - suffixSize), text::Bpe::unknown));
        } else if (piece.starts_with(':')) {
            const bool isInverse = piece.ends_with("-of");
            const std::string stem = piece.substr(0, piece.size() - (isInverse ? suffixSize : 0));
            ids.push_back(find(' ' + stem, find(" :", text::Bpe::unknown)));
            if (find(' ' + stem) == amr::none)
                spell(stem.substr(1), ids);
            if (isInverse)
                ids.push_back(added("-of"));
        } else {
            spell(piece, ids);
        }
    }

    Linearisation m_linearisation;
    const text::Bpe& m_bpe;
    std::unordered_map<std::string_view, int> m_subwords;
};

} // namespace

std::vector<std::string> springTokens(Linearisation linearisation) {
    std::vector<std::string> tokens;
    const std::string list = text::readTextFile(hub::resourcesFolder() / "vocabularies" / "spring.txt");
    for (const std::string_view token : text::split(list, '\n'))
        tokens.push_back((token.starts_with('-') || token.starts_with('_') ? "" : " ") + std::string(token));
    for (int i = 0; i < pointersOf(linearisation); ++i)
        tokens.push_back(std::format(" <pointer:{}>", i));
    constexpr int masks = 255;
    for (int i = 1; linearisation == Linearisation::Amrbart1 && i <= masks; ++i)
        tokens.push_back(std::format(" <mask{}>", i));
    tokens.insert(tokens.end(), {" <pointer>", " <stop>", " <lit>", " </lit>", " <backr:src:XXX>", " <backr:trg:XXX>"});
    if (linearisation == Linearisation::Amrbart1)
        tokens.insert(tokens.end(), {" <AMR>", " </AMR>"});
    if (linearisation == Linearisation::Amrbart2)
        tokens.insert(tokens.end(), {"<AMR>", "</AMR>"});
    return tokens;
}

std::unique_ptr<const Vocabulary> springVocabulary(Linearisation linearisation,
                                                   const std::shared_ptr<const text::Bpe>& bpe,
                                                   SubwordVocabulary::Habits habits, std::vector<std::string> added) {
    return std::make_unique<SpringVocabulary>(linearisation, bpe, std::move(habits), std::move(added));
}

} // namespace amrlens::neural
