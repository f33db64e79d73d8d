#pragma once

#include "model/hub/job.h"

#include <filesystem>
#include <string>
#include <vector>

namespace amrlens::hub {

struct BackboneFile {
    std::string name;
    std::int64_t size = 0;
    std::string sha256;

    bool operator==(const BackboneFile&) const = default;
};

/// A pretrained BART on Hugging Face, pinned to the bytes that a model was trained on.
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
};

/// The folder with the backbone's files, downloading those that the cache lacks. A download resumes where an
/// earlier one stopped, and enters the cache only with the right checksum. `progress` counts bytes. Blocks.
std::filesystem::path fetchBackbone(const Backbone& backbone, const BackboneSource& source,
                                    const Progress& progress = {}, const std::stop_token& stop = {});

/// Pins the BART in `folder`, for training on a backbone that no recipe names.
Backbone describeBackbone(const std::filesystem::path& folder);

} // namespace amrlens::hub
