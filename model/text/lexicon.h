#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace amrlens::text {

/// English words and how AMR concepts are said, from resources/lexicon. Immutable, so any thread may use it.
class Lexicon {
public:
    /// The letter of each relation in wordnet.tsv.
    enum class Relation : std::uint8_t { Antonym = 'a', Derived = 'd', Form = 'f', Synonym = 's' };

    /// What concepts.tsv says about a concept whose words its spelling does not give.
    struct ConceptUse {
        bool needsWord = true;
        std::vector<std::string> forms; ///< as good as the concept's own word: "me" for i
        std::vector<std::string> cues;  ///< may express it: "because" for cause-01
    };

    explicit Lexicon(const std::filesystem::path& folder);

    std::vector<std::string_view> related(std::string_view word, Relation relation) const;
    /// The word itself and every base form that it could be an inflection of. Some are not English.
    std::vector<std::string> stems(const std::string& form) const;
    /// The entry for a concept, or for a node under a role as "role label"; null when there is none.
    const ConceptUse* use(const std::string& label) const;
    /// Whether English grammar may supply the word with nothing in the graph behind it.
    bool isFunctionWord(const std::string& form) const { return m_functionWords.contains(form); }
    /// Whether the stem often only helps another word, as in "make a decision".
    bool isLightWord(const std::string& stem) const { return m_lightWords.contains(stem); }

private:
    std::string m_wordNet; ///< sorted lines, searched in place
    std::unordered_map<std::string, ConceptUse> m_concepts;
    std::unordered_set<std::string> m_functionWords;
    std::unordered_set<std::string> m_lightWords;
};

} // namespace amrlens::text
