#include "model/hub/backbone.h"

#include "model/hub/checksum.h"
#include "model/hub/download.h"
#include "model/hub/environment.h"

#include <algorithm>
#include <format>
#include <utility>

namespace amrlens::hub {
namespace {

namespace fs = std::filesystem;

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

fs::path snapshotOf(const Backbone& backbone, const BackboneSource& source) {
    return source.folderOf(backbone.name) / "snapshots" / backbone.revision;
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

fs::path BackboneSource::folderOf(const std::string& repository) const {
    std::string name = "models--" + repository;
    for (std::size_t slash = name.find('/'); slash != std::string::npos; slash = name.find('/'))
        name.replace(slash, 1, "--");
    return cache / name;
}

bool isAtHand(const Backbone& backbone, const BackboneSource& source) {
    return !source.folder.empty() || std::ranges::all_of(backbone.files, [&](const BackboneFile& file) {
        return hasSize(snapshotOf(backbone, source) / file.name, file.size);
    });
}

fs::path downloadMissing(const Backbone& backbone, const BackboneSource& source, const Progress& progress,
                         const std::stop_token& stop) {
    fs::path folder = snapshotOf(backbone, source);
    std::vector<BackboneFile> missing = backbone.files;
    std::erase_if(missing, [&](const BackboneFile& file) { return hasSize(folder / file.name, file.size); });
    if (source.offline && !missing.empty())
        throw std::runtime_error("HF_HUB_OFFLINE is set");
    std::int64_t total = 0;
    for (const BackboneFile& file : missing)
        total += file.size;
    std::int64_t done = 0;
    for (const BackboneFile& file : missing) {
        download(
            std::format("{}/{}/resolve/{}/{}", source.endpoint, backbone.name, backbone.revision, file.name),
            folder / file.name, file.size, file.sha256,
            [&](std::int64_t bytes, std::int64_t) {
                if (progress)
                    progress(done + bytes, total);
            },
            stop);
        done += file.size;
    }
    return folder;
}

fs::path fetchBackbone(const Backbone& backbone, const BackboneSource& source, const Progress& progress,
                       const std::stop_token& stop) {
    if (!source.folder.empty()) {
        checkFolder(backbone, source.folder);
        return source.folder;
    }
    if (backbone.revision.empty())
        throw BackboneUnavailable("the model was trained on a local backbone. " + howToSupply(backbone));
    try {
        return downloadMissing(backbone, source, progress, stop);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw BackboneUnavailable(
            std::format("could not download {} ({}). {}", backbone.name, error.what(), howToSupply(backbone)));
    }
}

Backbone describeBackbone(const fs::path& folder) {
    Backbone backbone{.name = "local/backbone", .revision = {}, .files = {}};
    const auto pin = [&](const fs::path& file) {
        backbone.files.push_back(
            {file.filename().string(), static_cast<std::int64_t>(fs::file_size(file)), sha256OfFile(file)});
    };
    // Not the settings for generation, which would make one backbone look like two.
    for (const char* name : {"config.json", "vocab.json", "merges.txt", "spiece.model"}) {
        if (fs::exists(folder / name))
            pin(folder / name);
    }
    pin(weightsIn(folder));
    return backbone;
}

fs::path weightsIn(const fs::path& checkpoint) {
    if (fs::is_regular_file(checkpoint))
        return checkpoint;
    if (!fs::is_directory(checkpoint))
        throw std::runtime_error(checkpoint.string() + ": no such model; give a name that \"amrlens models\" lists, a "
                                                       "folder, a checkpoint file or a Hugging Face name");
    for (const char* name : weightFiles) {
        if (fs::exists(checkpoint / name))
            return checkpoint / name;
    }
    std::vector<fs::path> found;
    for (const fs::path& file : fs::directory_iterator(checkpoint)) {
        if (file.extension() == ".pt" || file.extension() == ".ckpt")
            found.push_back(file);
    }
    if (found.size() > 1)
        throw std::runtime_error(checkpoint.string() +
                                 ": this folder holds several checkpoints; name one of the files");
    if (found.empty())
        throw std::runtime_error(checkpoint.string() + ": no such model: this folder has no model.json, "
                                                       "model.safetensors, pytorch_model.bin, .pt or .ckpt file");
    return found.front();
}

bool isPlainName(std::string_view name) {
    const auto isPlain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.'; };
    return !name.starts_with('.') && std::ranges::all_of(name, isPlain);
}

} // namespace amrlens::hub
