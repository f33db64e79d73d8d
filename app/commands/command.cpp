#include "app/commands/command.h"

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

void NetworkOptions::declare(CLI::App& command) {
    using neural::Device;
    using neural::Precision;
    addChoice(command, "--device", runtime.device, {{"auto", Device::Auto}, {"cpu", Device::Cpu}, {"cuda", Device::Cuda}},
              "Where to compute; auto takes CUDA when it is there");
    addChoice(command, "--precision", runtime.precision,
              {{"auto", Precision::Auto}, {"fp32", Precision::Fp32}, {"int8", Precision::Int8}},
              "Of matrix products; auto takes int8 on the CPU and fp32 on CUDA");
    command.add_option("--backbone", source.folder, "A folder with the backbone's files, in place of the download")
        ->type_name("FOLDER");
}

} // namespace amrlens::app
