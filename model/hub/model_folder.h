#pragma once

#include "model/hub/backbone.h"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace amrlens::hub {

inline constexpr int modelFormatVersion = 3;
inline constexpr std::string_view generatorKind = "generator";
inline constexpr std::string_view roleReaderKind = "role-reader";
inline constexpr std::string_view checkerKind = "checker";

/// How a graph is written for a generator; docs/checkpoints.md describes each.
enum class Linearisation : std::uint8_t { Pointers, Penman, Spring, Amrbart1, Amrbart2, Ukp, Anonymised };

/// Damonte and Cohen's encoders: the layers in the order that they are applied, and what a GCN is shown.
inline constexpr std::array<std::string_view, 10> structuralEncoders{
    "seq",         "treelstm",    "seqtreelstm", "treelstmseq",  "gcn-tree",
    "seqgcn-tree", "gcnseq-tree", "gcn-graph",   "seqgcn-graph", "gcnseq-graph"};

/// What a model adds to its backbone or, for a structural model, which has none, its whole shape.
struct Architecture {
    int rank = 0;                ///< of the adapter on each linear layer; 0 for the backbone as it is
    float scale = 1;             ///< the adapters' multiplier
    int headWidth = 0;           ///< of the networks that classify pairs of nodes or words, and of the checker
    int layers = 0;              ///< of the checker
    bool coverage = false;       ///< the coverage layer
    bool guided = false;         ///< whether its attention was trained towards word matches
    bool reconstruction = false; ///< the relation and distance heads
    bool full = false;           ///< it has its own copy of every weight, in place of adapters
    std::string encoder{};       ///< one of structuralEncoders, or empty
    int embedding = 0;           ///< the width of a structural model's tokens
    int width = 0;               ///< and of its states

    bool isStructural() const { return !encoder.empty(); }
};

/// How a generator's network is read, as tuned for it. The defaults give plain beam search and plain attention.
struct Decoding {
    float lengthPenalty = 1;  ///< a finished beam's score is divided by its length to this power
    float coverageReward = 0; ///< added to a beam's log-probability for each node that it covers
    float repetitionCost = 0; ///< taken from it for each time that it covers a node too often
    float wordEvidence = 0;   ///< how much the word that was written sharpens the coverage layer's attention
    float wordThreshold = 0;  ///< the support that a word needs from a node for the search to count it as covering it

    bool operator==(const Decoding&) const = default;
};

/// A model as docs/models.md describes it: model.json, vocabulary.json and weights.safetensors.
struct ModelFolder {
    std::filesystem::path path;
    std::string name;
    std::string kind;
    Backbone backbone;
    Linearisation linearisation = Linearisation::Pointers;
    Architecture architecture;
    Decoding decoding;
    std::map<std::string, double> calibration; ///< of a checker; see diagnosis::Calibration
    std::vector<std::string> addedTokens;      ///< their ids follow the backbone's
    int writtenTokens = 0;          ///< how many of them, from the first, a structural model can write without copying
    std::vector<std::string> roles; ///< the classes of the relation head
    std::string weightsSha256;      ///< the model's identity

    std::filesystem::path weights() const { return path / "weights.safetensors"; }
    /// A model tuned from someone's checkpoint keeps that here, since there is nowhere to download it from.
    std::filesystem::path ownBackbone() const { return path / "backbone"; }
};

/// Checks the format version, the kind and the weights' checksum. Throws std::runtime_error.
ModelFolder readModelFolder(const std::filesystem::path& path, std::string_view kind);
/// Completes a folder whose weights are already written. `training` records how they were made.
void writeModelFolder(const ModelFolder& model, const nlohmann::json& training);

/// Recipes name these as manifests do.
Backbone backboneFromJson(const nlohmann::json& json);
Linearisation linearisationFromJson(const nlohmann::json& json);
Architecture architectureFromJson(const nlohmann::json& json);
Decoding decodingFromJson(const nlohmann::json& json);
nlohmann::json toJson(const Decoding& decoding);

} // namespace amrlens::hub
