#include "model/neural/word_vocabulary.h"

#include "model/amr/anonymised.h"
#include "model/text/files.h"
#include "model/text/inflection.h"
#include "model/text/numbers.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace amrlens::neural {
namespace {

constexpr int firstInflection = WordVocabulary::unknown + 1;
constexpr int firstWord = firstInflection + static_cast<int>(text::inflectionEndings.size());
/// In words, punctuation included.
constexpr std::size_t longestCopy = 16;

bool isInflection(int id) {
    return id >= firstInflection && id < firstWord;
}

/// The strings of an entity's name, in order.
std::vector<int> nameOf(const amr::Graph& graph, int entity) {
    std::vector<int> parts;
    const int name = graph.childOf(entity, ":name");
    if (name != amr::none && graph.nodes[name].isConstant())
        return {name};
    for (int part = 0; name != amr::none && part != amr::none;) {
        part = graph.childOf(name, ":op" + std::to_string(parts.size() + 1));
        if (part != amr::none)
            parts.push_back(part);
    }
    return parts;
}

/// How a sentence would say the node, but for inflection.
std::string wordingOf(const amr::Graph& graph, int index, const std::vector<int>& name) {
    std::string words;
    for (const int part : name)
        words += (words.empty() ? "" : " ") + graph.nodes[part].label;
    if (!name.empty())
        return words;
    const amr::Node& node = graph.nodes[index];
    const double month = graph.roleOf(index) == ":month" ? text::parseNumeral(node.label).value_or(0) : 0;
    if (month >= 1 && month <= 12)
        return std::string(text::monthName(static_cast<int>(month)));
    if (node.isConstant())
        return node.label;
    words = amr::withoutSense(node.label);
    std::ranges::replace(words, '-', ' ');
    return words;
}

/// The tokens that would copy each wording of an input, by its spelling key.
class Copies {
public:
    explicit Copies(const GraphInput& input) {
        for (const auto& [id, wording] : input.wordings)
            m_copies.emplace(text::spellingKey(wording), text::TokenIds{id});
        for (int inflection = firstInflection; inflection < firstWord; ++inflection) {
            for (const auto& [id, wording] : input.wordings) {
                const std::string form =
                    inflected(wording, static_cast<text::Inflection>(inflection - firstInflection));
                if (form != wording)
                    m_copies.emplace(text::spellingKey(form), text::TokenIds{id, inflection});
            }
        }
        for (const auto& [token, parts] : input.names) {
            if (const auto wording = input.wordings.find(input.ids[token]); wording != input.wordings.end())
                addShortNames(wording->first, wording->second);
        }
    }

    /// The tokens for the longest run of words from `first` on that can be copied, and its end; none when there is
    /// none.
    std::pair<text::TokenIds, std::size_t> at(std::string_view sentence, const std::vector<text::Word>& words,
                                              std::size_t first) const {
        const auto isClitic = [](const text::Word& word) { return word.form.find('\'') != std::string::npos; };
        std::pair<text::TokenIds, std::size_t> best{{}, first + 1};
        if (words[first].isPunctuation() || isClitic(words[first]))
            return best;
        std::string key;
        for (std::size_t last = first; last < std::min(words.size(), first + longestCopy); ++last) {
            key += words[last].key;
            const auto found = m_copies.find(key);
            // "Dog's" is no plural.
            if (found != m_copies.end() && !words[last].isPunctuation() &&
                (!isClitic(words[last]) || found->second.size() == 1))
                best = {found->second, last + 1};
        }
        const auto name = m_nameStarts.find(words[first].key.substr(0, nameStart));
        if (best.first.empty() && name != m_nameStarts.end() && words[first].span.of(sentence) != words[first].form)
            best.first = {name->second};
        return best;
    }

private:
    static constexpr std::size_t nameStart = 4;

