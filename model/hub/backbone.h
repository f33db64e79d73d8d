#pragma once

#include "model/hub/job.h"

#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace amrlens::hub {

/// What a pretrained model's folder may hold: its weights under one of these names, and any of the others.
inline constexpr std::array weightFiles{"model.safetensors", "pytorch_model.bin"};
inline constexpr std::array companionFiles{
    "config.json", "generation_config.json", "amrlib_meta.json", "vocab.json", "merges.txt", "spiece.model"};

struct BackboneFile {
    std::string name;
    std::int64_t size = 0;
    std::string sha256;

    bool operator==(const BackboneFile&) const = default;
};

/// A pretrained model on Hugging Face, pinned to the bytes that a model was trained on.
struct Backbone {
    std::string name; ///< "owner/repository"
    std::string revision;
    std::vector<BackboneFile> files;

    bool operator==(const Backbone&) const = default;
};

/// The backbone could not be had; the message says how to supply it by hand.
struct BackboneUnavailable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Where backbones come from.
struct BackboneSource {
    std::filesystem::path folder; ///< when set, it holds the files and nothing is downloaded
    std::filesystem::path cache;  ///< a Hugging Face hub cache
    std::string endpoint;
    bool offline = false;

    /// From AMRLENS_BACKBONE and Hugging Face's own variables: HF_HUB_CACHE, HF_HOME, HF_ENDPOINT, HF_HUB_OFFLINE.
    static BackboneSource fromEnvironment();
    /// The same source with another folder, or none.
    BackboneSource at(std::filesystem::path other) const { return {std::move(other), cache, endpoint, offline}; }
    /// Where the cache keeps a repository.
    std::filesystem::path folderOf(const std::string& repository) const;
};

/// The folder with the backbone's files, downloading those that the cache lacks. A download resumes where an
/// earlier one stopped, and enters the cache only with the right checksum. `progress` counts bytes. Blocks.
std::filesystem::path fetchBackbone(const Backbone& backbone, const BackboneSource& source,
                                    const Progress& progress = {}, const std::stop_token& stop = {});

/// Whether fetchBackbone() would do without a download.
bool isAtHand(const Backbone& backbone, const BackboneSource& source);

/// The downloading part of fetchBackbone(), which throws std::runtime_error with the bare cause.
std::filesystem::path downloadMissing(const Backbone& backbone, const BackboneSource& source, const Progress& progress,
                                      const std::stop_token& stop);

/// Pins the model in `folder`, for training on a backbone that no recipe pins.
Backbone describeBackbone(const std::filesystem::path& folder);

/// `checkpoint` itself if it is a file, otherwise the weights in that folder. Throws std::runtime_error.
std::filesystem::path weightsIn(const std::filesystem::path& checkpoint);

/// Whether a name from a manifest or a server may become part of a path or URL, and not lead elsewhere.
bool isPlainName(std::string_view name);

} // namespace amrlens::hub
