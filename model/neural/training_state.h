#pragma once

#include "model/neural/optimiser.h"

namespace amrlens::neural {

/// What a run keeps on disk: its checkpoint, with the reports so far, and its best weights. Only a team's leader
/// writes.
class TrainingState {
public:
    /// Takes up the job's checkpoint, if there is one. Throws std::runtime_error for that of other work.
    TrainingState(const TrainingJob& job, Optimiser& optimiser);

    const std::vector<TrainingReport>& reports() const { return m_reports; }
    /// A small number that is the same for all who will do the same steps from the same one on.
    int signature() const;

    /// Of each step. Throws std::runtime_error when the loss has run away.
    void noteLoss(double loss);
    /// Keeps the weights when their dev loss is the lowest so far.
    void add(const TrainingReport& report, const Tensors& weights);
    void save() const;
    /// Writes the model's weights.
    TrainingResult finish(const Tensors& weights) const;

private:
    const TrainingReport* best() const;
    std::filesystem::path bestFile() const { return m_job.model.path / "best.safetensors"; }
    void write(const std::filesystem::path& file, const Tensors& weights) const;

    const TrainingJob& m_job;
    Optimiser& m_optimiser;
    std::vector<TrainingReport> m_reports;
    double m_firstLoss = 0;
    double m_smoothedLoss = 0;
};

} // namespace amrlens::neural
