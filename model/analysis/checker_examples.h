#pragma once

#include "model/amr/reader.h"
#include "model/analysis/faults.h"
#include "model/analysis/sentence_reader.h"

namespace amrlens::analysis {

/// The roles that the checker knows: those that occur `minCount` times, each in both directions.
std::vector<std::string> checkerRoles(std::span<const amr::Entry> entries, int minCount);

/// Makes the checker's training examples: faithful pairs with faults put into them. Blocks.
class CheckerExamples {
public:
    /// `roles` are the checker's. All must outlive it.
    CheckerExamples(const SentenceReader& reader, const text::Bpe& bpe, const text::Lexicon& lexicon,
                    std::span<const std::string> roles, unsigned seed)
        : m_reader(reader), m_bpe(bpe), m_lexicon(lexicon), m_roles(roles), m_seed(seed) {}

    /// For each of one corpus's entries, as many different examples as `counts` says. The edits take their material
    /// from the same entries.
    std::vector<std::vector<neural::Example>> make(std::span<const amr::Entry* const> entries,
                                                   std::span<const int> counts, const std::stop_token& stop) const;

private:
    struct Version;
    neural::Example exampleOf(const diagnosis::Evidence& evidence, const Faults& faults, const Stock& stock,
                              Dice& dice) const;

    const SentenceReader& m_reader;
    const text::Bpe& m_bpe;
    const text::Lexicon& m_lexicon;
    std::span<const std::string> m_roles;
    unsigned m_seed;
};

} // namespace amrlens::analysis
