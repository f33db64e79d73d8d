#include "model/diagnosis/matching.h"

#include "model/diagnosis/short_forms.h"
#include "model/text/files.h"
#include "model/text/numbers.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace amrlens::diagnosis {
namespace {

using Relation = text::Lexicon::Relation;
using WordIndex = std::map<std::string, std::vector<int>, std::less<>>;

constexpr std::size_t sharedPrefix = 5;
constexpr std::size_t minCompoundPart = 4;

const text::Lexicon::ConceptUse* useOf(const amr::Graph& graph, int node, const text::Lexicon& lexicon) {
    const amr::Node& value = graph.nodes[node];
    const auto* asValue = lexicon.use(std::string(graph.roleOf(node)) + ' ' + value.label);
    // An unquoted constant is often a concept that was written without a variable.
    return asValue ? asValue : lexicon.use(value.written);
}

bool isAbstract(std::string_view label) {
    return label.empty() || label.ends_with("-91") || label.ends_with("-entity") || label.ends_with("-quantity");
}

/// "happy" for "unhappy" and "care" for "careless"; empty when the word has no negative affix.
std::string withoutNegativeAffix(const std::string& form) {
    for (const std::string_view prefix : {"un", "non", "dis", "in", "im", "il", "ir"}) {
        if (form.starts_with(prefix) && form.size() >= prefix.size() + 4)
            return form.substr(prefix.size());
    }
    const std::size_t less = form.rfind("less");
    return less != std::string::npos && less >= 3 ? form.substr(0, less) : std::string();
}

class Matcher {
public:
    Matcher(const amr::Graph& graph, const std::vector<text::Word>& words, const text::Lexicon& lexicon)
        : m_graph(graph), m_words(words), m_lexicon(lexicon), m_numbers(text::findNumbers(words)) {
        for (int i = 0; i < std::ssize(words); ++i) {
            index(m_stems, words[i].form, i);
            if (!words[i].isPunctuation() && words[i].key != words[i].form && words[i].form.front() != '\'')
                index(m_stems, words[i].key, i);
            if (const std::string positive = withoutNegativeAffix(words[i].form); !positive.empty())
                index(m_negatedStems, positive, i);
        }
    }

    std::vector<Match> run() {
        for (int node = 0; node < m_graph.size(); ++node) {
            if (m_graph.isWikiLink(node))
                continue;
            if (const auto* use = useOf(m_graph, node, m_lexicon)) {
                for (const std::string& form : use->forms)
                    addAll(m_stems, form, node, MatchKind::Exact);
                for (const std::string& cue : use->cues)
                    addAll(m_stems, cue, node, MatchKind::Cue);
            }
            if (m_graph.nodes[node].isConstant())
                matchConstant(node);
            else if (!isAbstract(m_graph.nodes[node].label) && !m_graph.nodes[node].label.starts_with("amr-") &&
                     m_graph.roleOf(node) != ":name")
                matchConcept(node);
        }
        for (const auto& [node, words, kind] : findShortForms(m_graph, m_words, found(), m_lexicon))
            add(node, words, kind);
        return found();
    }

private:
    std::vector<Match> found() const {
        std::vector<Match> matches;
        matches.reserve(m_found.size());
        for (const auto& [place, kind] : m_found)
            matches.push_back({.node = place.first, .words = place.second, .kind = kind});
        return matches;
    }

    void index(WordIndex& stems, const std::string& form, int word) const {
        for (const std::string& stem : m_lexicon.stems(form))
            stems[stem].push_back(word);
    }

    void add(int node, text::Span words, MatchKind kind) {
        MatchKind& best = m_found.try_emplace({node, words}, kind).first->second;
        best = std::max(best, kind);
    }

    static const std::vector<int>& wordsWith(const WordIndex& stems, std::string_view stem) {
        static const std::vector<int> nothing;
        const auto found = stems.find(stem);
        return found == stems.end() ? nothing : found->second;
    }

    void addAll(const WordIndex& stems, std::string_view stem, int node, MatchKind kind) {
        for (const int word : wordsWith(stems, stem))
            add(node, {word, word + 1}, kind);
    }

