#include "model/neural/safetensors.h"

#include "model/text/files.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <fstream>

namespace amrlens::neural {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");
using HeaderSize = std::array<char, 8>;

std::runtime_error damaged(const std::filesystem::path& path, const std::string& cause) {
    return std::runtime_error(path.string() + ": cannot read the weights: " + cause);
}

} // namespace

SafetensorsFile::SafetensorsFile(std::filesystem::path path) : m_path(std::move(path)) {
    std::ifstream in(m_path, std::ios::binary);
    HeaderSize sizeBytes{};
    if (!in.read(sizeBytes.data(), sizeBytes.size()))
        throw damaged(m_path, "the file is missing or empty");
    const auto headerSize = std::bit_cast<std::uint64_t>(sizeBytes);
    const std::uint64_t fileSize = std::filesystem::file_size(m_path);
    if (headerSize > std::min<std::uint64_t>(fileSize - sizeBytes.size(), 100'000'000))
        throw damaged(m_path, "this is not a safetensors file");
    std::string header(headerSize, '\0');
    in.read(header.data(), std::ssize(header));
    const std::uint64_t dataStart = sizeBytes.size() + headerSize;
    try {
        const auto json = nlohmann::json::parse(header);
        for (const auto& [name, value] : json.items()) {
            if (name == "__metadata__") {
                value.get_to(m_metadata);
                continue;
            }
            const std::array<std::uint64_t, 2> offsets = value.at("data_offsets");
            if (offsets[0] > offsets[1] || offsets[1] > fileSize - dataStart)
                throw damaged(m_path, "the file is cut short");
            m_entries[name] = {value.at("dtype"), value.at("shape"), dataStart + offsets[0], dataStart + offsets[1]};
        }
    } catch (const nlohmann::json::exception& error) {
        throw damaged(m_path, error.what());
    }
}

at::Tensor SafetensorsFile::read(const std::string& name) const {
    static const std::map<std::string, at::ScalarType> types{
        {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}};
    const auto found = m_entries.find(name);
    if (found == m_entries.end())
        throw damaged(m_path, "there is no tensor " + name);
    const Entry& entry = found->second;
    if (!types.contains(entry.type))
        throw damaged(m_path, name + " has the unsupported type " + entry.type);
    auto bytes = static_cast<double>(at::elementSize(types.at(entry.type)));
    for (const std::int64_t extent : entry.shape)
        bytes *= static_cast<double>(std::max<std::int64_t>(extent, 0));
    if (bytes != static_cast<double>(entry.end - entry.begin))
        throw damaged(m_path, "the shape of " + name + " does not fit its size");

    const at::Tensor tensor = at::empty(entry.shape, types.at(entry.type));
    std::ifstream in(m_path, std::ios::binary);
    in.seekg(static_cast<std::streamoff>(entry.begin));
    if (!in.read(static_cast<char*>(tensor.data_ptr()), static_cast<std::streamsize>(tensor.nbytes())))
        throw damaged(m_path, "the file is cut short");
    return tensor.to(at::kFloat);
}

Tensors SafetensorsFile::readAll() const {
    Tensors tensors;
    for (const auto& [name, entry] : m_entries)
        tensors[name] = read(name);
    return tensors;
}

void writeSafetensors(const std::filesystem::path& path, const Tensors& tensors, at::ScalarType type,
                      const std::map<std::string, std::string>& metadata) {
    nlohmann::json json{{"__metadata__", metadata}};
    std::size_t offset = 0;
    for (const auto& [name, tensor] : tensors) {
        const std::size_t end = offset + (tensor.numel() * at::elementSize(type));
        json[name] = {{"dtype", type == at::kHalf ? "F16" : "F32"},
                      {"shape", tensor.sizes().vec()},
                      {"data_offsets", {offset, end}}};
        offset = end;
    }
    std::string header = json.dump();
    header.resize((header.size() + 7) / 8 * 8, ' ');
    text::replaceFile(path, [&](std::ostream& out) {
        const auto sizeBytes = std::bit_cast<HeaderSize>(static_cast<std::uint64_t>(header.size()));
        out.write(sizeBytes.data(), sizeBytes.size()) << header;
        for (const auto& [name, tensor] : tensors) {
            const at::Tensor stored = tensor.detach().to(at::kCPU, type).contiguous();
            out.write(static_cast<const char*>(stored.const_data_ptr()), static_cast<std::streamsize>(stored.nbytes()));
        }
    });
}

} // namespace amrlens::neural
