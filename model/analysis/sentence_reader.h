#pragma once

#include "model/diagnosis/roles.h"
#include "model/neural/role_reader.h"
#include "model/text/bpe.h"
#include "model/text/words.h"

namespace amrlens::analysis {

/// A sentence as the role reader sees it, with each word's first subword as an anchor. It is spelled afresh from the
/// words' forms, so that case, spacing and the style of quotes cannot change the reading.
neural::Example readerInput(const std::vector<text::Word>& words, const text::Bpe& bpe);

/// The role reader, from words to readings. Calls block.
class SentenceReader {
public:
    /// `bpe` is the backbone's.
    SentenceReader(hub::ModelFolder model, const std::filesystem::path& backbone, std::shared_ptr<const text::Bpe> bpe,
                   neural::Runtime runtime, const std::stop_token& stop = {})
        : m_model(std::move(model)), m_bpe(std::move(bpe)), m_network(m_model, backbone, runtime, stop) {}

    /// A sentence longer than the network reads is read in pieces. The reader must outlive the readings.
    std::vector<diagnosis::RoleReading> read(std::span<const std::vector<text::Word>* const> sentences,
                                             const std::stop_token& stop = {}) const;

private:
    hub::ModelFolder m_model;
    std::shared_ptr<const text::Bpe> m_bpe;
    neural::RoleReader m_network;
};

} // namespace amrlens::analysis
