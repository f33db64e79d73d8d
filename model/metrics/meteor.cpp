#include "model/metrics/meteor.h"

#include "model/metrics/characters.h"
#include "model/metrics/counts.h"
#include "model/metrics/stemmer.h"
#include "model/text/files.h"

namespace amrlens::metrics {
namespace {

constexpr std::string_view functionWords =
    "the , . to of and a in that for \" is on 's it with was as said at he by be from have has are his but an this "
    "not i will ’ they ) -rrb- ( -lrb- who their had we which were been more or s its would about new one after you : "
    "also up when there than $ all out her people she year two - can if last first “ over other ” into some what so "
    "-- no time years could ? 't — '";

constexpr int functionQuarters = 1;
constexpr int contentQuarters = 3;
constexpr std::array moduleFifths{5, 3, 4, 3};

/// The hypothesis words that a reference word may match. That is all of any real sentence; the bound keeps the work
/// linear when a line holds a whole document.
text::Span reachOf(int position, const Meteor::Sentence& reference, const Meteor::Sentence& hypothesis) {
    constexpr int reach = 512;
    const auto centre = static_cast<int>(position * hypothesis.words.size() / reference.words.size());
    return {std::max(centre - reach, 0), std::min(centre + reach, static_cast<int>(hypothesis.words.size()))};
}

std::span<const int> synsetsOf(const Meteor::Word& word, const Meteor::Sentence& sentence) {
    return std::span(sentence.synsets).subspan(word.synsets.begin, word.synsets.size());
}

bool intersect(std::span<const int> a, std::span<const int> b) {
    while (!a.empty() && !b.empty() && a.front() != b.front()) {
        std::span<const int>& behind = a.front() < b.front() ? a : b;
        behind = behind.subspan(1);
    }
    return !a.empty() && !b.empty();
}

int weightOf(const Meteor::Sentence& sentence, text::Span words, Module module) {
    int quarters = 0;
    for (int i = words.begin; i < words.end; ++i)
        quarters += sentence.words[i].weight;
    return quarters * moduleFifths[static_cast<std::size_t>(module)];
}

} // namespace

Meteor::Meteor(const std::filesystem::path& lexicon, const std::filesystem::path& paraphrases)
    : m_functionWords(StringIndex::ofWords(functionWords)), m_synsets(lexicon / "synsets.tsv") {
    if (!paraphrases.empty())
        m_paraphrases.emplace(paraphrases);
}

Meteor::Sentence Meteor::read(std::string_view tokens) const {
    std::vector<std::string_view> forms = text::split(tokens, ' ');
    std::erase(forms, "");
    Sentence sentence;
    sentence.words.reserve(forms.size());
    sentence.synsets.reserve(8 * forms.size());
    for (const std::string_view form : forms) {
        Word& word = sentence.words.emplace_back();
        word.form = std::hash<std::string_view>()(form);
        word.stem = std::hash<std::u32string>()(stemOf(decoded(form)));
        word.weight = m_functionWords.contains(form) ? functionQuarters : contentQuarters;
        const std::size_t start = sentence.synsets.size();
        m_synsets.collect(form, sentence.synsets);
        word.synsets = text::Span::between(start, sentence.synsets.size());
        std::ranges::sort(std::span(sentence.synsets).subspan(start));
        for (const int synset : synsetsOf(word, sentence))
            word.synsetFilter.set(synset % word.synsetFilter.size());
    }
    if (m_paraphrases)
        sentence.phrases = m_paraphrases->find(forms);
    return sentence;
}

std::vector<Match> Meteor::candidates(const Sentence& reference, const Sentence& hypothesis) const {
    std::vector<Match> matches;
    matches.reserve(2 * reference.words.size());
    for (int r = 0; r < std::ssize(reference.words); ++r) {
        const Word& word = reference.words[r];
        const text::Span reach = reachOf(r, reference, hypothesis);
        const auto propose = [&](Module module, auto agrees) {
            for (int h = reach.begin; h < reach.end; ++h) {
                if (agrees(hypothesis.words[h]))
                    matches.push_back({{r, r + 1}, {h, h + 1}, module});
            }
        };
        propose(Module::Exact, [&](const Word& other) { return word.form == other.form; });
        propose(Module::Stem, [&](const Word& other) { return word.stem == other.stem && word.form != other.form; });
        if (word.synsets.empty())
            continue;
        propose(Module::Synonym, [&](const Word& other) {
            return (word.synsetFilter & other.synsetFilter).any() && word.form != other.form &&
                   intersect(synsetsOf(word, reference), synsetsOf(other, hypothesis));
        });
    }
    if (m_paraphrases) {
        const auto propose = [&](text::Span r, text::Span h) {
            if (reachOf(r.begin, reference, hypothesis).contains(h.begin))
                matches.push_back({r, h, Module::Paraphrase});
        };
        m_paraphrases->forEachPair(reference.phrases, hypothesis.phrases, propose);
        m_paraphrases->forEachPair(hypothesis.phrases, reference.phrases, [&](auto h, auto r) { propose(r, h); });
        std::ranges::stable_sort(matches, {}, [](const Match& match) { return match.reference.begin; });
    }
    return matches;
}

void Meteor::count(const Sentence& reference, const Sentence& hypothesis, Statistics& statistics) const {
    const auto wholeReference = text::Span::between(0, reference.words.size());
    const auto wholeHypothesis = text::Span::between(0, hypothesis.words.size());
    const std::vector<Match> matches =
        std::ranges::equal(reference.words, hypothesis.words, {}, &Word::form, &Word::form)
            ? std::vector<Match>{{wholeReference, wholeHypothesis, Module::Exact}}
            : align(candidates(reference, hypothesis), wholeReference.end, wholeHypothesis.end);

    auto& counts = statistics.counts;
    counts[at::meteorReferenceWeight] = weightOf(reference, wholeReference, Module::Exact);
    counts[at::meteorHypothesisWeight] = weightOf(hypothesis, wholeHypothesis, Module::Exact);
    const Match* previous = nullptr;
    for (const Match& match : matches) {
        counts[at::meteorReferenceMatched] += weightOf(reference, match.reference, match.module);
        counts[at::meteorHypothesisMatched] += weightOf(hypothesis, match.hypothesis, match.module);
        counts[at::meteorMatchedWords] += match.reference.size() + match.hypothesis.size();
        if (!previous || previous->reference.end != match.reference.begin ||
            previous->hypothesis.end != match.hypothesis.begin)
            ++counts[at::meteorChunks];
        previous = &match;
    }
    // A sentence that is matched whole and in order has no fragmentation.
    if (counts[at::meteorChunks] == 1 && counts[at::meteorMatchedWords] == wholeReference.end + wholeHypothesis.end)
        counts[at::meteorChunks] = 0;
}

} // namespace amrlens::metrics
