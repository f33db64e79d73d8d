#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/study/planning.h"
#include "model/study/results.h"
#include "model/study/study_file.h"
#include "model/text/files.h"

#ifdef AMRLENS_GUI
#include "app/window.h"
#endif

#include <format>

namespace amrlens::app {
namespace {

struct Options {
    study::Plan plan;
    std::string protocol = "preference";
    std::filesystem::path instructions;
    std::filesystem::path study;
    std::filesystem::path folder;
    std::vector<std::filesystem::path> returned;
    bool withPages = false;
};

void declareCreate(CLI::App& command, Options& options) {
    study::Plan& plan = options.plan;
    command.add_option("SESSION", plan.session, "A session with the systems' sentences")->required();
    command.add_option("-o,--output", options.study, "The organiser's file")->type_name("STUDY.amrstudy")->required();
    command.add_option("--annotator", plan.annotators, "Repeatable")
        ->type_name("NAME")
        ->allow_extra_args(false)
        ->required();
    command.add_option("--protocol", options.protocol, "What is asked")
        ->check(CLI::IsMember(std::vector<std::string>(study::protocolNames.begin(), study::protocolNames.end())))
        ->capture_default_str();
    command.add_option("--system", plan.systems, "A system, or reference; repeatable. By default all systems")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_option("--filter", plan.request.filter, "Which entries");
    command.add_option("--sample", plan.sample, "Draw this many of them")->check(CLI::Range(1, 1'000'000));
    command.add_option("--seed", plan.seed, "Of the draw, and of the entries' order")->capture_default_str();
    command.add_option("--overlap", plan.overlap, "Annotators for each entry; by default all")
        ->check(CLI::PositiveNumber);
    command.add_option("--practice", plan.practice, "Practice items, whose answers you give in the window")
        ->check(CLI::Range(0, 1000));
    command.add_option("--title", plan.design.title, "By default the file's name");
    command.add_option("--instructions", options.instructions, "Plain text for the annotators")->type_name("FILE");
    command.add_option("--label", plan.design.labels, "One of the study's own; repeatable")->allow_extra_args(false);
    command.add_flag("--assisted", plan.design.assisted, "Offer the automatic flags as suggestions");
    declareThreshold(command, plan.request.threshold);
    declareScoring(command, plan.scoring);
}

void create(Options& options) {
    study::Design& design = options.plan.design;
    design.protocol = static_cast<study::Protocol>(std::ranges::find(study::protocolNames, options.protocol) -
                                                   study::protocolNames.begin());
    if (design.title.empty())
        design.title = options.study.stem().string();
    if (!options.instructions.empty())
        design.instructions = text::readTextFile(options.instructions);
    const study::Study made = study::plan(options.plan);
    study::StudyFile::create(options.study, made);
    printNote(std::format("{} items", made.items.size()));
    printLine(options.study.string());
}

void assign(const Options& options) {
    const study::StudyFile file(options.study);
    const auto write = [&](const exchange::GraphPainter& paint) {
        const std::vector<std::filesystem::path> written = study::writeAssignments(file.study(), options.folder, paint);
        for (const std::filesystem::path& path : written)
            printLine(path.string());
        if (written.empty())
            printNote("the files are there already, and were left as they are");
    };
#ifdef AMRLENS_GUI
    if (options.withPages) {
        withArtist(diagnosis::flagThreshold, [&](const exchange::Artist& artist) { write(artist.paint); });
        return;
    }
#endif
    write({});
}

} // namespace

Action studyCommand(CLI::App& command) {
    auto options = std::make_shared<Options>();
    command.require_subcommand(1);
    CLI::App* creating = command.add_subcommand("create", "Make a study from a session");
    declareCreate(*creating, *options);
    CLI::App* assigning = command.add_subcommand("assign", "Write each annotator's file");
    CLI::App* merging = command.add_subcommand("merge", "Take in the files that came back");
    for (CLI::App* sub :
         {assigning, merging, command.add_subcommand("results", "Print progress, scores and agreement")})
        sub->add_option("STUDY", options->study, "The organiser's file")->required();
    assigning->add_option("-o,--output", options->folder, "A folder")->required();
#ifdef AMRLENS_GUI
    assigning->add_flag("--html", options->withPages, "Also each assignment as an offline page");
#endif
    merging->add_option("FILE", options->returned, "Annotators' files, or their pages' results")->required();
    return [=] {
        if (creating->parsed()) {
            create(*options);
        } else if (assigning->parsed()) {
            assign(*options);
        } else {
            study::StudyFile file(options->study);
            if (merging->parsed())
                printNote(std::format("{} new judgements", file.merge(options->returned)));
            if (file.study().isOrganisers() || !merging->parsed())
                printLine(asMarkdown(results(file.study())));
        }
        return exitOk;
    };
}

} // namespace amrlens::app
