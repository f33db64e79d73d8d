#pragma once

#include "model/amr/reader.h"
#include "model/analysis/analyser.h"

namespace amrlens::analysis {

/// A reference with one pronoun made wrong, after Damonte and Cohen (2019); docs/structural.md has the rules.
struct Contrast {
    enum class Kind : std::uint8_t { Antecedent, Type, Number, Gender, Given };

    std::size_t entry = 0;
    Kind kind = Kind::Given;
    std::string sentence;
    text::Span changed;   ///< bytes of `sentence`
    int edge = amr::none; ///< the re-entrant one that the pronoun stands for
    double margin = 0;    ///< the reference's log-probability less this sentence's; NaN when either is too long

    bool fails() const { return margin <= 0; }
};

/// In the order of Contrast::Kind.
inline constexpr std::array<std::string_view, 5> contrastNames{"antecedent", "type", "number", "gender", "given"};

/// Entries with their references, and contrasts to those.
struct ContrastSet {
    /// For each pronoun of an entry's own sentence that stands for a re-entrancy.
    static ContrastSet build(std::vector<amr::Entry> entries, const text::Lexicon& lexicon);
    /// The authors' three parallel files. Throws std::runtime_error.
    static ContrastSet read(const std::filesystem::path& graphs, const std::filesystem::path& references,
                            const std::filesystem::path& variants, const text::Lexicon& lexicon);

    /// Sets the margins. Blocks.
    void score(const Analyser& analyser, const hub::Progress& progress, const std::stop_token& stop);
    /// A new session with an entry for each failure, whose wrong sentence is flagged at its edge.
    void saveFailures(const std::filesystem::path& path, const std::string& model, const session::Run& run) const;

    std::vector<amr::Entry> entries;
    std::vector<Contrast> contrasts; ///< in the order of their entries
};

} // namespace amrlens::analysis
