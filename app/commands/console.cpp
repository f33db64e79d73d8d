#include "app/commands/console.h"

#include <nlohmann/json.hpp>

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <format>
#include <iostream>
#include <thread>

namespace amrlens::app {
namespace {

using namespace std::chrono_literals;

std::atomic<bool> interrupted = false;
/// Whether the cursor stands on a progress line that other output must first clear.
bool meterShown = false;

void clearMeter() {
    if (std::exchange(meterShown, false))
        std::cerr << "\r\x1b[K";
}

void onInterrupt(int signal) {
    interrupted = true;
    static_cast<void>(std::signal(signal, SIG_DFL));
}

} // namespace

void printLine(std::string_view line) {
    clearMeter();
    if (!(std::cout << line << '\n' << std::flush))
        throw std::runtime_error("cannot write the results");
}

void printJson(const nlohmann::ordered_json& object) {
    // Escaped, since some readers end a line at U+0085 and U+2028 too.
    printLine(object.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace));
}

void printNote(std::string_view line) {
    clearMeter();
    std::cerr << std::string(line) + '\n';
}

std::string describe(const std::filesystem::path& file, const amr::Problem& problem) {
    return std::format("{}:{}:{}: {}", file.string(), problem.line, problem.column, problem.message);
}

void printProblems(const std::filesystem::path& file, const amr::Entry& entry) {
    for (const amr::Problem& warning : entry.warnings)
        printNote(describe(file, {warning.line, warning.column, "warning: " + warning.message}));
    if (entry.error)
        printNote(describe(file, *entry.error));
}

hub::Progress progressMeter(std::string label, std::int64_t unit) {
    return [label = std::move(label), unit, onTerminal = isatty(STDERR_FILENO) != 0,
            last = std::chrono::steady_clock::now()](std::int64_t done, std::int64_t total) mutable {
        const auto now = std::chrono::steady_clock::now();
        if (done == total)
            clearMeter();
        if (done == total || now - last < (onTerminal ? 100ms : 2000ms))
            return;
        last = now;
        clearMeter();
        std::cerr << std::format("{}: {} of {}{}", label, done / unit, total / unit, onTerminal ? "" : "\n");
        meterShown = onTerminal;
    };
}

hub::Progress downloadMeter() {
    return [meter = progressMeter("downloaded MB", 1'000'000), announced = false](std::int64_t done,
                                                                                  std::int64_t total) mutable {
        if (!std::exchange(announced, true))
            printNote(std::format("downloading the model's files, once ({} MB)", (total + 999'999) / 1'000'000));
        meter(done, total);
    };
}

std::stop_token stopOnInterrupt() {
    // A signal handler may only set a flag, so a thread passes it on.
    static const std::stop_source source;
    static const std::jthread relay([](const std::stop_token& exiting) {
        while (!exiting.stop_requested() && !interrupted)
            std::this_thread::sleep_for(20ms);
        std::stop_source(source).request_stop();
    });
    static_cast<void>(std::signal(SIGINT, onInterrupt));
    static_cast<void>(std::signal(SIGTERM, onInterrupt));
    return source.get_token();
}

} // namespace amrlens::app
