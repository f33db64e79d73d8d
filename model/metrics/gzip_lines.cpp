#include "model/metrics/gzip_lines.h"

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <stdexcept>
#include <vector>

namespace amrlens::metrics {

void forEachLine(const std::filesystem::path& path, const std::function<void(std::string_view)>& take) {
    const auto fail = [&](const std::string& why) { throw std::runtime_error(path.string() + ": " + why); };
    if (std::filesystem::is_directory(path))
        fail("this is a folder, not a file");
    const std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file(gzopen(path.c_str(), "rb"), gzclose);
    if (!file)
        fail("cannot read the file: " + std::generic_category().message(errno));

    std::vector<char> buffer(1U << 20U);
    std::string_view rest;
    for (int count = 1; count > 0;) {
        if (rest.size() == buffer.size())
            fail("a line is over the limit of 1 MiB");
        if (rest.data() != buffer.data())
            std::ranges::copy(rest, buffer.begin());
        count = gzread(file.get(), &buffer[rest.size()], buffer.size() - rest.size());
        int code = 0;
        gzerror(file.get(), &code);
        if (count < 0 || code != 0)
            fail("the file is damaged or cut short");
        rest = {buffer.data(), rest.size() + count};
        for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
            take(rest.substr(0, end));
            rest.remove_prefix(end + 1);
        }
    }
    if (!rest.empty())
        take(rest);
}

} // namespace amrlens::metrics
