#include "model/text/detokenise.h"

#include "model/text/unicode.h"

#include <unicode/regex.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace amrlens::text {
namespace {

struct Rule {
    Rule(const char16_t* expression, const char16_t* replacementText) : replacement(replacementText) {
        UErrorCode status = U_ZERO_ERROR;
        pattern.reset(icu::RegexPattern::compile(expression, 0, status));
    }

    std::shared_ptr<icu::RegexPattern> pattern;
    icu::UnicodeString replacement;
};

std::string rewritten(std::string_view text, const std::vector<Rule>& rules) {
    icu::UnicodeString current = icu::UnicodeString::fromUTF8(text);
    for (const Rule& rule : rules) {
        UErrorCode status = U_ZERO_ERROR;
        const std::unique_ptr<icu::RegexMatcher> matcher(rule.pattern->matcher(current, status));
        current = matcher->replaceAll(rule.replacement, status);
    }
    std::string result;
    return current.toUTF8String(result);
}

} // namespace

std::string detokenise(std::string_view sentence) {
    static const std::vector<Rule> spelling{
        {u"</?(i|b|sup|sub|xref|sec-title|ext-link|sc|u|italic|bold)\\b[^>]*>", u""},
        {u"``|''|[“”]", u"\""},
        {u"’", u"'"},
        {u" ?@([-/:])@ ?", u"$1"},
    };
    static const std::vector<Rule> tokenGaps{{u"(?<=\\p{L}) - (?=\\p{L})", u"-"}};
    static const std::vector<Rule> gaps{
        {u"\\s+", u" "},
        {u"\" ?([^\"]*?) ?\"", u"\"$1\""},
        {u"(?<=\\p{L}) ' (t|s|re|ve|m|ll|d)\\b", u"'$1"},
        {u" (n't|'s|'re|'ve|'m|'ll|'d)\\b", u"$1"},
        {u"(?<=s) '(?= )", u"'"},
        {u" ([,;:!?%)\\]]|\\.(?!\\d))", u"$1"},
        {u"([(\\[$]) ", u"$1"},
        {u"\\b([Cc])an not\\b", u"$1annot"},
    };
    std::string text = rewritten(trimmed(sentence), spelling);
    // A spaced hyphen is a dash in ordinary text, and a split compound only in tokenised text.
    const bool tokenised = std::ranges::any_of(std::vector{" ,", " .", " ?", " !"},
                                               [&](const char* gap) { return text.find(gap) != std::string::npos; });
    if (tokenised)
        text = rewritten(text, tokenGaps);
    if (std::ranges::count(text, '"') % 2 == 1) {
        const bool lastIsLone = text.back() != '"' || std::ranges::count(text, '"') == 1;
        text.erase(lastIsLone ? text.rfind('"') : text.find('"'), 1);
    }
    return std::string(trimmed(rewritten(text, gaps)));
}

std::string withApostrophes(std::string_view sentence) {
    // Not "its", "cant", "wont" or "ill", which are words too.
    static const std::vector<Rule> rules{
        {u"\\b([Tt]hat|[Ww]hat|[Tt]here)s\\b", u"$1's"},
        {u"\\b([Yy]ou|[Tt]hey)re\\b", u"$1're"},
        {u"\\b([Dd]o|[Dd]oes|[Dd]id|[Ii]s|[Ww]as|[Hh]ave|[Ww]ould|[Cc]ould)nt\\b", u"$1n't"},
        {u"(?<![\\p{L}-])[Ii](m|ve)(?= )", u"I'$1"},
    };
    return rewritten(sentence, rules);
}

} // namespace amrlens::text
