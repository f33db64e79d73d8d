// Gives the scripts in tests/peers the network's insides: one JSON request on stdin, one JSON answer on stdout.

#include "model/amr/reader.h"
#include "model/analysis/opened_model.h"
#include "model/neural/generator.h"
#include "model/neural/int8_matrix.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <iostream>

namespace {

using namespace amrlens;
using Json = nlohmann::json;

/// Without a "model", the bare backbone.
hub::ModelFolder modelOf(const Json& request) {
    return request.contains("model") ? hub::readModelFolder(request["model"].get<std::string>(), hub::generatorKind)
                                     : hub::ModelFolder();
}

Json search(const neural::Generator& generator, const Json& request) {
    std::vector<neural::Input> inputs;
    for (const Json& ids : request.at("inputs"))
        inputs.push_back({ids.get<text::TokenIds>()});
    const std::size_t batch = request.at("batch");
    neural::SearchOptions options{.minLength = request.value("min_length", 0),
                                  .maxLength = request.value("max_length", 0)};
    options.frame.start = request.value("start", options.frame.start);
    options.frame.end = request.value("end", options.frame.end);
    generator.generate(std::span(inputs).first(1), options);
    Json outputs = Json::array();
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t first = 0; first < inputs.size(); first += batch) {
        const auto some = std::span(inputs).subspan(first, std::min(batch, inputs.size() - first));
        for (const neural::Generated& generated : generator.generate(some, options))
            outputs.push_back(generated.ids);
    }
    return {{"outputs", outputs},
            {"seconds", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()}};
}

/// Multiply-adds a second in a large int8 product, and bytes a second through weights that no cache holds.
Json rates() {
    constexpr std::int64_t inputs = 768;
    const auto timesASecond = [](std::int64_t outputs, std::int64_t rows, int repeats) {
        const std::vector<float> numbers(outputs * inputs, 1);
        std::vector<float> products(outputs * rows);
        const neural::Int8Matrix matrix(numbers.data(), outputs, inputs);
        std::chrono::duration<double> best = std::chrono::hours(1);
        for (int i = 0; i < repeats; ++i) {
            const auto start = std::chrono::steady_clock::now();
            matrix.multiply(numbers.data(), rows, nullptr, products.data());
            best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
        }
        return static_cast<double>(outputs * inputs * rows) / best.count();
    };
    return {{"products", timesASecond(3072, 192, 200)}, {"bytes", timesASecond(1 << 17, 1, 40)}};
}

Json answer(const Json& request) {
    const std::filesystem::path backbone = request.at("backbone").get<std::string>();
    const analysis::ModelOpener opener{hub::BackboneSource::fromEnvironment()};
    Json result = Json::array();
    if (request.at("task") == "rates")
        return rates();
    if (request["task"] == "tokens") {
        const auto tokeniser = opener.on({}, backbone).tokeniser.get();
        for (const Json& text : request.at("texts"))
            result.push_back(tokeniser->encode(text.get<std::string>()).ids);
        return result;
    }
    if (request["task"] == "inputs") {
        const auto vocabulary =
            (request.contains("model") ? opener.on(modelOf(request), backbone) : opener.generator(backbone))
                .vocabulary();
        for (const amr::Entry& entry : amr::readCorpusFile(request.at("file").get<std::string>()))
            result.push_back(vocabulary->encode(entry.graph).ids);
        return result;
    }
    const neural::Generator generator(
        modelOf(request), backbone,
        {request.value("device", "") == "cuda" ? neural::Device::Cuda : neural::Device::Cpu,
         request.at("precision") == "int8" ? neural::Precision::Int8 : neural::Precision::Fp32});
    if (request["task"] == "search")
        return search(generator, request);
    for (const Json& pair : request.at("pairs")) {
        const neural::Input input{pair.at(0).get<text::TokenIds>()};
        const text::TokenIds output = pair.at(1);
        result.push_back({{"logits", generator.logits(input, output).values},
                          {"attention", generator.attend({&input, 1}, {&output, 1}).front().values}});
    }
    return result;
}

} // namespace

int main() {
    try {
        neural::keepFreedMemory();
        std::cout << answer(Json::parse(std::cin)) << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
