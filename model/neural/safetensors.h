#pragma once

#include "model/neural/torch.h"

#include <filesystem>

namespace amrlens::neural {

/// Reads tensors one at a time, so that a file costs only the memory of what is kept. Throws std::runtime_error.
class SafetensorsFile {
public:
    explicit SafetensorsFile(std::filesystem::path path);

    bool contains(const std::string& name) const { return m_entries.contains(name); }
    /// As 32-bit floats on the CPU.
    at::Tensor read(const std::string& name) const;
    Tensors readAll() const;
    const std::map<std::string, std::string>& metadata() const { return m_metadata; }

private:
    struct Entry {
        std::string type;
        std::vector<std::int64_t> shape;
        std::uint64_t begin = 0;
        std::uint64_t end = 0;
    };

    std::filesystem::path m_path;
    std::map<std::string, Entry> m_entries;
    std::map<std::string, std::string> m_metadata;
};

/// Stores the tensors as `type` (kFloat or kHalf). A crash leaves the earlier file whole.
void writeSafetensors(const std::filesystem::path& path, const Tensors& tensors, at::ScalarType type,
                      const std::map<std::string, std::string>& metadata = {});

} // namespace amrlens::neural
