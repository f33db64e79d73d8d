#include "model/analysis/contrasts.h"

#include "model/amr/anonymised.h"
#include "model/session/session.h"
#include "model/text/detokenise.h"
#include "model/text/files.h"
#include "model/text/pronouns.h"
#include "model/text/unicode.h"

#include <format>
#include <set>

namespace amrlens::analysis {
namespace {

using Kind = Contrast::Kind;
using text::Pronoun;

/// In words, between a pronoun and the word of the node that it hangs under.
constexpr int reach = 4;

/// A sentence aligned with its graph.
class Mentions {
public:
    Mentions(const amr::Entry& entry, const text::Lexicon& lexicon)
        : words(text::splitWords(entry.sentence)), m_entry(entry),
          m_links(diagnosis::align(entry.graph, words, diagnosis::findMatches(entry.graph, words, lexicon), lexicon)),
          m_main(diagnosis::mainLinks(entry.graph, m_links)) {}

    /// The re-entrant edge that a word stands for: it is a pronoun, and its node is not first said
    /// after it. Otherwise amr::none.
    int edgeAt(int word) const {
        const std::optional<Pronoun> pronoun = text::pronounOf(words[word].form);
        const std::vector<amr::Edge>& edges = m_entry.graph.edges;
        std::pair<int, int> nearest{reach + 1, amr::none};
        for (int index = 0; pronoun && index < std::ssize(edges); ++index) {
            const amr::Edge& edge = edges[index];
            if (!m_main[edge.parent] || (m_main[edge.child] && m_main[edge.child]->words.end > word) ||
                !agrees(*pronoun, edge.child) || !fits(*pronoun, m_main[edge.parent]->words.begin - word))
                continue;
            const auto again = std::ranges::find_if(
                edges, [&](const amr::Edge& other) { return other.reentrant && other.child == edge.child; });
            if (again != edges.end())
                nearest = std::min(nearest, {std::abs(m_main[edge.parent]->words.begin - word),
                                             edge.reentrant ? index : static_cast<int>(again - edges.begin())});
        }
        return nearest.second;
    }

    bool hasAntecedent(int edge) const { return m_main[m_entry.graph.edges[edge].child] != nullptr; }

    /// With its article.
    std::string antecedent(int edge) const {
        const text::Span own = m_main[m_entry.graph.edges[edge].child]->words;
        const bool hasArticle =
            own.begin > 0 && (words[own.begin - 1].form == "the" || words[own.begin - 1].form == "a");
        const std::string said(
            text::Span{words[own.begin].span.begin, words[own.end - 1].span.end}.of(m_entry.sentence));
        if (const std::optional<Pronoun> pronoun = text::pronounOf(text::lowerCase(said)))
            return std::string(Pronoun{pronoun->person, Pronoun::Case::Subject}.form());
        return hasArticle ? "the " + said : said;
    }

    std::vector<text::Word> words;

private:
    /// A subject or possessive comes before the word that it hangs under, and any other pronoun just after it.
    static bool fits(Pronoun pronoun, int wordsOn) {
        using enum Pronoun::Case;
        const auto isIn = [&](Pronoun::Case wanted) {
            return Pronoun{pronoun.person, wanted}.form() == pronoun.form();
        };
        return wordsOn > 0 ? isIn(Subject) || isIn(Possessive)
                           : wordsOn >= -2 && (isIn(Object) || isIn(Reflexive) || isIn(Independent));
    }

    /// A pronoun is a noun's only where the graph has no node of the pronoun's own.
    bool agrees(Pronoun pronoun, int node) const {
        const std::string_view own = Pronoun{pronoun.person, Pronoun::Case::Subject}.form();
        const std::vector<amr::Node>& nodes = m_entry.graph.nodes;
        return nodes[node].label == own || (pronoun.isThirdPerson() && !text::pronounOf(nodes[node].label) &&
                                            std::ranges::count(nodes, own, &amr::Node::label) == 0);
    }

