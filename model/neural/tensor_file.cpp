#include "model/neural/tensor_file.h"

#include "model/neural/pickle.h"
#include "model/text/files.h"

#include <caffe2/serialize/inline_container.h>
#include <nlohmann/json.hpp>

#include <bit>
#include <fstream>

namespace amrlens::neural {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");
using HeaderSize = std::array<char, 8>;

using Kind = Pickle::Value::Kind;

at::ScalarType typeNamed(const std::string& name) {
    static const std::map<std::string, at::ScalarType> types{{"F32", at::kFloat},
                                                             {"F16", at::kHalf},
                                                             {"BF16", at::kBFloat16},
                                                             {"torch FloatStorage", at::kFloat},
                                                             {"torch HalfStorage", at::kHalf},
                                                             {"torch BFloat16Storage", at::kBFloat16},
                                                             {"torch DoubleStorage", at::kDouble},
                                                             {"torch LongStorage", at::kLong},
                                                             {"torch IntStorage", at::kInt},
                                                             {"torch ShortStorage", at::kShort},
                                                             {"torch ByteStorage", at::kByte},
                                                             {"torch CharStorage", at::kChar},
                                                             {"torch BoolStorage", at::kBool}};
    if (!types.contains(name))
        throw std::runtime_error("the type " + name + " is not supported");
    return types.at(name);
}

/// Returns what `work` does, and gives whatever it throws the file's name.
template <typename Work>
auto reading(const std::filesystem::path& path, Work work) {
    const auto damaged = [&](const char* cause) {
        return std::runtime_error(path.string() + ": cannot read the weights: " + cause);
    };
    try {
        return work();
    } catch (const c10::Error&) {
        throw damaged("the file is damaged or cut short");
    } catch (const std::exception& error) {
        throw damaged(error.what());
    }
}

std::uint64_t readSize(std::istream& in) {
    HeaderSize bytes{};
    if (!in.read(bytes.data(), bytes.size()))
        throw std::runtime_error("the file is missing or cut short");
    return std::bit_cast<std::uint64_t>(bytes);
}

std::vector<std::int64_t> numbersOf(const Pickle& pickle, const Pickle::Value& sequence) {
    constexpr std::size_t mostAxes = 8;
    if (sequence.items.size() > mostAxes)
        throw std::runtime_error("a tensor has too many axes");
    std::vector<std::int64_t> numbers;
    numbers.reserve(sequence.items.size());
    for (const int item : sequence.items)
        numbers.push_back(pickle[item].number);
    return numbers;
}

bool isCallOf(const Pickle& pickle, const Pickle::Value& value, std::string_view name) {
    return value.kind == Kind::Call && pickle.item(value, 0).text == name;
}

} // namespace

TensorFile::TensorFile(std::filesystem::path path) : m_path(std::move(path)) {
    reading(m_path, [&] {
        std::ifstream in(m_path, std::ios::binary);
        const std::uint64_t first = readSize(in);
        constexpr std::uint32_t zipStart = 0x04034b50;
        // After the protocol, the start of the number with which the older format begins.
        constexpr std::uint64_t legacyStart = 0x469cfc6c0a8a;
        if (static_cast<std::uint32_t>(first) == zipStart)
            indexArchive();
        else if (first >> 16U == legacyStart)
            indexLegacy(in.seekg(0));
        else
            indexSafetensors(in, first);
    });
}

void TensorFile::indexSafetensors(std::istream& in, std::uint64_t headerSize) {
    const std::uint64_t rest = std::filesystem::file_size(m_path) - sizeof(HeaderSize);
    if (headerSize > std::min<std::uint64_t>(rest, 100'000'000))
        throw std::runtime_error("this is neither a safetensors nor a PyTorch file; an archive must be unpacked first");
    std::string header(headerSize, '\0');
    in.read(header.data(), std::ssize(header));
    const std::uint64_t dataStart = sizeof(HeaderSize) + headerSize;
    const auto json = nlohmann::json::parse(header);
    for (const auto& [name, value] : json.items()) {
        if (name == "__metadata__") {
            value.get_to(m_metadata);
            continue;
        }
        const std::array<std::uint64_t, 2> offsets = value.at("data_offsets");
        if (offsets[0] > offsets[1] || offsets[1] > rest - headerSize)
            throw std::runtime_error("the file is cut short");
        m_entries[name] = {.type = value.at("dtype"),
                           .shape = value.at("shape"),
                           .begin = dataStart + offsets[0],
                           .end = dataStart + offsets[1]};
    }
}

void TensorFile::indexArchive() {
    m_archive = std::make_shared<caffe2::serialize::PyTorchStreamReader>(m_path.string());
    const at::Tensor bytes = readRecord("data.pkl");
    std::istringstream in(std::string(static_cast<const char*>(bytes.const_data_ptr()), bytes.nbytes()));
    indexTensors(Pickle(in));
}