    /// A sentence may have "US" or "Chinese", and a model that is not told the name must not learn to guess those.
    void addShortNames(int id, const std::string& name) {
        std::string initials;
        for (const std::string_view part : text::split(name, ' ')) {
            const std::string key = text::spellingKey(part);
            initials += key.substr(0, 1);
            if (key.size() >= nameStart)
                m_nameStarts.emplace(key.substr(0, nameStart), id);
        }
        if (initials.size() > 1)
            m_copies.emplace(initials, text::TokenIds{id});
    }

    std::unordered_map<std::string, text::TokenIds> m_copies;
    std::unordered_map<std::string, int> m_nameStarts;
};

/// Calls `visit` with each part of the sentence, its first word, and the tokens that copy it, if any do.
void forEachPart(std::string_view sentence, const GraphInput& input,
                 const std::function<void(text::Span, const text::Word&, const text::TokenIds&)>& visit) {
    std::vector<text::Word> words = text::splitWords(sentence);
    if (words.empty())
        return;
    const Copies copies(input);
    for (std::size_t first = 0; first < words.size();) {
        const auto [ids, end] = copies.at(sentence, words, first);
        // The next word decides, and the model may not know its letters.
        if (words[first].form == "an")
            words[first].form = "a";
        visit({words[first].span.begin, words[end - 1].span.end}, words[first], ids);
        first = end;
    }
}

std::vector<std::string> specialTokens() {
    std::vector<std::string> tokens{"<s>", "</s>", "<unk>"};
    for (const std::string_view ending : text::inflectionEndings)
        tokens.push_back('+' + std::string(ending));
    return tokens;
}

} // namespace

void WordVocabulary::choose(hub::ModelFolder& model, std::span<const Pair> pairs, int minCount) {
    model.addedTokens = specialTokens();
    model.writtenTokens = firstWord;
    const WordVocabulary empty(model);
    std::map<std::string, int> read;
    std::map<std::string, int> written;
    std::map<std::string, std::map<std::string, int>> spellings;
    for (const auto& [graph, sentence] : pairs) {
        for (const std::string& token : amr::AnonymisedGraph(*graph).tokens)
            ++read[token];
        const GraphInput input = empty.encode(*graph);
        forEachPart(sentence, input, [&](text::Span span, const text::Word& word, const text::TokenIds& copy) {
            written[word.form] += copy.empty() ? 1 : 0;
            const auto isName = [&](const auto& name) { return input.ids[name.first] == copy.front(); };
            const std::string spelled(span.of(sentence));
            if (span.begin > 1 && text::lowerCase(spelled) == word.form &&
                (copy.empty() || std::ranges::none_of(input.names, isName)))
                ++spellings[word.form][spelled];
        });
    }
    const auto add = [&](const std::string& token) {
        std::map<std::string, int>& seen = spellings[token];
        // Headlines and titles give capitals to any word now and then.
        seen[token] = (3 * seen[token]) + 4;
        model.addedTokens.push_back(
            std::ranges::max_element(seen, {}, [](const auto& it) { return it.second; })->first);
    };
    for (const auto& [token, count] : written) {
        if (count >= minCount)
            add(token);
    }
    model.writtenTokens = static_cast<int>(model.addedTokens.size());
    for (const auto& [token, count] : read) {
        if (count >= minCount && written[token] < minCount)
            add(token);
    }
}

WordVocabulary::WordVocabulary(const hub::ModelFolder& model)
    : Vocabulary({.start = {0}, .end = 1, .unknown = unknown}), m_tokens(model.addedTokens),
      m_written(model.writtenTokens), m_seesReentrancies(model.architecture.encoder.ends_with("-graph")) {
    if (m_written < firstWord || m_written > std::ssize(m_tokens) ||
        !std::ranges::equal(std::span(m_tokens).first(firstWord), specialTokens()))
        throw std::runtime_error("vocabulary.json is not that of a structural model");
    for (int id = firstWord; id < std::ssize(m_tokens); ++id)
        m_ids.emplace(text::lowerCase(m_tokens[id]), id);
}

