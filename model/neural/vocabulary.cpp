#include "model/neural/vocabulary.h"

#include "model/neural/vocabularies.h"
#include "model/neural/word_vocabulary.h"
#include "model/text/unicode.h"

#include <format>

namespace amrlens::neural {
namespace {

using hub::Linearisation;

/// transformers gives T5 this many tokens for masked spans, after those of spiece.model.
constexpr int t5Sentinels = 100;

int firstAddedOf(const Config& config, const text::Tokeniser& tokeniser) {
    return tokeniser.size() + (config.family == Family::T5 ? t5Sentinels : 0);
}

/// What the model's authors added to the backbone's own table.
std::vector<std::string> authorsTokens(Linearisation linearisation) {
    if (linearisation == Linearisation::Pointers || linearisation == Linearisation::Penman)
        return {};
    return linearisation == Linearisation::Ukp ? ukpTokens() : springTokens(linearisation);
}

SubwordVocabulary::Habits habitsOf(Linearisation linearisation, const Config& config) {
    const bool isUkp = linearisation == Linearisation::Ukp;
    if (config.family == Family::T5)
        return {.frame = {.start = {0}, .end = 1, .stopsEarly = config.isAmrlib}, .closesGaps = true};
    if (linearisation == Linearisation::Pointers || linearisation == Linearisation::Penman)
        return {};
    const bool isSpring = linearisation == Linearisation::Spring;
    Frame frame{{isSpring || linearisation == Linearisation::Amrbart1 ? text::Bpe::begin : text::Bpe::end}};
    if (!isSpring && config.forcesBegin)
        frame.start.push_back(text::Bpe::begin);
    frame.stopsEarly = !isSpring && config.stopsEarly;
    return {.frame = frame,
            .leadingSpace = true,
            .closesGaps = linearisation != Linearisation::Amrbart1,
            .writesAdded = !isUkp};
}

void requireFit(Linearisation linearisation, const Config& config, const text::Tokeniser& tokeniser,
                const std::vector<std::string>& added) {
    const auto* bpe = dynamic_cast<const text::Bpe*>(&tokeniser);
    if (!bpe && linearisation != Linearisation::Penman && linearisation != Linearisation::Ukp)
        throw std::runtime_error("this linearisation is for BART, and the weights are a T5's; use \"penman\"");
    const std::int64_t needed = added.empty() ? tokeniser.size() : firstAddedOf(config, tokeniser) + std::ssize(added);
    // T5's table has spare rows, and some BARTs lack the one for <mask>.
    if (added.empty() ? config.vocabularySize < needed - 1 : config.vocabularySize != needed)
        throw std::runtime_error(std::format("the weights have {} token embeddings, but the tokeniser and the "
                                             "linearisation make {} tokens",
                                             config.vocabularySize, needed));
    for (std::size_t i = 0; bpe && i < std::min(bpe->additions().size(), added.size()); ++i) {
        if (text::trimmed(bpe->additions()[i]) != text::trimmed(added[i]))
            throw std::runtime_error(
                std::format(R"(vocab.json has "{}" as token {}, where this kind of model has "{}")",
                            text::trimmed(bpe->additions()[i]), bpe->size() + i, text::trimmed(added[i])));
    }
}

} // namespace

std::unique_ptr<const Vocabulary> Vocabulary::create(const hub::ModelFolder& model, const Config& config,
                                                     std::shared_ptr<const text::Tokeniser> tokeniser) {
    const Linearisation linearisation = model.linearisation;
    if (linearisation == Linearisation::Anonymised)
        return std::make_unique<WordVocabulary>(model);
    std::vector<std::string> added = authorsTokens(linearisation);
    requireFit(linearisation, config, *tokeniser, added);
    SubwordVocabulary::Habits habits = habitsOf(linearisation, config);
    if (linearisation == Linearisation::Penman || linearisation == Linearisation::Ukp) {
        const int firstAdded = firstAddedOf(config, *tokeniser);
        return textVocabulary(linearisation, config.family, std::move(tokeniser), std::move(habits), std::move(added),
                              firstAdded);
    }
    const auto bpe = std::dynamic_pointer_cast<const text::Bpe>(tokeniser);
    if (linearisation == Linearisation::Pointers)
        return std::make_unique<PointerVocabulary>(bpe, model.addedTokens, static_cast<int>(config.vocabularySize));
    return springVocabulary(linearisation, bpe, std::move(habits), std::move(added));
}

Linearisation Vocabulary::identify(const Config& config, const text::Tokeniser& tokeniser) {
    const bool isT5 = config.family == Family::T5;
    if (config.isAmrlib)
        return Linearisation::Penman;
    const std::int64_t extra = config.vocabularySize - firstAddedOf(config, tokeniser);
    for (const Linearisation candidate :
         {Linearisation::Ukp, Linearisation::Spring, Linearisation::Amrbart1, Linearisation::Amrbart2}) {
        if ((!isT5 || candidate == Linearisation::Ukp) && extra == std::ssize(authorsTokens(candidate)))
            return candidate;
    }
    throw std::runtime_error(
        std::format("this {} has {} token embeddings for a tokeniser of {}, so it is not {}. A model that was not "
                    "trained on AMR can only be the backbone of a training recipe",
                    isT5 ? "T5" : "BART", config.vocabularySize, firstAddedOf(config, tokeniser),
                    isT5 ? "UKP's, and nothing marks it as amrlib's" : "SPRING's, AMRBART's or UKP's"));
}

SubwordVocabulary::SubwordVocabulary(std::shared_ptr<const text::Tokeniser> tokeniser, Habits habits,
                                     std::vector<std::string> added, int firstAdded)
    : Vocabulary(habits.frame), m_tokeniser(std::move(tokeniser)), m_habits(std::move(habits)),
      m_added(std::move(added)), m_firstAdded(firstAdded) {
    for (int i = 0; i < std::ssize(m_added); ++i)
        m_ids.emplace(m_added[i], firstAdded + i);
}

int SubwordVocabulary::added(std::string_view token) const {
    const auto found = m_ids.find(std::string(token));
    return found == m_ids.end() ? amr::none : found->second;
}

text::Subwords SubwordVocabulary::encodeSentence(std::string_view sentence, const GraphInput& /*input*/) const {
    if (!m_habits.leadingSpace || sentence.empty())
        return m_tokeniser->encode(sentence);
    text::Subwords result = m_tokeniser->encode(' ' + std::string(sentence));
    result.text = sentence;
    for (text::Span& span : result.spans)
        span = {std::max(span.begin - 1, 0), span.end - 1};
    return result;
}

text::Subwords SubwordVocabulary::decode(const text::TokenIds& output, const GraphInput& /*input*/) const {
    return m_tokeniser->decode(frame().within(output),
                               std::span(m_added).first(m_habits.writesAdded ? m_added.size() : 0),
                               m_habits.closesGaps);
}

std::string SubwordVocabulary::spelling(int id, const GraphInput& /*input*/) const {
    const std::string_view bytes = id >= m_firstAdded && id - m_firstAdded < std::ssize(m_added)
                                       ? m_added[id - m_firstAdded]
                                       : m_tokeniser->bytes(id);
    if (bytes.empty())
        return id == frame().end ? "</s>" : "<s>";
    return text::validUtf8(bytes);
}

} // namespace amrlens::neural
