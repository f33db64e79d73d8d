#include "model/hub/library.h"

#include "model/hub/environment.h"
#include "model/hub/repository.h"
#include "model/hub/resources.h"
#include "model/text/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace amrlens::hub {
namespace {

namespace fs = std::filesystem;

/// The origin is `local` or `remote`, by the entry's location.
std::vector<Library::Entry> readList(const fs::path& file, Library::Origin local, Library::Origin remote) {
    std::vector<Library::Entry> entries;
    try {
        for (const nlohmann::json& entry : nlohmann::json::parse(text::readTextFile(file))) {
            const bool isRemote = entry.contains("repository");
            const std::string location = entry.at(isRemote ? "repository" : "path");
            entries.push_back({entry.at("name"), isRemote ? fs::path(location) : file.parent_path() / location,
                               isRemote ? remote : local, entry.at("description")});
        }
    } catch (const nlohmann::json::exception& error) {
        throw std::runtime_error(file.string() + ": not a list of models: " + error.what());
    }
    return entries;
}

std::vector<Library::Entry> knownModels() {
    return readList(resourcesFolder() / "models" / "models.json", Library::Origin::Shipped, Library::Origin::OnOffer);
}

} // namespace

std::string nameOfModel(const fs::path& location) {
    if (fs::is_regular_file(location))
        return location.stem().string();
    return (fs::absolute(location) / "").lexically_normal().parent_path().filename().string();
}

Library::Library()
    : m_file(fs::path(variable("XDG_DATA_HOME", variable("HOME") + "/.local/share")) / "amrlens" / "models.json") {}

std::vector<Library::Entry> Library::own() const {
    return fs::exists(m_file) ? readList(m_file, Origin::Added, Origin::Downloaded) : std::vector<Entry>();
}

void Library::store(const std::vector<Entry>& entries) const {
    nlohmann::json json = nlohmann::json::array();
    for (const Entry& entry : entries)
        json.push_back({{"name", entry.name},
                        {entry.origin == Origin::Downloaded ? "repository" : "path", entry.location.string()},
                        {"description", entry.description}});
    fs::create_directories(m_file.parent_path());
    text::replaceFile(m_file, json.dump(2) + '\n');
}

std::vector<Library::Entry> Library::list() const {
    std::vector<Entry> entries = own();
    for (Entry& known : knownModels()) {
        const auto isSame = [&](const Entry& entry) {
            return entry.name == known.name || entry.location == known.location;
        };
        if (known.origin == Origin::Shipped || std::ranges::none_of(entries, isSame))
            entries.push_back(std::move(known));
    }
    std::ranges::stable_sort(entries, {}, &Entry::origin);
    return entries;
}

Library::Entry Library::find(const std::string& model) const {
    // A shipped model's name comes before a folder of that name, and any other name after it.
    for (const Entry& known : knownModels()) {
        if (known.name == model && known.origin == Origin::Shipped)
            return known;
    }
    for (const Entry& entry : fs::exists(model) ? std::vector<Entry>() : list()) {
        if (entry.name == model)
            return entry;
    }
    return {nameOfModel(model), model, isRepository(model) ? Origin::OnOffer : Origin::Added, {}};
}

void Library::add(const Entry& entry) const {
    if (entry.name.empty() || entry.name.find('/') != std::string::npos)
        throw std::runtime_error("a model's name must not be empty or hold a slash");
    Entry added = entry;
    added.origin = isRepository(entry.location) ? Origin::Downloaded : Origin::Added;
    if (added.origin == Origin::Added)
        added.location = fs::canonical(entry.location);
    for (const Entry& other : list()) {
        if (other.name == added.name && (other.location != added.location || other.origin == Origin::Shipped))
            throw std::runtime_error("a model is already called " + added.name + "; choose another name");
    }
    std::vector<Entry> entries = own();
    std::erase_if(entries, [&](const Entry& other) { return other.name == added.name; });
    entries.push_back(std::move(added));
    store(entries);
}

void Library::remove(const std::string& name, bool withFiles, const BackboneSource& source) const {
    std::vector<Entry> entries = own();
    const auto found = std::ranges::find(entries, name, &Entry::name);
    if (found == entries.end())
        throw std::runtime_error("no added or downloaded model is called " + name);
    if (withFiles && found->origin != Origin::Downloaded)
        throw std::runtime_error(name + " was not downloaded, so its files are not amrlens's to delete");
    if (withFiles)
        deleteRepository(found->location.string(), source);
    entries.erase(found);
    store(entries);
}

} // namespace amrlens::hub