int WordVocabulary::find(const std::string& token) const {
    const auto found = m_ids.find(token);
    return found == m_ids.end() ? amr::none : found->second;
}

GraphInput WordVocabulary::encode(const amr::Graph& graph) const {
    amr::AnonymisedGraph anonymised(graph);
    GraphInput input;
    input.edges = std::move(m_seesReentrancies ? anonymised.edges : anonymised.treeEdges);
    std::unordered_map<std::string, std::size_t> unseen;
    for (int place = 0; place < std::ssize(anonymised.tokens); ++place) {
        const std::string& token = anonymised.tokens[place];
        const auto [node, isPlaceholder] = anonymised.origins[place];
        const int known = find(token);
        const int id = known != amr::none
                           ? known
                           : static_cast<int>(m_tokens.size() + unseen.emplace(token, unseen.size()).first->second);
        const std::vector<int> name = isPlaceholder ? nameOf(graph, node) : std::vector<int>();
        input.append(id, name.empty() ? node : name.front(), node != amr::none);
        if (!name.empty())
            input.names.emplace_back(place, name);
        std::string wording = node == amr::none ? "" : wordingOf(graph, node, name);
        if (known != amr::none && wording == token)
            wording = m_tokens[known];
        if (!text::spellingKey(wording).empty())
            input.wordings.emplace(id, std::move(wording));
    }
    return input;
}

text::Subwords WordVocabulary::encodeSentence(std::string_view sentence, const GraphInput& input) const {
    text::Subwords result{std::string(sentence), {}, {}};
    forEachPart(sentence, input, [&](text::Span span, const text::Word& word, const text::TokenIds& copy) {
        const int id = find(word.form);
        result.ids.insert(result.ids.end(), copy.begin(), copy.end());
        if (copy.empty())
            result.ids.push_back(id != amr::none && id < m_written ? id : unknown);
        result.spans.resize(result.ids.size(), span);
    });
    return result;
}

std::string WordVocabulary::wordOf(int id, const GraphInput& input) const {
    if (const auto found = input.wordings.find(id); found != input.wordings.end())
        return found->second;
    return id >= firstWord && id < m_written ? m_tokens[id] : std::string();
}

text::Subwords WordVocabulary::decode(const text::TokenIds& output, const GraphInput& input) const {
    text::Subwords result{{}, frame().within(output), {}};
    std::vector<std::pair<std::string, std::size_t>> words; // each with the end of its tokens
    for (std::size_t i = 0; i < result.ids.size(); ++i) {
        const int id = result.ids[i];
        std::string word = wordOf(id, input);
        std::ranges::replace_if(word, text::isAsciiSpace, ' ');
        const bool isSecondStop = word == "." && !words.empty() && words.back().first.ends_with('.');
        if (!word.empty() && !isSecondStop)
            words.emplace_back(std::move(word), 0);
        else if (isInflection(id) && !words.empty() && !isInflection(result.ids[i - 1]))
            words.back().first = inflected(words.back().first, static_cast<text::Inflection>(id - firstInflection));
        if (!words.empty())
            words.back().second = i + 1;
    }
    text::Typesetter typesetter;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto& [word, end] = words[i];
        const bool takesAn = word == "a" && i + 1 < words.size() && text::startsWithVowelSound(words[i + 1].first);
        const std::size_t begin = result.text.size();
        result.text += typesetter.set(takesAn ? "an" : word);
        if (word == "." || word == "?" || word == "!")
            typesetter.startSentence();
        result.spans.resize(end, text::Span::between(begin, result.text.size()));
    }
    result.spans.resize(result.ids.size());
    return result;
}

std::string WordVocabulary::spelling(int id, const GraphInput& input) const {
    if (isInflection(id))
        return m_tokens[id].substr(1);
    if (id == frame().end)
        return m_tokens[id];
    const std::string word = wordOf(id, input);
    return ' ' + (word.empty() ? m_tokens[id < std::ssize(m_tokens) ? id : unknown] : word);
}

} // namespace amrlens::neural
