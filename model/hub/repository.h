#pragma once

#include "model/hub/backbone.h"

namespace amrlens::hub {

/// Whether `name` has the form of a Hugging Face repository, "owner/repository", and no file or folder goes by it.
bool isRepository(const std::filesystem::path& name);

/// The folder of the repository's model in the cache; empty when it is not there whole.
std::filesystem::path cachedRepository(const std::string& name, const BackboneSource& source);

/// As cachedRepository(), but first downloads the main branch's weights, configuration and tokeniser if need be. Each
/// file resumes, and is checked against the hub's checksum. Blocks; throws std::runtime_error.
std::filesystem::path fetchRepository(const std::string& name, const BackboneSource& source,
                                      const Progress& progress = {}, const std::stop_token& stop = {});

/// Deletes all that the cache has of the repository.
void deleteRepository(const std::string& name, const BackboneSource& source);

} // namespace amrlens::hub
