#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace amrlens::metrics {

enum class Metric : std::uint8_t { Bleu, Chrf, Meteor };
inline constexpr std::array allMetrics{Metric::Bleu, Metric::Chrf, Metric::Meteor};

/// "bleu", "chrf++" or "meteor".
std::string_view nameOf(Metric metric);

/// How text is prepared for scoring; docs/metrics.md has the details.
enum class Preset : std::uint8_t {
    Standard, ///< sacreBLEU's defaults, and METEOR's -norm
    Paper,    ///< JAMR tokens in lower case, as in the SPRING paper
};

struct Settings {
    Preset preset = Preset::Standard;
    std::filesystem::path lexicon;     ///< resources/lexicon
    std::filesystem::path paraphrases; ///< METEOR's paraphrase-en.gz, or empty
};

/// The sufficient statistics of one sentence, or a sum of them. Scores run from 0 to 100.
struct Statistics {
    /// Laid out by counts.h, and rounded up to whole SIMD vectors.
    std::array<std::int32_t, 40> counts{};

    Statistics& operator+=(const Statistics& other) {
        // Through a copy, since the compiler will not vectorise while the two may overlap.
        const auto added = other.counts;
#pragma GCC unroll 40
        for (std::size_t i = 0; i < counts.size(); ++i)
            counts[i] += added[i];
        return *this;
    }
    double corpus(Metric metric) const;
    /// Differs from corpus() only in that BLEU leaves out the orders that the hypothesis is too short for.
    double sentence(Metric metric) const;
    bool operator==(const Statistics&) const = default;
};

class Meteor;

/// Immutable, so any thread may use it.
class Scorer {
public:
    /// Throws std::runtime_error, naming the file, when the lexicon or the paraphrase table cannot be read.
    explicit Scorer(const Settings& settings);

    /// One Statistics for each hypothesis against one reference, which is prepared only once.
    /// `metrics` that are left out stay zero and cost nothing.
    std::vector<Statistics> score(std::string_view reference, std::span<const std::string_view> hypotheses,
                                  std::span<const Metric> metrics = allMetrics) const;
    /// What a corpus score depends on, in sacreBLEU's manner.
    std::string signature(Metric metric) const;

private:
    Preset m_preset;
    std::shared_ptr<const Meteor> m_meteor;
};

} // namespace amrlens::metrics