    /// Content words derived from `lemma` or it from them, in up to two steps or by a long common start.
    std::set<int> derivedWords(const WordIndex& stems, const std::string& lemma) const {
        std::set<int> found;
        const auto collect = [&](std::string_view stem) {
            for (const int word : wordsWith(stems, stem)) {
                if (!m_lexicon.isFunctionWord(m_words[word].form))
                    found.insert(word);
            }
        };
        collect(lemma);
        collect(lemma + "ly");
        for (const std::string_view derived : m_lexicon.related(lemma, Relation::Derived)) {
            collect(derived);
            for (const std::string_view second : m_lexicon.related(derived, Relation::Derived)) {
                if (second.substr(0, 3) == std::string_view(lemma).substr(0, 3))
                    collect(second);
            }
        }
        const std::string start = lemma.substr(0, std::max(sharedPrefix, lemma.size() - std::min(lemma.size(), 3UL)));
        for (auto it = stems.lower_bound(start);
             start.size() >= sharedPrefix && it != stems.end() && it->first.starts_with(start); ++it)
            collect(it->first);
        return found;
    }

    /// Runs of words that together spell `key`, such as "U", ".", "S" or "grown", "-", "ups".
    void matchSpelling(int node, const std::string& key) {
        for (int first = 0; first < std::ssize(m_words) && !key.empty(); ++first) {
            std::string_view rest = key;
            for (int last = first; last < std::ssize(m_words) && !m_words[first].isPunctuation(); ++last) {
                const std::string& part = m_words[last].key;
                const auto isInflected = [&] {
                    return part == std::string(rest) + 's' || std::ranges::count(m_lexicon.stems(part), rest) > 0;
                };
                if (part == rest || (last > first && isInflected()))
                    add(node, {first, last + 1}, MatchKind::Exact);
                if (part.size() >= rest.size() || !rest.starts_with(part))
                    break;
                rest.remove_prefix(part.size());
            }
        }
    }

    void matchConstant(int node) {
        const std::string& label = m_graph.nodes[node].label;
        const std::string_view role = m_graph.roleOf(node);
        if (role == ":mode" || role == ":polarity" || role == ":polite")
            return;
        if (const std::optional<double> value = text::parseNumeral(label)) {
            matchValue(node, *value);
            return;
        }
        if (const std::size_t slash = label.find('/'); slash != std::string::npos)
            matchFraction(node, text::parseNumeral(label.substr(0, slash)),
                          text::parseNumeral(label.substr(slash + 1)));
        const std::string key = text::spellingKey(label);
        if (key.empty())
            addAll(m_stems, label, node, MatchKind::Exact);
        matchSpelling(node, key);
        if (const std::size_t colon = label.find(':'); role == ":time" && colon != std::string::npos)
            matchClockTime(node, text::parseNumeral(label.substr(0, colon)).value_or(-1), label.substr(colon));
        for (const int word : derivedWords(m_stems, key)) {
            if (isFormOfName(key, m_words[word].key))
                add(node, {word, word + 1}, MatchKind::Derived);
        }
        for (const std::string_view synonym : m_lexicon.related(key, Relation::Synonym))
            addAll(m_stems, synonym, node, MatchKind::Synonym);
    }