    const amr::Entry& m_entry;
    std::vector<diagnosis::Link> m_links;
    std::vector<const diagnosis::Link*> m_main;
};

/// A form such as "her" has several cases, and the rules hold for each.
std::set<std::pair<Kind, std::string>> wrongPronouns(Pronoun right) {
    std::set<std::pair<Kind, std::string>> found;
    const auto isGendered = [](Pronoun::Person person) {
        return person == Pronoun::Person::He || person == Pronoun::Person::She;
    };
    for (int index = 0; index <= static_cast<int>(Pronoun::Case::Reflexive); ++index) {
        const Pronoun inCase{right.person, static_cast<Pronoun::Case>(index)};
        found.emplace(Kind::Type, inCase.form());
        for (int person = 0; inCase.form() == right.form() && person < Pronoun::persons; ++person) {
            const Pronoun other{static_cast<Pronoun::Person>(person), inCase.grammaticalCase};
            found.emplace(isGendered(right.person) && isGendered(other.person) ? Kind::Gender : Kind::Number,
                          other.form());
        }
    }
    return found;
}

void addContrasts(ContrastSet& set, std::size_t index, const text::Lexicon& lexicon) {
    const std::string& sentence = set.entries[index].sentence;
    const Mentions mentions(set.entries[index], lexicon);
    for (int place = 0; place < std::ssize(mentions.words); ++place) {
        const text::Word& word = mentions.words[place];
        const int edge = mentions.edgeAt(place);
        if (edge == amr::none || !mentions.hasAntecedent(edge))
            continue;
        std::set<std::pair<Kind, std::string>> wrong = wrongPronouns(text::pronounOf(word.form).value_or(Pronoun()));
        wrong.emplace(Kind::Antecedent, mentions.antecedent(edge));
        for (auto [kind, said] : wrong) {
            if (said == word.form)
                continue;
            if (said == "i" || (word.form != "i" && word.span.of(sentence) != word.form))
                said = text::Typesetter().set(said);
            set.contrasts.push_back({index, kind,
                                     std::string(sentence).replace(word.span.begin, word.span.size(), said),
                                     text::Span::between(word.span.begin, word.span.begin + said.size()), edge});
        }
    }
}

/// A contrast that someone else made. Its change is taken to be the first word that differs.
Contrast givenContrast(const amr::Entry& entry, std::size_t index, std::string variant, const text::Lexicon& lexicon) {
    const Mentions mentions(entry, lexicon);
    const std::vector<text::Word> words = text::splitWords(variant);
    const auto [own, other] = std::ranges::mismatch(mentions.words, words, {}, &text::Word::form, &text::Word::form);
    return {index, Kind::Given, std::move(variant), other == words.end() ? text::Span() : other->span,
            own == mentions.words.end() ? amr::none : mentions.edgeAt(static_cast<int>(own - mentions.words.begin()))};
}

session::Output flagged(const amr::Graph& graph, const Contrast& contrast) {
    session::Output output{contrast.sentence, {}, {}, {}, {}};
    for (const text::Word& word : text::splitWords(contrast.sentence))
        output.diagnosis.words.push_back(word.span);
    if (contrast.edge == amr::none)
        return output;
    const amr::Edge& edge = graph.edges[contrast.edge];
    output.diagnosis.findings.push_back({diagnosis::Cause::WrongReferent,
                                         edge.child,
                                         contrast.edge,
                                         contrast.changed,
                                         1,
                                         {graph.nodes[edge.child].written, edge.role, graph.nodes[edge.parent].written,
                                          std::string(contrast.changed.of(contrast.sentence))}});
    return output;
}

} // namespace

ContrastSet ContrastSet::build(std::vector<amr::Entry> entries, const text::Lexicon& lexicon) {
    ContrastSet set{std::move(entries), {}};
    for (std::size_t index = 0; index < set.entries.size(); ++index) {
        amr::Entry& entry = set.entries[index];
        if (entry.sentence.empty() || std::ranges::none_of(entry.graph.edges, &amr::Edge::reentrant))
            continue;
        entry.sentence = text::detokenise(entry.sentence);
        addContrasts(set, index, lexicon);
    }
    return set;
}

ContrastSet ContrastSet::read(const std::filesystem::path& graphs, const std::filesystem::path& references,
                              const std::filesystem::path& variants, const text::Lexicon& lexicon) {
    const std::array contents{text::readTextFile(graphs), text::readTextFile(references), text::readTextFile(variants)};
    std::array<std::vector<std::string_view>, 3> lines;
    std::ranges::transform(contents, lines.begin(), [](const std::string& content) {
        return text::split(std::string_view(content).substr(0, content.find_last_not_of(" \t\n") + 1), '\n');
    });
    if (lines[1].size() != lines[0].size() || lines[2].size() != lines[0].size())
        throw std::runtime_error(
            std::format("{}: there are {} graphs, {} references and {} variants; each line needs all three",
                        graphs.string(), lines[0].size(), lines[1].size(), lines[2].size()));
    ContrastSet set;
    for (std::size_t line = 0; line < lines[0].size(); ++line) {
        if (line == 0 || lines[0][line] != lines[0][line - 1] || lines[1][line] != lines[1][line - 1]) {
            const std::string text = std::format("# ::snt {}\n{}", text::detokenise(lines[1][line]),
                                                 amr::penmanOfAnonymised(lines[0][line]));
            const amr::Entry& entry = set.entries.emplace_back(amr::readEntry(text, std::to_string(line + 1)));
            if (entry.graph.empty())
                throw std::runtime_error(
                    std::format("{}:{}: this is no anonymised graph, such as: w / want :arg0 p / person_name_0",
                                graphs.string(), line + 1));
        }
        set.contrasts.push_back(
            givenContrast(set.entries.back(), set.entries.size() - 1, text::detokenise(lines[2][line]), lexicon));
    }
    return set;
}

void ContrastSet::score(const Analyser& analyser, const hub::Progress& progress, const std::stop_token& stop) {
    constexpr std::ptrdiff_t batch = 12;
    for (auto first = contrasts.begin(); first != contrasts.end();) {
        const amr::Entry& entry = entries[first->entry];
        std::vector<Task> tasks{{&entry.graph, entry.sentence}};
        for (auto next = first; next != contrasts.end() && next->entry == first->entry && next - first < batch; ++next)
            tasks.push_back({&entry.graph, next->sentence});
        const std::vector<double> scores = analyser.score(tasks, stop);
        for (const double other : std::span(scores).subspan(1))
            (first++)->margin = scores.front() - other;
        progress(first - contrasts.begin(), std::ssize(contrasts));
    }
}

void ContrastSet::saveFailures(const std::filesystem::path& path, const std::string& model,
                               const session::Run& run) const {
    std::vector<amr::Entry> failed;
    std::vector<session::NewOutput> outputs;
    for (const Contrast& contrast : contrasts) {
        if (!contrast.fails())
            continue;
        amr::Entry& entry = failed.emplace_back(entries[contrast.entry]);
        entry.id = std::format("{} ({})", entry.id, contrastNames.at(static_cast<std::size_t>(contrast.kind)));
        outputs.push_back({0, entry.graph, flagged(entry.graph, contrast)});
    }
    session::Session session = session::Session::openOrCreate(path);
    session.addEntries("pronouns", failed);
    for (auto output = outputs.begin(); const session::EntrySummary& entry : session.entrySummaries())
        (output++)->revision = entry.record.revision;
    session.addOutputs(session.runFor(model + " prefers", session::SystemKind::Imported, run), outputs);
}

} // namespace amrlens::analysis
