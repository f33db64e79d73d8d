#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/analysis/filter.h"
#include "model/exchange/export_job.h"
#include "model/session/merge.h"
#include "model/study/exports.h"
#include "model/study/study_file.h"

#ifdef AMRLENS_GUI
#include "app/window.h"
#endif

namespace amrlens::app {
namespace {

using exchange::ExportJob;

std::shared_ptr<ExportJob> declare(CLI::App& command) {
    auto job = std::make_shared<ExportJob>();
    command.add_option("SESSION", job->session, "A session")->required();
    command.add_option("-o,--output", job->output, "The file or, for figures, the folder")->required();
    command.add_option("--filter", job->request.filter,
                       "Which entries, in what order, such as 'flag:any sort:-trouble'");
    command.add_option("--system", job->request.system, "Whose flags are filtered and drawn; by default the first's")
        ->type_name("NAME");
    command
        .add_option("--against", job->request.against,
                    "The baseline of differences and significance; by default the next")
        ->type_name("NAME");
    command.add_option("--limit", job->limit, "Show only this many entries; totals count them all")
        ->check(CLI::NonNegativeNumber);
    declareThreshold(command, job->request.threshold);
    declareScoring(command, job->scoring);
    return job;
}

int run(const ExportJob& job) {
    const exchange::Watch watch{progressMeter("entries"), stopOnInterrupt()};
#ifdef AMRLENS_GUI
    if (job.format >= exchange::Format::Html)
        withArtist(job.request.threshold,
                   [&](const exchange::Artist& artist) { exchange::runExport(job, artist, watch); });
    else
#endif
        exchange::runExport(job, {}, watch);
    printLine(job.output.string());
    return exitOk;
}

} // namespace

Action exportCommand(CLI::App& command) {
    const std::shared_ptr<ExportJob> job = declare(command);
#ifdef AMRLENS_GUI
    constexpr std::size_t formats = exchange::formatNames.size();
#else
    constexpr auto formats = static_cast<std::size_t>(exchange::Format::Html);
#endif
    std::vector<std::string> names(exchange::formatNames.begin(), exchange::formatNames.begin() + formats);
    names.emplace_back("mqm");
    const CLI::Option* format =
        command.add_option("--format", "What to write")->check(CLI::IsMember(names))->required();
    command.get_option("SESSION")->description("A session or, for csv, jsonl and mqm, a study");
    return [job, format, &command] {
        const auto name = format->as<std::string>();
        if (name != "mqm" && !study::StudyFile::isStudy(job->session)) {
            job->format = static_cast<exchange::Format>(std::ranges::find(exchange::formatNames, name) -
                                                        exchange::formatNames.begin());
            return run(*job);
        }
        if (command.count("--filter") + command.count("--system") + command.count("--limit") > 0)
            throw CLI::ValidationError("a study is exported whole, without --filter, --system or --limit");
        study::exportAnswers(study::StudyFile(job->session).study(), name, job->output);
        printLine(job->output.string());
        return exitOk;
    };
}

Action reportCommand(CLI::App& command) {
    const std::shared_ptr<ExportJob> job = declare(command);
    job->format = exchange::Format::Html;
    job->limit = exchange::defaultReportEntries;
    job->request.filter = "sort:-trouble";
    for (const char* name : {"--limit", "--filter"})
        command.get_option(name)->capture_default_str();
    return [job] { return run(*job); };
}

Action mergeCommand(CLI::App& command) {
    struct Options {
        std::vector<std::filesystem::path> sources;
        std::filesystem::path target;
    };
    auto options = std::make_shared<Options>();
    command.add_option("SESSION", options->sources, "Sessions with the same entries")->required();
    command.add_option("-o,--output", options->target, "The session that receives them; it is made if need be")
        ->type_name("SESSION.amrlens")
        ->required();
    return [options] {
        std::vector<session::Session> sources;
        for (const std::filesystem::path& file : options->sources)
            sources.push_back(session::Session::open(file));
        if (!std::filesystem::exists(options->target))
            sources.front().copyTo(options->target);
        session::Session target = session::Session::open(options->target);
        for (session::Session& source : sources)
            session::merge(source, target);
        printLine(options->target.string());
        return exitOk;
    };
}

} // namespace amrlens::app
