#include "model/text/tokeniser.h"

#include <stdexcept>

#ifdef AMRLENS_HAS_SENTENCEPIECE

#include "model/text/files.h"

#include <sentencepiece_processor.h>

namespace amrlens::text {
namespace {

class SentencePiece : public Tokeniser {
public:
    explicit SentencePiece(const std::filesystem::path& file) {
        if (!m_processor.LoadFromSerializedProto(readBytes(file)).ok())
            throw std::runtime_error(file.string() + ": this is not a SentencePiece model");
        constexpr std::string_view space = "▁";
        std::vector<std::string> spellings;
        for (int id = 0; id < m_processor.GetPieceSize(); ++id) {
            const bool isSpecial = m_processor.IsControl(id) || m_processor.IsUnknown(id);
            std::string& piece = spellings.emplace_back(isSpecial ? "" : m_processor.IdToPiece(id));
            if (piece.starts_with(space))
                piece.replace(0, space.size(), " ");
        }
        setSpellings(std::move(spellings));
    }

    Subwords encode(std::string_view text) const override {
        Subwords result{.text = std::string(text), .ids = {}, .spans = {}};
        const sentencepiece::ImmutableSentencePieceText encoded = m_processor.EncodeAsImmutableProto(result.text);
        for (const auto& piece : encoded.pieces()) {
            result.ids.push_back(static_cast<int>(piece.id()));
            result.spans.push_back(Span::between(piece.begin(), piece.end()));
        }
        return result;
    }

private:
    sentencepiece::SentencePieceProcessor m_processor;
};

} // namespace

std::shared_ptr<const Tokeniser> readSentencePiece(const std::filesystem::path& folder) {
    return std::make_shared<const SentencePiece>(folder / "spiece.model");
}

} // namespace amrlens::text

#else

std::shared_ptr<const amrlens::text::Tokeniser> amrlens::text::readSentencePiece(const std::filesystem::path&) {
    throw std::runtime_error("T5 needs SentencePiece, and this amrlens was built without it");
}

#endif
