#include "model/hub/checksum.h"

#include <openssl/evp.h>

#include <array>
#include <format>
#include <fstream>
#include <memory>
#include <vector>

namespace amrlens::hub {
namespace {

class Digest {
public:
    Digest() { EVP_DigestInit_ex(m_context.get(), EVP_sha256(), nullptr); }

    void add(std::string_view bytes) { EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()); }
    std::string finish() {
        std::array<unsigned char, 32> digest{};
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
    std::ifstream in(path, std::ios::binary);
    if (!in)
        throw std::runtime_error(path.string() + ": cannot read the file");
    Digest digest;
    std::vector<char> block(1U << 18U);
    while (in.read(block.data(), std::ssize(block)) || in.gcount() > 0)
        digest.add({block.data(), static_cast<std::size_t>(in.gcount())});
    return digest.finish();
}

} // namespace amrlens::hub
