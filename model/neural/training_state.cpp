#include "model/neural/training_state.h"

#include "model/hub/checksum.h"
#include "model/neural/tensor_file.h"
#include "model/text/files.h"

#include <nlohmann/json.hpp>

#include <format>
#include <fstream>

namespace amrlens::neural {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// Identifies the first `steps` steps by the settings, and the tokens and rate of each.
std::string fingerprint(const TrainingJob& job, int steps) {
    const hub::Architecture& shape = job.model.architecture;
    std::ostringstream work;
    work << Json{job.model.kind,
                 shape.isStructural() ? Json{shape.encoder, shape.embedding, shape.width}
                                      : Json(job.model.backbone.files.back().sha256),
                 job.model.weightsSha256,
                 shape.rank,
                 shape.scale,
                 shape.headWidth,
                 shape.coverage,
                 shape.guided,
                 shape.reconstruction,
                 shape.full,
                 job.lossWeights.relation,
                 job.lossWeights.distance,
                 job.lossWeights.guidance,
                 job.model.addedTokens,
                 job.model.roles,
                 job.method,
                 job.dropout};
    for (const Example& example : job.devExamples)
        work << at::ArrayRef<int>(example.input) << at::ArrayRef<int>(example.output);
    for (int i = 0; i < std::min(steps, static_cast<int>(job.steps.size())); ++i) {
        work << '\n' << job.steps[i].learningRate;
        for (const int example : job.steps[i].examples)
            work << at::ArrayRef<int>(job.examples[example].input) << at::ArrayRef<int>(job.examples[example].output);
        // Digested now and then, so that a long plan needs no more memory than a short one.
        if (i % 100 == 0)
            work = std::ostringstream(hub::sha256(work.view()), std::ios::ate);
    }
    return hub::sha256(work.view());
}

} // namespace

TrainingState::TrainingState(const TrainingJob& job, Optimiser& optimiser) : m_job(job), m_optimiser(optimiser) {
    if (!fs::exists(job.checkpoint()))
        return;
    const TensorFile file(job.checkpoint());
    std::map<std::string, std::string> metadata = file.metadata();
    const int steps = std::stoi('0' + metadata["steps"]);
    if (metadata["fingerprint"] != fingerprint(job, steps))
        throw std::runtime_error(job.checkpoint().string() +
                                 ": this checkpoint comes from other data or another "
                                 "recipe; delete it to start afresh, or choose another output folder");
    optimiser.restore(steps, [&](const std::string& name) { return file.read(name); });
    const Json history = Json::parse(metadata["history"]);
    m_firstLoss = history.at("first");
    m_smoothedLoss = history.at("smoothed");
    for (const Json& report : history.at("reports")) {
        m_reports.push_back(
            {.step = report.at("step"),
             .steps = static_cast<int>(job.steps.size()),
             .loss = report.at("loss"),
             .losses = report.at("losses"),
             .devLoss = report.contains("dev") ? std::optional(report["dev"].get<double>()) : std::nullopt,
             .isRecalled = true});
    }
}

int TrainingState::signature() const {
    const std::string whole = fingerprint(m_job, static_cast<int>(m_job.steps.size()));
    return std::stoi(hub::sha256(whole + std::to_string(m_optimiser.steps())).substr(0, 3), nullptr, 16);
}

void TrainingState::noteLoss(double loss) {
    constexpr double memory = 0.9;
    if (m_optimiser.steps() == 1)
        m_firstLoss = m_smoothedLoss = loss;
    m_smoothedLoss = (memory * m_smoothedLoss) + ((1 - memory) * loss);
    if (m_smoothedLoss > (2 * m_firstLoss) + 3)
        throw std::runtime_error(
            std::format("training diverged at step {}: the loss rose from {:.1f} to {:.1f}; lower the learning rate",
                        m_optimiser.steps(), m_firstLoss, m_smoothedLoss));
}

const TrainingReport* TrainingState::best() const {
    const auto loss = [](const TrainingReport& report) {
        return report.devLoss.value_or(std::numeric_limits<double>::infinity());
    };
    const auto found = std::ranges::min_element(m_reports, {}, loss);
    return found != m_reports.end() && found->devLoss ? &*found : nullptr;
}

void TrainingState::add(const TrainingReport& report, const Tensors& weights) {
    m_reports.push_back(report);
    if (best() == &m_reports.back())
        write(bestFile(), weights);
}

void TrainingState::write(const fs::path& file, const Tensors& weights) const {
    // Tuning all the weights moves them by less than 16 bits can tell.
    if (m_job.team.leads())
        writeSafetensors(file, weights, m_job.model.architecture.full ? at::kFloat : at::kHalf);
}

void TrainingState::save() const {
    if (!m_job.team.leads())
        return;
    Json history{{"first", m_firstLoss}, {"smoothed", m_smoothedLoss}, {"reports", Json::array()}};
    for (const TrainingReport& report : m_reports) {
        history["reports"].push_back({{"step", report.step}, {"loss", report.loss}, {"losses", report.losses}});
        if (report.devLoss)
            history["reports"].back()["dev"] = *report.devLoss;
    }
    writeSafetensors(m_job.checkpoint(), m_optimiser.state(), at::kFloat,
                     {{"steps", std::to_string(m_optimiser.steps())},
                      {"fingerprint", fingerprint(m_job, m_optimiser.steps())},
                      {"history", history.dump()}});
}

TrainingResult TrainingState::finish(const Tensors& weights) const {
    if (!best() || !fs::exists(bestFile())) {
        write(m_job.model.weights(), weights);
        return {m_reports, m_optimiser.steps()};
    }
    if (m_job.team.leads())
        text::replaceFile(m_job.model.weights(),
                          [&](std::ostream& out) { out << std::ifstream(bestFile(), std::ios::binary).rdbuf(); });
    return {m_reports, best()->step};
}

} // namespace amrlens::neural
