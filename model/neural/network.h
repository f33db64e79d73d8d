#pragma once

#include "model/neural/attention.h"
#include "model/neural/dropout.h"
#include "model/neural/input.h"

namespace amrlens::neural {

/// Decoder states, and each sequence's attention over its input.
struct Decoded {
    Packed hidden;
    std::vector<at::Tensor> attention;
};

/// A generator's network as search, heat and scoring see it. The same code trains and generates.
class Network {
public:
    explicit Network(const hub::Decoding& decoding) : m_decoding(decoding) {}
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    virtual ~Network() = default;

    virtual std::vector<Source> sourcesOf(std::span<const Input> inputs, const std::stop_token& stop = {},
                                          const Dropout& drop = {}) const = 0;
    /// Without a cache, `tokens` are whole sequences. With one, they are each source's beams at the next step.
    /// The attention is rows by source tokens; `allLayers` receives each layer's for each source, with heads before
    /// that.
    virtual Decoded decode(std::span<const text::TokenIds> tokens, std::span<const Source> sources,
                           DecoderCache* cache = nullptr, std::vector<at::Tensor>* allLayers = nullptr,
                           const Dropout& drop = {}) const = 0;
    /// Of each row's next token.
    virtual at::Tensor nextLogits(const Decoded& decoded, std::span<const Source> sources) const = 0;
    /// The attention that counts once the token is known: rows by `tokens` (rows by choices) by source tokens.
    virtual at::Tensor credit(const at::Tensor& attention, const at::Tensor& tokens, const Source& /*source*/,
                              bool /*onlySupported*/) const {
        return attention.unsqueeze(1).expand({-1, tokens.size(1), -1});
    }

    /// The states that predict each token of `outputs` after the first, given those before it.
    Decoded follow(std::span<const text::TokenIds> outputs, std::span<const Source> sources,
                   std::vector<at::Tensor>* allLayers = nullptr, const Dropout& drop = {}) const {
        std::vector<text::TokenIds> shifted;
        for (const text::TokenIds& output : outputs)
            shifted.emplace_back(output.begin(), output.end() - 1);
        return decode(shifted, sources, nullptr, allLayers, drop);
    }
    const hub::Decoding& decoding() const { return m_decoding; }

private:
    hub::Decoding m_decoding;
};

} // namespace amrlens::neural
