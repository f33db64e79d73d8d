add_executable(amrlens main.cpp commands/command.cpp commands/console.cpp commands/train.cpp commands/check.cpp)
target_link_libraries(amrlens PRIVATE amrlens_analysis)
target_compile_options(amrlens PRIVATE -O0)
