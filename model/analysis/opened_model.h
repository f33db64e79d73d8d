#pragma once

#include "model/hub/library.h"
#include "model/neural/vocabulary.h"

#include <future>

namespace amrlens::analysis {

/// A model with all its files at hand, before any weights are loaded.
struct OpenedModel {
    hub::ModelFolder folder;        ///< without a path for someone's checkpoint, which is all backbone
    std::filesystem::path backbone; ///< a folder, or a file of weights; a structural model has none, and no tokeniser
    std::filesystem::path tokeniserFolder;
    neural::Config config;
    std::shared_future<std::shared_ptr<const text::Tokeniser>> tokeniser; ///< read while the caller goes on

    /// Throws std::runtime_error where the parts do not fit each other.
    std::unique_ptr<const neural::Vocabulary> vocabulary() const;
};

/// Downloads what is missing, by way of `source`. Calls block, and throw std::runtime_error or hub::Cancelled.
struct ModelOpener {
    hub::BackboneSource source;
    hub::Progress download{};
    std::stop_token stop{};

    /// An amrlens model's folder, or one of the field's checkpoints: a folder, a file or a Hugging Face name.
    OpenedModel generator(const std::filesystem::path& location) const;
    /// For a model of any kind whose backbone is at `backbone` already.
    OpenedModel on(hub::ModelFolder folder, const std::filesystem::path& backbone) const;
    /// Opens the entry's generator to check it, and adds it to the library. Returns it as the library has it.
    hub::Library::Entry add(const hub::Library& library, hub::Library::Entry entry) const;
};

/// Such as "SPRING: BART, 12+12 layers of width 1024".
std::string describe(const OpenedModel& model);

} // namespace amrlens::analysis
