#include "model/text/words.h"

#include "model/text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

namespace amrlens::text {
namespace {

bool isWordCharacter(char32_t codePoint) {
    return (U_GET_GC_MASK(static_cast<UChar32>(codePoint)) & (U_GC_L_MASK | U_GC_N_MASK | U_GC_M_MASK)) != 0;
}

bool isBlank(char32_t codePoint) {
    const auto c = static_cast<UChar32>(codePoint);
    return u_isUWhiteSpace(c) != 0 || (U_GET_GC_MASK(c) & (U_GC_CF_MASK | U_GC_CC_MASK)) != 0;
}

/// A punctuation mark as Word::form has it. Tokenisers and typesetters each have their own.
struct Mark {
    std::string_view written;
    std::string_view form;
};

std::optional<Mark> markAt(std::string_view text) {
    static constexpr std::array<Mark, 22> marks{
        {{"``", "\""},   {"''", "\""},   {"“", "\""},    {"”", "\""},     {"&quot;", "\""}, {"‘", "'"},
         {"’", "'"},     {"`", "'"},     {"@-@", "-"},   {"@/@", "/"},    {"@:@", ":"},     {"–", "-"},
         {"--", "—"},    {"...", "…"},   {"&amp;", "&"}, {"&apos;", "'"}, {"-LRB-", "("},   {"-lrb-", "("},
         {"-RRB-", ")"}, {"-rrb-", ")"}, {"-LSB-", "["}, {"-RSB-", "]"}}};
    const auto* const found =
        std::ranges::find_if(marks, [&](const Mark& mark) { return text.starts_with(mark.written); });
    return found == marks.end() ? std::nullopt : std::optional(*found);
}

/// The end of the letters and digits from `offset` on; ',', '.' and ':' between digits belong to the number.
int runEnd(std::string_view text, int offset) {
    const int start = offset;
    while (offset < std::ssize(text)) {
        int next = offset;
        const char32_t codePoint = nextCodePoint(text, next);
        const bool insideNumber = (codePoint == ',' || codePoint == '.' || codePoint == ':') && offset > start &&
                                  isAsciiDigit(text[offset - 1]) && next < std::ssize(text) && isAsciiDigit(text[next]);
        if (!isWordCharacter(codePoint) && !insideNumber)
            break;
        offset = next;
    }
    return offset;
}

/// The letters of the clitic that an apostrophe at `offset` starts; empty when there is none. Tokenisers may put a
/// space on either side of the apostrophe, or escape it.
Span cliticAt(std::string_view text, int offset) {
    const auto skip = [&](std::string_view mark) {
        const bool isThere = text.substr(offset).starts_with(mark);
        offset += isThere ? static_cast<int>(mark.size()) : 0;
        return isThere;
    };
    const bool isApart = skip(" ") || (offset > 0 && text[offset - 1] == ' ');
    if (!skip("'") && !skip("’") && !skip("&apos;"))
        return {};
    if (isApart)
        skip(" ");
    const Span letters{offset, runEnd(text, offset)};
    static constexpr std::array<std::string_view, 7> clitics{"s", "t", "re", "ve", "m", "ll", "d"};
    return std::ranges::count(clitics, lowerCase(letters.of(text))) > 0 ? letters : Span{};
}

/// Where the "not" of "cannot" or of a contraction without its apostrophe starts; 0 in any other word.
int negationStart(std::string_view form) {
    static constexpr std::array<std::string_view, 14> verbs{"do",   "does", "did", "is",    "are",   "was",    "were",
                                                            "have", "has",  "had", "could", "would", "should", "ca"};
    if (form == "cannot")
        return 3;
    const bool isContraction = form.ends_with("nt") && std::ranges::count(verbs, form.substr(0, form.size() - 2)) > 0;
    return isContraction ? static_cast<int>(form.size()) - 2 : 0;
}

/// The length of the inline markup, such as <i> or <xref rid="F1">, at the start of `text`; 0 when there is none.
int tagLength(std::string_view text) {
    if (!text.starts_with('<'))
        return 0;
    const std::size_t end = text.find_first_of("<>", 1);
    if (end == std::string_view::npos || text[end] != '>')
        return 0;
    const std::string_view inside = text.substr(1, end - 1);
    const std::size_t nameEnd = inside.find_first_not_of("/abcdefghijklmnopqrstuvwxyz-");
    const bool hasAttribute = nameEnd > 0 && inside.find("=\"") != std::string_view::npos;
    return !inside.empty() && (nameEnd == std::string_view::npos || hasAttribute) ? static_cast<int>(end) + 1 : 0;
}

} // namespace

std::vector<Word> splitWords(std::string_view text) {
    std::vector<Word> words;
    const auto add = [&](Span span, const std::string& form) {
        if (!span.empty())
            words.push_back({.span = span, .form = form, .key = spellingKey(form)});
    };
    const auto addAsWritten = [&](Span span) { add(span, lowerCase(span.of(text))); };

    for (int start = 0, end = 0; start < std::ssize(text); start = end) {
        const char32_t first = nextCodePoint(text, end);
        if (const int tag = tagLength(text.substr(start)); tag > 0) {
            end = start + tag;
        } else if (isBlank(first)) {
            continue;
        } else if (const Span clitic = cliticAt(text, start); !clitic.empty()) {
            end = clitic.end;
            add({start, end}, "'" + lowerCase(clitic.of(text)));
        } else if (const std::optional<Mark> mark = markAt(text.substr(start))) {
            end = start + static_cast<int>(mark->written.size());
            words.push_back({.span = {start, end}, .form = std::string(mark->form), .key = {}});
        } else if (isWordCharacter(first)) {
            end = runEnd(text, start);
            const std::string form = lowerCase(Span{start, end}.of(text));
            const Span next = cliticAt(text, end);
            if (lowerCase(next.of(text)) == "t" && (text[end - 1] == 'n' || text[end - 1] == 'N')) {
                addAsWritten({start, end - 1});
                add({end - 1, next.end}, "n't");
                end = next.end;
            } else if (const int verb = negationStart(form); verb > 0) {
                addAsWritten({start, start + verb});
                add({start + verb, end}, form == "cannot" ? "not" : "n't");
            } else {
                add({start, end}, form);
            }
        } else {
            addAsWritten({start, end});
        }
    }
    return words;
}

std::vector<std::string> plainSpellings(const std::vector<Word>& words) {
    static const std::map<std::string_view, std::string_view> spelledOut{{"n't", "not"}, {"i", "I"}};
    static const std::map<std::string_view, std::string_view> beforeNot{
        {"ca", "can"}, {"wo", "will"}, {"sha", "shall"}};
    std::vector<std::string> spellings;
    Typesetter typesetter;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& form = words[i].form;
        const auto& table = i + 1 < words.size() && words[i + 1].form == "n't" ? beforeNot : spelledOut;
        spellings.push_back(typesetter.set(std::string(table.contains(form) ? table.at(form) : form)));
    }
    return spellings;
}

std::string Typesetter::set(std::string word) {
    const bool isMark = spellingKey(word).empty();
    m_inQuote = m_inQuote != (word == "\"");
    const bool opens = word == "(" || word == "[" || word == "$" || (word == "\"" && m_inQuote);
    const bool joins = m_joinsNext || word.starts_with('\'') || word == "n't" || (isMark && !opens && word != "&");
    m_joinsNext = opens || word == "-" || word == "/" || word == "—";
    if (!isMark && std::exchange(m_atStart, false) && word[0] >= 'a' && word[0] <= 'z')
        word[0] = static_cast<char>(word[0] - 'a' + 'A');
    return joins ? word : ' ' + word;
}

std::vector<Span> tokensOfEachWord(const std::vector<Span>& tokens, const std::vector<Word>& words) {
    std::vector<Span> result;
    int first = 0;
    for (const Word& word : words) {
        while (first < std::ssize(tokens) && tokens[first].end <= word.span.begin)
            ++first;
        int last = first;
        while (last < std::ssize(tokens) && tokens[last].overlaps(word.span))
            ++last;
        result.push_back({first, last});
    }
    return result;
}

} // namespace amrlens::text
