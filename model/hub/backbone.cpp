#include "model/hub/backbone.h"

#include "model/hub/checksum.h"
#include "model/hub/download.h"

#include <algorithm>
#include <cstdlib>
#include <format>
#include <utility>

namespace amrlens::hub {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name, const std::string& fallback = {}) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets variables after start-up
    return value && *value != '\0' ? value : fallback;
}

bool hasSize(const fs::path& path, std::int64_t size) {
    std::error_code error;
    return std::cmp_equal(fs::file_size(path, error), size);
}

std::string howToSupply(const Backbone& backbone) {
    std::string names;
    for (const BackboneFile& file : backbone.files)
        names += (names.empty() ? "" : ", ") + file.name;
    return std::format("To work without a network, put {} of {} in a folder, and name it with --backbone FOLDER, "
                       "the variable AMRLENS_BACKBONE, or Model > Choose Backbone Folder in the window.",
                       names, backbone.name);
}

void checkFolder(const Backbone& backbone, const fs::path& folder) {
    for (const BackboneFile& file : backbone.files) {
        const fs::path path = folder / file.name;
        if (!fs::is_regular_file(path))
            throw BackboneUnavailable(std::format("{}: the file is missing. {}", path.string(), howToSupply(backbone)));
        if (!hasSize(path, file.size) || sha256OfFile(path) != file.sha256)
            throw BackboneUnavailable(std::format("{}: this is not the file of {} that the model was trained on "
                                                  "(its SHA-256 should be {})",
                                                  path.string(), backbone.name, file.sha256));
    }
}

} // namespace

BackboneSource BackboneSource::fromEnvironment() {
    const std::string caches = variable("XDG_CACHE_HOME", variable("HOME") + "/.cache");
    const std::string offline = variable("HF_HUB_OFFLINE");
    return {.folder = variable("AMRLENS_BACKBONE"),
            .cache = variable("HF_HUB_CACHE", variable("HF_HOME", caches + "/huggingface") + "/hub"),
            .endpoint = variable("HF_ENDPOINT", "https://huggingface.co"),
            .offline = !offline.empty() && std::string_view("1tTyY").find(offline.front()) != std::string_view::npos};
}

fs::path fetchBackbone(const Backbone& backbone, const BackboneSource& source, const Progress& progress,
                       const std::stop_token& stop) {
    if (!source.folder.empty()) {
        checkFolder(backbone, source.folder);
        return source.folder;
    }
    if (backbone.revision.empty())
        throw BackboneUnavailable("the model was trained on a local backbone. " + howToSupply(backbone));
    std::string repository = "models--" + backbone.name;
    if (const std::size_t slash = repository.find('/'); slash != std::string::npos)
        repository.replace(slash, 1, "--");
    fs::path folder = source.cache / repository / "snapshots" / backbone.revision;

    std::vector<BackboneFile> missing = backbone.files;
    std::erase_if(missing, [&](const BackboneFile& file) { return hasSize(folder / file.name, file.size); });
    std::int64_t total = 0;
    for (const BackboneFile& file : missing)
        total += file.size;
    std::int64_t done = 0;
    for (const BackboneFile& file : missing) {
        try {
            if (source.offline)
                throw std::runtime_error("HF_HUB_OFFLINE is set");
            download(
                std::format("{}/{}/resolve/{}/{}", source.endpoint, backbone.name, backbone.revision, file.name),
                folder / file.name, file.size, file.sha256,
                [&](std::int64_t bytes, std::int64_t) {
                    if (progress)
                        progress(done + bytes, total);
                },
                stop);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::runtime_error& error) {
            throw BackboneUnavailable(
                std::format("could not download {} ({}). {}", backbone.name, error.what(), howToSupply(backbone)));
        }
        done += file.size;
    }
    return folder;
}

Backbone describeBackbone(const fs::path& folder) {
    Backbone backbone{.name = "local/backbone", .revision = {}, .files = {}};
    for (const char* name : {"config.json", "vocab.json", "merges.txt", "model.safetensors"}) {
        std::string checksum = sha256OfFile(folder / name);
        backbone.files.push_back({name, static_cast<std::int64_t>(fs::file_size(folder / name)), std::move(checksum)});
    }
    return backbone;
}

} // namespace amrlens::hub
