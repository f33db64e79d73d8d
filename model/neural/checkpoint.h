#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace amrlens::neural {

enum class Family : std::uint8_t { Bart, T5 };

/// What a pretrained network's tensors, and its config.json if there is one, say about it.
struct Config {
    Family family = Family::Bart;
    std::int64_t width = 0;
    std::int64_t heads = 0;
    std::int64_t attentionWidth = 0; ///< of all heads together
    std::int64_t feedForwardWidth = 0;
    std::int64_t vocabularySize = 0;
    std::int64_t maxPositions = 0;
    int encoderLayers = 0;
    int decoderLayers = 0;

    std::string prefix;     ///< before the names that transformers gives the tensors
    std::string embedding;  ///< the whole name of the token table
    std::string logitsBias; ///< likewise; empty when there is none

    bool forcesBegin = false; ///< <s> is given after the decoder's start
    bool stopsEarly = false;
    bool isAmrlib = false;
};

/// Of a model folder or a weights file. Throws std::runtime_error, naming the cause, for anything but a BART or the
/// original T5, and where config.json and the tensors disagree.
Config inspectCheckpoint(const std::filesystem::path& checkpoint);

/// Where its config.json would be. One that lies beside a .pt or .ckpt file is not that file's.
std::filesystem::path settingsFolder(const std::filesystem::path& checkpoint);

class TensorFile;
/// The same, for weights that are open already.
Config inspectCheckpoint(const std::filesystem::path& checkpoint, const TensorFile& weights);

} // namespace amrlens::neural
