#include "model/text/files.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <format>
#include <fstream>
#include <stdexcept>

namespace amrlens::text {
namespace {

[[noreturn]] void throwSystemError(const std::filesystem::path& path, std::string_view action) {
    throw std::runtime_error(
        std::format("{}: cannot {}: {}", path.string(), action, std::generic_category().message(errno)));
}

} // namespace

std::string readBytes(const std::filesystem::path& path) {
    if (std::filesystem::is_directory(path))
        throw std::runtime_error(path.string() + ": this is a folder, not a file");
    std::ifstream in(path, std::ios::binary);
    if (!in)
        throwSystemError(path, "read the file");
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (in.read(block.data(), block.size()) || in.gcount() > 0) {
        bytes.append(block.data(), in.gcount());
        if (bytes.size() > maxTextFileBytes)
            throw std::runtime_error(
                std::format("{}: the file is over the limit of {} MiB", path.string(), maxTextFileBytes >> 20U));
    }
    return bytes;
}

std::string readTextFile(const std::filesystem::path& path) {
    const std::string bytes = readBytes(path);
    UErrorCode status = U_ZERO_ERROR;
    int markLength = 0;
    const char* marked =
        ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &markLength, &status);
    const char* encoding = marked ? marked : "UTF-8";
    const icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);

    std::u16string units(bytes.size() + 1, u'\0');
    char16_t* written = units.data();
    const char* read = bytes.data() + markLength;
    ucnv_toUnicode(converter.getAlias(), &written, units.data() + units.size(), &read, bytes.data() + bytes.size(),
                   nullptr, 1, &status);
    std::string utf8;
    icu::UnicodeString(0, units.data(), static_cast<int>(written - units.data())).toUTF8String(utf8);
    std::string text = withUnixLineEnds(utf8);

    const std::size_t nul = text.find('\0');
    if (U_FAILURE(status) != 0 || nul != std::string::npos) {
        const auto line = std::ranges::count(std::string_view(text).substr(0, nul), '\n') + 1;
        throw std::runtime_error(
            std::format("{}:{}: this line is not {} text; save the file as UTF-8", path.string(), line, encoding));
    }
    return text;
}

void replaceFile(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write) {
    const std::filesystem::path partial = path.string() + std::format(".{}.part", getpid());
    try {
        std::ofstream out(partial, std::ios::binary);
        if (out)
            write(out);
        out.close();
        if (!out)
            throwSystemError(path, "write the file");
        const int descriptor = open(partial.c_str(), O_RDONLY | O_CLOEXEC);
        const bool flushed = descriptor >= 0 && fsync(descriptor) == 0;
        if (descriptor >= 0)
            close(descriptor);
        if (!flushed || rename(partial.c_str(), path.c_str()) != 0)
            throwSystemError(path, "write the file");
    } catch (...) {
        std::error_code ignored;
        std::filesystem::remove(partial, ignored);
        throw;
    }
}

void replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    replaceFile(path, [bytes](std::ostream& out) { out << bytes; });
}

std::string withUnixLineEnds(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t cr = text.find('\r'); cr != std::string_view::npos; cr = text.find('\r')) {
        result.append(text.substr(0, cr)).push_back('\n');
        text.remove_prefix(cr + (text.substr(cr).starts_with("\r\n") ? 2 : 1));
    }
    return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        parts.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

} // namespace amrlens::text
