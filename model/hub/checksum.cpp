#include "model/hub/checksum.h"

#include <openssl/evp.h>

#include <format>
#include <fstream>
#include <memory>
#include <vector>

namespace amrlens::hub {
namespace {

class Digest {
public:
    explicit Digest(const EVP_MD* kind = EVP_sha256()) { EVP_DigestInit_ex(m_context.get(), kind, nullptr); }

    void add(std::string_view bytes) { EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()); }
    void addFile(const std::filesystem::path& path) {
        std::ifstream in(path, std::ios::binary);
        if (!in)
            throw std::runtime_error(path.string() + ": cannot read the file");
        std::vector<char> block(1U << 18U);
        while (in.read(block.data(), std::ssize(block)) || in.gcount() > 0)
            add({block.data(), static_cast<std::size_t>(in.gcount())});
    }
    std::string finish() {
        std::vector<unsigned char> digest(EVP_MD_CTX_size(m_context.get()));
        EVP_DigestFinal_ex(m_context.get(), digest.data(), nullptr);
        std::string hex;
        for (const unsigned char byte : digest)
            hex += std::format("{:02x}", byte);
        return hex;
    }

private:
    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> m_context{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

} // namespace

std::string sha256(std::string_view bytes) {
    Digest digest;
    digest.add(bytes);
    return digest.finish();
}

std::string sha256OfFile(const std::filesystem::path& path) {
    Digest digest;
    digest.addFile(path);
    return digest.finish();
}

bool hasChecksum(const std::filesystem::path& path, std::string_view checksum) {
    constexpr std::size_t sha1Digits = 40;
    if (checksum.size() != sha1Digits)
        return sha256OfFile(path) == checksum;
    Digest digest(EVP_sha1());
    digest.add(std::format("blob {}{}", std::filesystem::file_size(path), '\0'));
    digest.addFile(path);
    return digest.finish() == checksum;
}

} // namespace amrlens::hub