    /// "Iraqi" is a form of Iraq, but a name that merely starts alike is another name.
    bool isFormOfName(const std::string& name, const std::string& word) const {
        const std::initializer_list<std::string_view> endings{"an", "ese", "i", "ish", "ic",
                                                              "al", "ist", "s", "ed",  "ing"};
        return std::ranges::count(m_lexicon.related(name, Relation::Derived), word) > 0 ||
               (!name.starts_with(word) &&
                std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); }));
    }

    void matchValue(int node, double value) {
        const std::string_view role = m_graph.roleOf(node);
        for (const text::Number& number : m_numbers) {
            // The 240 of "240 million" is no number by itself, unless the graph multiplies too.
            const auto next = static_cast<std::size_t>(number.words.end);
            if (next < m_words.size() && m_words[next].form.ends_with("illion") && !m_hasMultiple && value < 1e6)
                continue;
            if (std::abs(number.value - std::abs(value)) <= 1e-9 * std::abs(value))
                add(node, number.words, MatchKind::Exact);
            else if (std::abs(number.value - (100 * value)) < 1e-6 ||
                     (role == ":decade" && number.value + 1900 == value))
                add(node, number.words, MatchKind::Cue);
        }
        for (int i = 0; role == ":month" && i < std::ssize(m_words); ++i) {
            if (value > 0 && text::monthNumber(m_words[i].form) == value)
                add(node, {i, i + 1}, MatchKind::Exact);
        }
    }

    /// "half" for 1/2, and "two thirds" for 2/3.
    void matchFraction(int node, std::optional<double> above, std::optional<double> below) {
        const text::Number* before = nullptr;
        for (const text::Number& number : m_numbers) {
            if (number.value == below || 1 / number.value == below) {
                if (before && before->value == above && number.words.begin - before->words.end <= 1)
                    add(node, {before->words.begin, number.words.end}, MatchKind::Exact);
                else if (above == 1)
                    add(node, number.words, MatchKind::Cue);
            }
            before = number.words.size() == 1 ? &number : before;
        }
    }

    /// "21:15" may be written "9:15", and "21:00" just "9" or "nine".
    void matchClockTime(int node, double hour, const std::string& minutes) {
        const int shortHour = ((static_cast<int>(std::clamp(hour, 0.0, 24.0)) + 11) % 12) + 1;
        for (const char* suffix : {"", hour < 12 ? "am" : "pm"})
            addAll(m_stems, std::to_string(shortHour) + minutes + suffix, node, MatchKind::Exact);
        if (minutes == ":00")
            matchValue(node, shortHour);
        if (minutes == ":00" && shortHour == 12)
            addAll(m_stems, hour == 12 ? "noon" : "midnight", node, MatchKind::Exact);
    }

    void matchConcept(int node) {
        const std::string label = text::lowerCase(amr::withoutSense(m_graph.nodes[node].label));
        const std::vector<std::string_view> parts = text::split(label, '-');
        if (parts.size() > 1)
            matchSpelling(node, text::spellingKey(label));
        const bool onlyFunctionWords = std::ranges::all_of(
            parts, [&](std::string_view part) { return m_lexicon.isFunctionWord(std::string(part)); });
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const std::string part(parts[i]);
            if (!m_lexicon.isFunctionWord(part) || (i == 0 && onlyFunctionWords))
                matchLemma(node, part);
            else if (i > 0)
                matchParticle(node, parts.front(), part);
        }
    }

    /// The "up" of give-up-07, within a few words after the verb.
    void matchParticle(int node, std::string_view head, const std::string& particle) {
        for (const int verb : wordsWith(m_stems, head)) {
            for (const int word : wordsWith(m_stems, particle)) {
                if (word > verb && word <= verb + 4)
                    add(node, word == verb + 1 ? text::Span{verb, word + 1} : text::Span{word, word + 1},
                        word == verb + 1 ? MatchKind::Exact : MatchKind::Cue);
            }
        }
    }

    /// "Readable" expresses read-01 and the possible-01 next to it, and "unreadable" also that one's negation.
    void matchAbility(int node, const std::string& lemma) {
        int possible = m_graph.childOf(node, ":ARG1-of");
        if (possible == amr::none || m_graph.nodes[possible].label != "possible-01")
            possible = m_graph.parentOf(node);
        if (possible == amr::none || m_graph.nodes[possible].label != "possible-01")
            return;
        const int polarity = m_graph.childOf(possible, ":polarity");
        const bool isNegated = polarity != amr::none && m_graph.isNegation(polarity);
        const std::string stem = lemma.substr(0, lemma.size() - (lemma.ends_with('e') ? 1 : 0));
        for (const std::string& adjective : {stem + "able", stem + "ible", lemma + "able"}) {
            for (const int said : {node, possible, isNegated ? polarity : node})
                addAll(isNegated ? m_negatedStems : m_stems, adjective, said, MatchKind::Derived);
        }
    }

    void matchLemma(int node, const std::string& lemma) {
        addAll(m_stems, lemma, node, MatchKind::Exact);
        if (m_lexicon.isFunctionWord(lemma) &&
            amr::withoutSense(m_graph.nodes[node].label) == m_graph.nodes[node].label)
            return;
        matchSpelling(node, lemma);
        for (const int word : derivedWords(m_stems, lemma))
            add(node, {word, word + 1}, MatchKind::Derived);
        for (int word = 0; lemma.size() >= minCompoundPart && word < std::ssize(m_words); ++word) {
            const std::string& compound = m_words[word].key;
            if (compound.size() >= lemma.size() + minCompoundPart && compound.find(lemma) != std::string::npos)
                add(node, {word, word + 1}, MatchKind::Cue);
        }
        // "danger" for endanger-01, and "asleep" for sleep-01.
        for (const std::string_view prefix : {"en", "em", "im", "be", "de"}) {
            if (lemma.starts_with(prefix) && lemma.size() > prefix.size() + minCompoundPart)
                addAll(m_stems, lemma.substr(prefix.size()), node, MatchKind::Cue);
        }
        if (lemma.size() >= minCompoundPart)
            addAll(m_stems, 'a' + lemma, node, MatchKind::Cue);
        for (const std::string& stem : m_lexicon.stems(lemma))
            addAll(m_stems, stem, node, MatchKind::Derived);
        for (const std::string_view synonym : m_lexicon.related(lemma, Relation::Synonym)) {
            if (!m_lexicon.isFunctionWord(std::string(synonym)))
                addAll(m_stems, synonym, node, MatchKind::Synonym);
        }

        matchAbility(node, lemma);

        // "unhappy" and "sad" express both happy-01 and its negation.
        const int polarity = m_graph.childOf(node, ":polarity");
        if (polarity == amr::none || !m_graph.isNegation(polarity))
            return;
        std::set<int> opposites = derivedWords(m_negatedStems, lemma);
        if (const auto* use = useOf(m_graph, node, m_lexicon)) {
            for (const auto* wordings : {&use->forms, &use->cues}) {
                for (const std::string& wording : *wordings)
                    opposites.merge(derivedWords(m_negatedStems, wording));
            }
        }
        for (const std::string_view antonym : m_lexicon.related(lemma, Relation::Antonym))
            opposites.merge(derivedWords(m_stems, std::string(antonym)));
        for (const int word : opposites) {
            add(node, {word, word + 1}, MatchKind::Derived);
            add(polarity, {word, word + 1}, MatchKind::Derived);
        }
    }

    const amr::Graph& m_graph;
    const std::vector<text::Word>& m_words;
    const text::Lexicon& m_lexicon;
    std::vector<text::Number> m_numbers;
    bool m_hasMultiple = std::ranges::count(m_graph.nodes, "multiple", &amr::Node::label) > 0;
    WordIndex m_stems;
    WordIndex m_negatedStems;
    std::map<std::pair<int, text::Span>, MatchKind> m_found;
};

} // namespace

