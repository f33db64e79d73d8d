#include "app/commands/command.h"
#include <malloc.h>
using namespace amrlens::app;
int main(int argc, char** argv) {
    mallopt(M_MMAP_THRESHOLD, 32<<20); mallopt(M_TRIM_THRESHOLD, 1<<30); mallopt(M_ARENA_MAX, 1); mallopt(M_MMAP_MAX,0);
    CLI::App app;
    auto* t = app.add_subcommand("train"); auto a = trainCommand(*t);
    auto* c = app.add_subcommand("check"); auto b = checkCommand(*c);
    CLI11_PARSE(app, argc, argv);
    return t->parsed() ? a() : b();
}
