#include "model/text/lexicon.h"

#include "model/text/files.h"

#include <algorithm>
#include <array>

namespace amrlens::text {
namespace {

std::vector<std::string_view> tableLines(std::string_view table) {
    std::vector<std::string_view> lines = split(table, '\n');
    std::erase_if(lines, [](std::string_view line) { return line.empty() || line.front() == '#'; });
    return lines;
}

std::unordered_set<std::string> readWordList(const std::filesystem::path& path) {
    const std::string list = readTextFile(path);
    std::unordered_set<std::string> words;
    for (const std::string_view line : tableLines(list)) {
        for (const std::string_view word : split(line, ' '))
            words.emplace(word);
    }
    return words;
}

} // namespace

Lexicon::Lexicon(const std::filesystem::path& folder)
    : m_wordNet(readBytes(folder / "wordnet.tsv")), m_functionWords(readWordList(folder / "function-words.txt")),
      m_lightWords(readWordList(folder / "light-words.txt")) {
    const std::string concepts = readTextFile(folder / "concepts.tsv");
    for (const std::string_view line : tableLines(concepts)) {
        const std::vector<std::string_view> columns = split(line, '\t');
        ConceptUse use{.needsWord = columns.at(1) == "said", .forms = {}, .cues = {}};
        for (const std::string_view word : split(columns.size() > 2 ? columns[2] : "", ' ')) {
            if (word.starts_with('='))
                use.forms.emplace_back(word.substr(1));
            else
                use.cues.emplace_back(word);
        }
        for (const std::string_view label : split(columns[0], ','))
            m_concepts.emplace(label, use);
    }
}

std::vector<std::string_view> Lexicon::related(std::string_view word, Relation relation) const {
    const std::string key = std::string(word) + '\t' + static_cast<char>(relation) + '\t';
    std::string_view rest = m_wordNet;
    while (!rest.empty()) {
        const std::size_t start = rest.size() < 2 ? 0 : rest.rfind('\n', (rest.size() / 2) - 1) + 1;
        const std::size_t end = std::min(rest.find('\n', start), rest.size());
        const std::string_view line = rest.substr(start, end - start);
        if (line.starts_with(key))
            return split(line.substr(key.size()), ' ');
        rest = line < key ? rest.substr(std::min(end + 1, rest.size())) : rest.substr(0, start);
    }
    return {};
}

std::vector<std::string> Lexicon::stems(const std::string& form) const {
    struct Ending {
        std::string_view inflected;
        std::string_view base;
    };
    static constexpr std::array<Ending, 14> endings{{{"s", ""},
                                                     {"es", ""},
                                                     {"ies", "y"},
                                                     {"ed", ""},
                                                     {"ed", "e"},
                                                     {"ied", "y"},
                                                     {"ing", ""},
                                                     {"ing", "e"},
                                                     {"er", ""},
                                                     {"er", "e"},
                                                     {"est", ""},
                                                     {"est", "e"},
                                                     {"men", "man"},
                                                     {"ae", "a"}}};
    std::vector<std::string> result{form};
    for (const std::string_view base : related(form, Relation::Form))
        result.emplace_back(base);
    // "her", "is" and "thing" are not inflections of "he", "i" and "the".
    if (isFunctionWord(form))
        return result;
    for (const auto& [inflected, base] : endings) {
        if (!form.ends_with(inflected) || form.size() < inflected.size() + 2)
            continue;
        std::string stem = form.substr(0, form.size() - inflected.size());
        if (base.empty() && stem.size() > 3 && stem.back() == stem[stem.size() - 2])
            result.push_back(stem.substr(0, stem.size() - 1));
        stem += base;
        if (stem.size() > 2 || stem == "go" || stem == "do")
            result.push_back(stem);
    }
    return result;
}

const Lexicon::ConceptUse* Lexicon::use(const std::string& label) const {
    const auto found = m_concepts.find(label);
    return found == m_concepts.end() ? nullptr : &found->second;
}

} // namespace amrlens::text
