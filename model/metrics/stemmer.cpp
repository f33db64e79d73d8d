#include "model/metrics/stemmer.h"

#include "model/metrics/characters.h"

#include <array>
#include <span>

namespace amrlens::metrics {
namespace {

struct Rule {
    std::u32string_view from;
    std::u32string_view to;
    std::u32string_view after{}; // NOLINT(readability-redundant-member-init): lets the tables leave it out
};

// Within a table, a suffix comes before the shorter ones that it ends with.
// clang-format off
constexpr auto irregular = std::to_array<Rule>({
    {U"skis", U"ski"}, {U"skies", U"sky"}, {U"dying", U"die"}, {U"lying", U"lie"}, {U"tying", U"tie"},
    {U"idly", U"idl"}, {U"gently", U"gentl"}, {U"ugly", U"ugli"}, {U"early", U"earli"}, {U"only", U"onli"},
    {U"singly", U"singl"}, {U"sky", U"sky"}, {U"news", U"news"}, {U"howe", U"howe"}, {U"atlas", U"atlas"},
    {U"cosmos", U"cosmos"}, {U"bias", U"bias"}, {U"andes", U"andes"}});
constexpr auto finishedAfterPlural = std::to_array<std::u32string_view>({
    U"inning", U"outing", U"canning", U"herring", U"earring", U"proceed", U"exceed", U"succeed"});
constexpr auto possessives = std::to_array<Rule>({{U"'s'", U""}, {U"'s", U""}, {U"'", U""}});
constexpr auto step1b = std::to_array<Rule>({
    {U"eedly", U"ee"}, {U"eed", U"ee"}, {U"edly", U""}, {U"ed", U""}, {U"ingly", U""}, {U"ing", U""}});
constexpr auto step2 = std::to_array<Rule>({
    {U"ational", U"ate"}, {U"tional", U"tion"}, {U"enci", U"ence"}, {U"anci", U"ance"}, {U"abli", U"able"},
    {U"entli", U"ent"}, {U"izer", U"ize"}, {U"ization", U"ize"}, {U"ation", U"ate"}, {U"ator", U"ate"},
    {U"alism", U"al"}, {U"aliti", U"al"}, {U"alli", U"al"}, {U"fulness", U"ful"}, {U"ousli", U"ous"},
    {U"ousness", U"ous"}, {U"iveness", U"ive"}, {U"iviti", U"ive"}, {U"biliti", U"ble"}, {U"bli", U"ble"},
    {U"ogi", U"og", U"l"}, {U"fulli", U"ful"}, {U"lessli", U"less"}, {U"li", U"", U"cdeghkmnrt"}});
constexpr auto step3 = std::to_array<Rule>({
    {U"ational", U"ate"}, {U"tional", U"tion"}, {U"alize", U"al"}, {U"icate", U"ic"}, {U"iciti", U"ic"},
    {U"ical", U"ic"}, {U"ful", U""}, {U"ness", U""}});
constexpr auto step4 = std::to_array<Rule>({
    {U"al", U""}, {U"ance", U""}, {U"ence", U""}, {U"er", U""}, {U"ic", U""}, {U"able", U""}, {U"ible", U""},
    {U"ant", U""}, {U"ement", U""}, {U"ment", U""}, {U"ent", U""}, {U"ism", U""}, {U"ate", U""}, {U"iti", U""},
    {U"ous", U""}, {U"ive", U""}, {U"ize", U""}, {U"ion", U"", U"st"}});
// clang-format on

/// A "y" that acts as a consonant is written "Y" meanwhile.
bool isVowel(char32_t c) {
    return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' || c == 'y';
}

/// Where the region starts that follows the first consonant after a vowel.
std::size_t regionAfter(std::u32string_view word, std::size_t start) {
    for (std::size_t i = start + 1; i < word.size(); ++i) {
        if (isVowel(word[i - 1]) && !isVowel(word[i]))
            return i + 1;
    }
    return word.size();
}

bool endsInShortSyllable(std::u32string_view word) {
    const std::size_t size = word.size();
    if (size < 2 || isVowel(word.back()) || !isVowel(word[size - 2]))
        return false;
    return size == 2 || (!isVowel(word[size - 3]) && !isAmong(word.back(), U"wxY"));
}

const Rule* ruleFor(std::u32string_view word, std::span<const Rule> rules) {
    for (const Rule& rule : rules) {
        if (!word.empty() && word.back() == rule.from.back() && word.ends_with(rule.from))
            return &rule;
    }
    return nullptr;
}

/// Only the longest suffix is tried, and only where it lies within the region.
void rewrite(std::u32string& word, std::span<const Rule> rules, std::size_t region) {
    const Rule* rule = ruleFor(word, rules);
    if (!rule)
        return;
    const std::size_t start = word.size() - rule->from.size();
    if (start >= region && (rule->after.empty() || (start > 0 && isAmong(word[start - 1], rule->after))))
        word.erase(start).append(rule->to);
}

void removePlural(std::u32string& word) {
    if (word.ends_with(U"sses"))
        word.erase(word.size() - 2);
    else if (word.ends_with(U"ied") || word.ends_with(U"ies"))
        word.erase(word.size() - (word.size() > 4 ? 2 : 1));
    else if (word.size() > 2 && word.back() == 's' && !isAmong(word[word.size() - 2], U"us") &&
             std::any_of(word.begin(), word.end() - 2, isVowel))
        word.pop_back();
}

void removeParticiple(std::u32string& word, std::size_t r1) {
    const Rule* rule = ruleFor(word, step1b);
    if (!rule)
        return;
    if (!rule->to.empty()) {
        rewrite(word, step1b, r1);
        return;
    }
    const std::size_t size = word.size() - rule->from.size();
    if (std::ranges::none_of(std::u32string_view(word).substr(0, size), isVowel))
        return;
    word.erase(size);
    if (size > 1 && word.back() == word[size - 2] && isAmong(word.back(), U"bdfgmnprt"))
        word.pop_back();
    else if (word.ends_with(U"at") || word.ends_with(U"bl") || word.ends_with(U"iz") ||
             (size == r1 && endsInShortSyllable(word)))
        word += 'e';
}

void removeSuffixes(std::u32string& word, std::size_t r1, std::size_t r2) {
    removeParticiple(word, r1);
    if (word.size() > 2 && isAmong(word.back(), U"yY") && !isVowel(word[word.size() - 2]))
        word.back() = 'i';
    rewrite(word, step2, r1);
    if (word.ends_with(U"ative") && word.size() >= r2 + 5)
        word.erase(word.size() - 5);
    else
        rewrite(word, step3, r1);
    rewrite(word, step4, r2);

    const std::size_t last = word.size() - 1;
    const bool silentE = word.ends_with('e') && last >= r1 &&
                         (last >= r2 || !endsInShortSyllable(std::u32string_view(word).substr(0, last)));
    if (silentE || (word.ends_with(U"ll") && last >= r2))
        word.pop_back();
}

} // namespace

std::u32string stemOf(std::u32string word) {
    if (word.size() < 3)
        return word;
    if (const auto* found = std::ranges::find(irregular, word, &Rule::from); found != irregular.end())
        return std::u32string(found->to);
    if (word.front() == '\'')
        word.erase(0, 1);
    for (std::size_t i = 0; i < word.size(); ++i) {
        if (word[i] == 'y' && (i == 0 || isVowel(word[i - 1])))
            word[i] = 'Y';
    }
    std::size_t r1 = regionAfter(word, 0);
    for (const std::u32string_view prefix : {U"gener", U"commun", U"arsen"}) {
        if (word.starts_with(prefix))
            r1 = prefix.size();
    }
    const std::size_t r2 = regionAfter(word, r1);

    rewrite(word, possessives, 0);
    removePlural(word);
    if (std::ranges::find(finishedAfterPlural, word) == finishedAfterPlural.end())
        removeSuffixes(word, r1, r2);
    std::ranges::replace(word, U'Y', U'y');
    return word;
}

} // namespace amrlens::metrics
