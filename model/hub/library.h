#pragma once

#include "model/hub/backbone.h"

namespace amrlens::hub {

/// The models that go by a name: the shipped generators, those that the user added, and those on offer for download.
/// Changes are on disk at once. Every function throws std::runtime_error.
class Library {
public:
    enum class Origin : std::uint8_t { Shipped, Added, Downloaded, OnOffer };

    struct Entry {
        std::string name;
        std::filesystem::path location; ///< a folder, a file or a Hugging Face name
        Origin origin = Origin::Added;
        std::string description;
    };

    /// With the list in amrlens's folder under XDG_DATA_HOME.
    Library();
    explicit Library(std::filesystem::path file) : m_file(std::move(file)) {}

    std::vector<Entry> list() const;
    /// The entry called `model`, or else one for the folder, file or Hugging Face name that it is.
    Entry find(const std::string& model) const;
    /// Refuses a name that another model has.
    void add(const Entry& entry) const;
    /// Forgets an added or downloaded model. Only a download's files are deleted, and only `withFiles`.
    void remove(const std::string& name, bool withFiles, const BackboneSource& source) const;

private:
    std::vector<Entry> own() const;
    void store(const std::vector<Entry>& entries) const;

    std::filesystem::path m_file;
};

/// The name that a model at `location` has unless it is given another.
std::string nameOfModel(const std::filesystem::path& location);

} // namespace amrlens::hub