std::vector<Match> findMatches(const amr::Graph& graph, const std::vector<text::Word>& words,
                               const text::Lexicon& lexicon) {
    return Matcher(graph, words, lexicon).run();
}

std::vector<Match> strongestMatches(const std::vector<Match>& matches) {
    std::map<int, MatchKind> bestOfNode;
    std::map<int, MatchKind> bestOfWord;
    for (const Match& match : matches)
        bestOfNode[match.node] = std::max(bestOfNode[match.node], match.kind);
    std::vector<Match> result;
    std::ranges::copy_if(matches, std::back_inserter(result),
                         [&](const Match& match) { return match.kind == bestOfNode[match.node]; });
    for (const Match& match : result)
        bestOfWord[match.words.begin] = std::max(bestOfWord[match.words.begin], match.kind);
    std::erase_if(result, [&](const Match& match) { return match.kind < bestOfWord[match.words.begin]; });
    return result;
}

bool isAddressee(const amr::Graph& graph, int node) {
    const int mode = node == 0 ? amr::none : graph.childOf(graph.parentOf(node), ":mode");
    return graph.nodes[node].label == "you" && mode != amr::none && graph.nodes[mode].label == "imperative";
}

bool needsWord(const amr::Graph& graph, int node, const text::Lexicon& lexicon) {
    if (graph.isWikiLink(node) || (node > 0 && graph.edges[graph.nodes[node].parentEdge].duplicate))
        return false;
    if (const auto* use = useOf(graph, node, lexicon))
        return use->needsWord;
    if (text::spellingKey(graph.nodes[node].label).empty())
        return false;
    // The type of a named entity, the "city" of Rome, goes unsaid.
    return !isAbstract(graph.nodes[node].label) && graph.childOf(node, ":name") == amr::none;
}

} // namespace amrlens::diagnosis
