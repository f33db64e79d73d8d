#include "app/commands/command.h"

#include "app/commands/console.h"
#include "model/hub/library.h"

namespace amrlens::app {
namespace {

template <typename Value>
void addChoice(CLI::App& command, const std::string& name, Value& value, const std::map<std::string, Value>& choices,
               const std::string& description) {
    command
        .add_option_function<std::string>(
            name, [&value, choices](const std::string& choice) { value = choices.at(choice); }, description)
        ->check(CLI::IsMember(choices));
}

} // namespace

void declareNetworkOptions(CLI::App& command, neural::Runtime& runtime, hub::BackboneSource& source) {
    using neural::Device;
    using neural::Precision;
    addChoice(command, "--device", runtime.device,
              {{"auto", Device::Auto}, {"cpu", Device::Cpu}, {"cuda", Device::Cuda}},
              "Where to compute; auto takes CUDA when it is there");
    addChoice(
        command, "--precision", runtime.precision,
        {{"auto", Precision::Auto}, {"fp32", Precision::Fp32}, {"bf16", Precision::Bf16}, {"int8", Precision::Int8}},
        "Of matrix products; auto takes int8 for amrlens's own models on the CPU");
    declareBackbone(command, source);
}

void declareBackbone(CLI::App& command, hub::BackboneSource& source) {
    command.add_option("--backbone", source.folder, "A folder with the backbone's files, in place of the download")
        ->type_name("FOLDER");
}

void noteFlagging(const analysis::Analyser& analyser) {
    if (analyser.lacksBackbone())
        printNote(analysis::Analyser::wordsAloneNote);
}

void declareThreshold(CLI::App& command, float& threshold) {
    command.add_option("--threshold", threshold, "The least confidence of a flag")
        ->check(CLI::Range(diagnosis::minConfidence, 1.0F))
        ->capture_default_str();
}

void declareScoring(CLI::App& command, metrics::Settings& settings) {
    settings.lexicon = analysis::AnalyserSettings::shipped().lexicon;
    addChoice(command, "--preset", settings.preset,
              {{"standard", metrics::Preset::Standard}, {"paper", metrics::Preset::Paper}},
              "standard scores as sacreBLEU does; paper in lower case, after JAMR's tokenisation");
    command.add_option("--paraphrases", settings.paraphrases, "METEOR's paraphrase-en.gz")->type_name("FILE");
}

void AnalysisOptions::declare(CLI::App& command) {
    command.add_option("--batch", batch, "Graphs computed at once")->check(CLI::Range(1, 1024))->capture_default_str();
    using analysis::Flagging;
    addChoice(command, "--flags", settings.flagging,
              {{"auto", Flagging::Auto}, {"networks", Flagging::Networks}, {"words", Flagging::Words}},
              "What finds them; auto takes the networks, unless they alone would need a download");
    command.add_option("--role-reader", settings.roleReader, "A role reader in place of the shipped one")
        ->type_name("DIR");
    command.add_option("--checker", settings.checker, "A checker in place of the shipped one")->type_name("DIR");
    declareNetworkOptions(command, settings.runtime, settings.backbone);
}

void AnalysisOptions::declareBeam(CLI::App& command) {
    command.add_option("--beam", settings.beams, "The width of the beam")
        ->check(CLI::Range(1, 32))
        ->capture_default_str();
}

void AnalysisOptions::declareRerank(CLI::App& command) {
    command.add_flag("--rerank", settings.reranks, "Of the beam's sentences, take the first with the fewest flags");
}

analysis::AnalyserSettings AnalysisOptions::settingsFor(const std::string& model) const {
    analysis::AnalyserSettings result = settings;
    const hub::Library::Entry entry = hub::Library().find(model);
    result.model = entry.location;
    result.name = entry.name;
    return result;
}

} // namespace amrlens::app
