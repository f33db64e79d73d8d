#pragma once

#include "model/neural/torch.h"

#include <filesystem>

namespace caffe2::serialize {
class PyTorchStreamReader;
}

namespace amrlens::neural {

class Pickle;

/// A safetensors file, or what torch.save() writes in either of its formats. Tensors are read one at a time, so that
/// a file costs only the memory of what is kept. Throws std::runtime_error.
class TensorFile {
public:
    struct Entry {
        std::string type; ///< as the file names it
        std::vector<std::int64_t> shape;
        std::vector<std::int64_t> strides{}; ///< empty where it fills its storage, in order
        std::int64_t offset = 0;             ///< in its storage, in elements
        std::string storage{};               ///< a key, in a PyTorch file
        std::uint64_t begin = 0;             ///< of the storage, in a file that is no archive
        std::uint64_t end = 0;
    };

    explicit TensorFile(std::filesystem::path path);

    const std::filesystem::path& path() const { return m_path; }
    const std::map<std::string, Entry>& entries() const { return m_entries; }
    bool contains(const std::string& name) const { return m_entries.contains(name); }
    /// As 32-bit floats on the CPU.
    at::Tensor read(const std::string& name) const;
    const std::map<std::string, std::string>& metadata() const { return m_metadata; }

private:
    void indexSafetensors(std::istream& in, std::uint64_t headerSize);
    void indexArchive();
    void indexLegacy(std::istream& in);
    void indexTensors(const Pickle& pickle);
    /// Both give bytes.
    at::Tensor readRecord(const std::string& name) const;
    at::Tensor readStorage(const Entry& entry) const;

    std::filesystem::path m_path;
    std::map<std::string, Entry> m_entries;
    std::map<std::string, std::string> m_metadata;
    std::shared_ptr<caffe2::serialize::PyTorchStreamReader> m_archive;
};

/// Stores the tensors as `type` (kFloat or kHalf). A crash or a full disk leaves the earlier file whole.
void writeSafetensors(const std::filesystem::path& path, const Tensors& tensors, at::ScalarType type,
                      const std::map<std::string, std::string>& metadata = {});

} // namespace amrlens::neural
