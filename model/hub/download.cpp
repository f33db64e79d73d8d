#include "model/hub/download.h"

#include "model/hub/checksum.h"
#include "model/hub/environment.h"

#include <curl/curl.h>

#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <memory>
#include <thread>

namespace amrlens::hub {
namespace {

namespace fs = std::filesystem;

constexpr long stallSeconds = 60;
constexpr long connectSeconds = 15;

struct Transfer {
    const Progress* progress;
    const std::stop_token* stop;
    std::int64_t resumedAt;
    std::int64_t size;
};

int onProgress(void* data, curl_off_t /*total*/, curl_off_t received, curl_off_t /*upTotal*/, curl_off_t /*sent*/) {
    const auto* transfer = static_cast<const Transfer*>(data);
    if (*transfer->progress && received > 0)
        (*transfer->progress)(std::min<std::int64_t>(transfer->resumedAt + received, transfer->size), transfer->size);
    return transfer->stop->stop_requested() ? 1 : 0;
}

/// Appends the rest of `url` to `file`; `message` receives the cause of a failure.
CURLcode append(const std::string& url, std::FILE* file, Transfer transfer, std::string& message) {
    const std::unique_ptr<CURL, void (*)(CURL*)> handle(curl_easy_init(), curl_easy_cleanup);
    std::array<char, CURL_ERROR_SIZE> detail{};
    CURL* curl = handle.get();
    curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "amrlens");
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, connectSeconds);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, stallSeconds);
    curl_easy_setopt(curl, CURLOPT_RESUME_FROM_LARGE, static_cast<curl_off_t>(transfer.resumedAt));
    curl_easy_setopt(curl, CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(transfer.size + (1U << 20U)));
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, file);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, onProgress);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &transfer);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail.data());
    // The variable by which other tools are told of an institution's own certificates.
    if (const std::string certificates = variable("SSL_CERT_FILE"); !certificates.empty())
        curl_easy_setopt(curl, CURLOPT_CAINFO, certificates.c_str());
    const CURLcode code = curl_easy_perform(curl);
    message = detail.front() != '\0' ? detail.data() : curl_easy_strerror(code);
    return code;
}

} // namespace

void download(const std::string& url, const fs::path& path, std::int64_t size, const std::string& checksum,
              const Progress& progress, const std::stop_token& stop) {
    fs::create_directories(path.parent_path());
    const fs::path partial = path.string() + ".part";
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(partial.c_str(), "abe"), std::fclose);
    if (!file)
        throw std::runtime_error("cannot write " + partial.string());
    while (flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throwIfCancelled(stop);
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    if (!fs::exists(partial) && fs::exists(path))
        return;

    std::string message;
    const auto have = static_cast<std::int64_t>(fs::file_size(partial));
    CURLcode code = have < size ? append(url, file.get(), {&progress, &stop, have, size}, message) : CURLE_OK;
    if (code == CURLE_RANGE_ERROR) {
        fs::resize_file(partial, 0);
        code = append(url, file.get(), {&progress, &stop, 0, size}, message);
    }
    const bool written = std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
    throwIfCancelled(stop);
    if (code != CURLE_OK)
        throw std::runtime_error(message);
    if (!written)
        throw std::runtime_error("cannot write " + partial.string());
    if (!hasChecksum(partial, checksum)) {
        fs::remove(partial);
        throw std::runtime_error(path.filename().string() + " arrived with the wrong checksum");
    }
    fs::rename(partial, path);
}

std::string fetchBytes(const std::string& url, std::int64_t limit, const std::stop_token& stop) {
    std::string body(limit, '\0');
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(fmemopen(body.data(), body.size(), "w"), std::fclose);
    const Progress none;
    std::string message;
    const CURLcode code = append(url, file.get(), {&none, &stop, 0, limit}, message);
    throwIfCancelled(stop);
    if (code != CURLE_OK || std::fflush(file.get()) != 0)
        throw std::runtime_error(message);
    return body.substr(0, std::ftell(file.get()));
}

} // namespace amrlens::hub