void TensorFile::indexLegacy(std::istream& in) {
    // A number, a version and a description of the machine come first.
    for (int i = 0; i < 3; ++i)
        static_cast<void>(Pickle(in));
    const Pickle saved(in);
    indexTensors(saved);
    std::map<std::string, std::string> types;
    for (const Pickle::Value& value : saved.values()) {
        if (value.kind == Kind::Persistent && saved.item(saved.item(value, 0), 0).text == "storage")
            types[saved.item(saved.item(value, 0), 2).text] = saved.item(saved.item(value, 0), 1).text;
    }
    const Pickle keys(in);
    const std::uint64_t fileSize = std::filesystem::file_size(m_path);
    std::map<std::string, std::pair<std::uint64_t, std::uint64_t>> places;
    for (const int key : keys.root().items) {
        const std::uint64_t count = readSize(in);
        const std::uint64_t begin = in.tellg();
        const std::size_t size = at::elementSize(typeNamed(types[keys[key].text]));
        if (count > (fileSize - begin) / size)
            throw std::runtime_error("the file is cut short");
        places[keys[key].text] = {begin, begin + (count * size)};
        in.seekg(static_cast<std::streamoff>(count * size), std::ios::cur);
    }
    for (auto& [name, entry] : m_entries)
        std::tie(entry.begin, entry.end) = places[entry.storage];
}

void TensorFile::indexTensors(const Pickle& pickle) {
    // A trainer's checkpoint has the weights beside its optimiser's state.
    const Pickle::Value* weights = &pickle.root();
    for (const auto& [key, value] : pickle.root().entries) {
        if (pickle[key].text == "model" || pickle[key].text == "state_dict")
            weights = &pickle[value];
    }
    for (const auto& [key, index] : weights->entries) {
        const Pickle::Value* value = &pickle[index];
        if (isCallOf(pickle, *value, "torch._utils _rebuild_parameter"))
            value = &pickle.item(pickle.item(*value, 1), 0);
        if (!isCallOf(pickle, *value, "torch._utils _rebuild_tensor_v2"))
            continue;
        const Pickle::Value& arguments = pickle.item(*value, 1);
        const Pickle::Value& storage = pickle.item(pickle.item(arguments, 0), 0);
        const std::string& type = pickle.item(storage, 1).text;
        const std::string& storageKey = pickle.item(storage, 2).text;
        if (constexpr std::size_t longestName = 1000;
            pickle[key].text.size() + type.size() + storageKey.size() > longestName)
            throw std::runtime_error("a tensor's name is too long");
        m_entries[pickle[key].text] = {.type = type,
                                       .shape = numbersOf(pickle, pickle.item(arguments, 2)),
                                       .strides = numbersOf(pickle, pickle.item(arguments, 3)),
                                       .offset = pickle.item(arguments, 1).number,
                                       .storage = storageKey};
    }
    if (m_entries.empty())
        throw std::runtime_error("it holds no state dictionary; save model.state_dict(), not the model");
}

at::Tensor TensorFile::readRecord(const std::string& name) const {
    // PyTorch does not compress, so a larger record is a trap.
    if (m_archive->getRecordSize(name) > 2 * std::filesystem::file_size(m_path))
        throw std::runtime_error(name + " is larger than the file");
    auto [data, size] = m_archive->getRecord(name);
    return at::empty({0}, at::kByte).set_(at::Storage(at::Storage::use_byte_size_t(), size, std::move(data)));
}

at::Tensor TensorFile::readStorage(const Entry& entry) const {
    if (m_archive)
        return readRecord("data/" + entry.storage);
    at::Tensor bytes = at::empty({static_cast<std::int64_t>(entry.end - entry.begin)}, at::kByte);
    std::ifstream in(m_path, std::ios::binary);
    in.seekg(static_cast<std::streamoff>(entry.begin));
    if (!in.read(static_cast<char*>(bytes.data_ptr()), static_cast<std::streamsize>(bytes.nbytes())))
        throw std::runtime_error("the file is cut short");
    return bytes;
}

at::Tensor TensorFile::read(const std::string& name) const {
    return reading(m_path, [&] {
        const auto found = m_entries.find(name);
        if (found == m_entries.end())
            throw std::runtime_error("there is no tensor " + name);
        const Entry& entry = found->second;
        const at::Tensor storage = readStorage(entry).view(typeNamed(entry.type));
        const at::Tensor tensor = entry.strides.empty() ? storage.view(entry.shape)
                                                        : storage.as_strided(entry.shape, entry.strides, entry.offset);
        if (tensor.numel() > storage.numel())
            throw std::runtime_error("the shape of " + name + " does not fit its size");
        // detach(): a view of the bytes could not be a parameter.
        return tensor.to(at::kFloat).contiguous().detach();
    });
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
