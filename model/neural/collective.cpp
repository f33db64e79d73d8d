#include "model/neural/collective.h"

#include "model/hub/environment.h"

#include <torch/csrc/distributed/c10d/PrefixStore.hpp>
#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>
#include <torch/csrc/distributed/c10d/TCPStore.hpp>

#include <charconv>

namespace amrlens::neural {
namespace {

/// Long enough for the leader to write a large checkpoint and measure the dev loss.
constexpr std::chrono::minutes patience{30};

int numberIn(const char* name, int otherwise) {
    const std::string digits = hub::variable(name);
    int number = otherwise;
    if (!digits.empty() && std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc())
        throw std::runtime_error(std::string(name) + " must be a number");
    return number;
}

/// Gives c10d's errors a message without a stack trace.
template <typename Work>
auto together(Work work) {
    try {
        return work();
    } catch (const c10::Error& error) {
        throw std::runtime_error(c10::str("lost the other training processes: ", error.what_without_backtrace()));
    } catch (const std::exception& error) {
        throw std::runtime_error(c10::str("lost the other training processes: ", error.what()));
    }
}

} // namespace

Team Team::fromEnvironment() {
    // SLURM_NTASKS would not do: a batch script that starts one process has it too.
    Team team{.rank = numberIn("RANK", numberIn("SLURM_PROCID", 0)),
              .size = numberIn("WORLD_SIZE", numberIn("SLURM_STEP_NUM_TASKS", 1)),
              .localRank = numberIn("LOCAL_RANK", numberIn("SLURM_LOCALID", 0)),
              .address = hub::variable("MASTER_ADDR"),
              .port = numberIn("MASTER_PORT", c10d::TCPStoreOptions::kDefaultPort),
              .attempt = hub::variable("TORCHELASTIC_RESTART_COUNT")};
    if (team.size == 1)
        return {};
    if (team.rank < 0 || team.rank >= team.size || team.address.empty())
        throw std::runtime_error("to train in several processes, RANK must be below WORLD_SIZE, and MASTER_ADDR must "
                                 "name the first one's machine");
    team.hostsStore = team.leads() && hub::variable("TORCHELASTIC_USE_AGENT_STORE") != "True";
    return team;
}

TeamSum joinTeam(const Team& team) {
    if (team.size == 1)
        return [](const std::vector<at::Tensor>&) {};
    const auto group = together([&] {
        c10d::TCPStoreOptions options;
        options.port = static_cast<std::uint16_t>(team.port);
        options.isServer = team.hostsStore;
        options.waitWorkers = false;
        options.timeout = patience;
        options.useLibUV = false;
        const auto store = c10::make_intrusive<c10d::PrefixStore>(
            "amrlens/" + team.attempt, c10::make_intrusive<c10d::TCPStore>(team.address, options));
        return c10::make_intrusive<c10d::ProcessGroupGloo>(store, team.rank, team.size,
                                                           c10d::ProcessGroupGloo::Options::create_default(patience));
    });
    return [group](const std::vector<at::Tensor>& tensors) {
        std::vector<at::Tensor> rows;
        rows.reserve(tensors.size());
        for (const at::Tensor& tensor : tensors)
            rows.push_back(tensor.flatten().cpu());
        std::vector<at::Tensor> joined{at::cat(rows)};
        together([&] { return group->allreduce(joined)->wait(); });
        std::int64_t offset = 0;
        for (const at::Tensor& tensor : tensors) {
            tensor.copy_(joined.front().narrow(0, offset, tensor.numel()).view(tensor.sizes()));
            offset += tensor.numel();
        }
    };
}

} // namespace amrlens::neural
