#pragma once

#include <string>

namespace amrlens::neural {

/// The processes that train one model together, and this one's place among them.
struct Team {
    int rank = 0;
    int size = 1;
    int localRank = 0;     ///< on its machine; it picks the GPU
    std::string address{}; ///< of the store where they meet
    int port = 0;
    bool hostsStore = false;
    std::string attempt{}; ///< tells a restarted team from the earlier ones in the same store

    /// From the variables of torchrun or of Slurm's srun; without them, a team of one. Throws std::runtime_error.
    static Team fromEnvironment();
    /// The leader alone writes and reports.
    bool leads() const { return rank == 0; }
};

} // namespace amrlens::neural
