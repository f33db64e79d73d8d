#include "model/hub/repository.h"

#include "model/hub/download.h"
#include "model/text/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>

namespace amrlens::hub {
namespace {

namespace fs = std::filesystem;

/// The main branch's files that a model needs, the weights last.
Backbone lookUp(const std::string& name, const BackboneSource& source, const std::stop_token& stop) {
    if (source.offline)
        throw std::runtime_error("HF_HUB_OFFLINE is set");
    const std::string api = std::format("{}/api/models/{}", source.endpoint, name);
    constexpr std::int64_t longestListing = 8 << 20;
    Backbone repository{name, nlohmann::json::parse(fetchBytes(api, longestListing, stop)).at("sha"), {}};
    if (repository.revision.empty() || !isPlainName(repository.revision))
        throw std::runtime_error("the hub names no commit");
    const auto tree = nlohmann::json::parse(fetchBytes(api + "/tree/" + repository.revision, longestListing, stop));
    const auto take = [&](const char* file) {
        const auto found = std::ranges::find_if(tree, [&](const auto& entry) { return entry.at("path") == file; });
        if (found != tree.end())
            repository.files.push_back({file, found->at("size"), found->value("lfs", *found).at("oid")});
        return found != tree.end();
    };
    std::ranges::for_each(companionFiles, take);
    if (std::ranges::none_of(weightFiles, take))
        throw std::runtime_error("it has neither model.safetensors nor pytorch_model.bin");
    return repository;
}

} // namespace

bool isRepository(const fs::path& name) {
    const fs::path owner = name.parent_path();
    std::error_code error;
    return !owner.empty() && name.has_filename() && isPlainName(owner.string()) &&
           isPlainName(name.filename().string()) && !fs::exists(owner, error);
}

fs::path cachedRepository(const std::string& name, const BackboneSource& source) {
    const fs::path reference = source.folderOf(name) / "refs" / "main";
    if (!fs::exists(reference))
        return {};
    const fs::path folder = source.folderOf(name) / "snapshots" / text::readBytes(reference);
    const bool hasWeights =
        std::ranges::any_of(weightFiles, [&](const char* file) { return fs::exists(folder / file); });
    return hasWeights ? folder : fs::path();
}

fs::path fetchRepository(const std::string& name, const BackboneSource& source, const Progress& progress,
                         const std::stop_token& stop) {
    if (fs::path cached = cachedRepository(name, source); !cached.empty())
        return cached;
    try {
        const Backbone repository = lookUp(name, source, stop);
        fs::path folder = downloadMissing(repository, source, progress, stop);
        fs::create_directories(source.folderOf(name) / "refs");
        text::replaceFile(source.folderOf(name) / "refs" / "main", repository.revision);
        return folder;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        throw std::runtime_error(std::format(
            "{}: there is no such folder, and it could not be downloaded from Hugging Face: {}", name, error.what()));
    }
}

void deleteRepository(const std::string& name, const BackboneSource& source) {
    fs::remove_all(source.folderOf(name));
}

} // namespace amrlens::hub
