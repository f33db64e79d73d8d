#include "model/diagnosis/evidence.h"

namespace amrlens::diagnosis {

Evidence::Evidence(const amr::Graph& sourceGraph, std::string text, Heat attention, const text::Lexicon& english)
    : graph(&sourceGraph), lexicon(&english), sentence(std::move(text)), words(text::splitWords(sentence)),
      heat(std::move(attention)), matches(findMatches(sourceGraph, words, english)),
      links(align(sourceGraph, words, matches, heat, english)), isLinked(words.size()),
      claims(roleClaims(sourceGraph, links)) {
    for (const Link* link : mainLinks(sourceGraph, links))
        mainLink.push_back(link ? static_cast<int>(link - links.data()) : amr::none);
    for (const Link& link : links)
        std::fill(isLinked.begin() + link.words.begin, isLinked.begin() + link.words.end, true);
}

} // namespace amrlens::diagnosis
