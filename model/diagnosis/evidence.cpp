#include "model/diagnosis/evidence.h"

namespace amrlens::diagnosis {
namespace {

/// The reader's probability of "no edge" from which two words count as unrelated.
constexpr float unrelated = 0.9F;

} // namespace

Evidence::Evidence(const amr::Graph& sourceGraph, std::string text, Heat attention, const text::Lexicon& english)
    : graph(&sourceGraph), lexicon(&english), sentence(std::move(text)), words(text::splitWords(sentence)),
      heat(std::move(attention)), matches(findMatches(sourceGraph, words, english)),
      links(align(sourceGraph, words, matches, heat, english)), claims(roleClaims(sourceGraph, links)),
      isRefuted(sourceGraph.size()) {
    indexLinks();
}

void Evidence::indexLinks() {
    mainLink.clear();
    for (const Link* link : mainLinks(*graph, links))
        mainLink.push_back(link ? static_cast<int>(link - links.data()) : amr::none);
    isLinked.assign(words.size(), false);
    for (const Link& link : links)
        std::fill(isLinked.begin() + link.words.begin, isLinked.begin() + link.words.end, true);
}

void Evidence::addReading(RoleReading answer) {
    reading = std::move(answer);
    std::vector<bool> isClaimed(words.size());
    std::vector<bool> isRelated(words.size());
    for (const RoleClaims::Claim& claim : claims.claims) {
        for (const int word : {claims.words[claim.first], claims.words[claim.second]}) {
            isClaimed[word] = true;
            isRelated[word] = isRelated[word] || reading.between(claim.first, claim.second).front() < unrelated;
        }
    }
    std::erase_if(links, [&](const Link& link) {
        const bool refuted =
            link.kind == MatchKind::Attention && isClaimed[link.words.begin] && !isRelated[link.words.begin];
        isRefuted[link.node] = isRefuted[link.node] || refuted;
        return refuted;
    });
    indexLinks();
}

} // namespace amrlens::diagnosis
