add_executable(amrlens
    main.cpp
    commands/analyse.cpp
    commands/check.cpp
    commands/command.cpp
    commands/console.cpp
    commands/experiment.cpp
    commands/export.cpp
    commands/generate.cpp
    commands/lessons.cpp
    commands/models.cpp
    commands/pronouns.cpp
    commands/score.cpp
    commands/study.cpp
    commands/train.cpp)
target_link_libraries(amrlens PRIVATE amrlens_study amrlens_teaching)
target_precompile_headers(amrlens PRIVATE <CLI/CLI.hpp> <nlohmann/json.hpp> <format>)
# This is wiring, and optimising CLI11's templates would take much of the build's time.
target_compile_options(amrlens PRIVATE -O0)
set_source_files_properties(commands/console.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

set_source_files_properties(main.cpp window.cpp PROPERTIES COMPILE_DEFINITIONS AMRLENS_VERSION="${PROJECT_VERSION}")

if(AMRLENS_GUI)
    add_library(amrlens_window STATIC main_window.cpp main_window.h main_window_actions.cpp
        main_window_exchange.cpp main_window_models.cpp main_window_studies.cpp main_window_teaching.cpp languages.cpp window.cpp)
    set_target_properties(amrlens_window PROPERTIES AUTOMOC ON)
    target_link_libraries(amrlens_window PUBLIC amrlens_widgets)
    target_precompile_headers(amrlens_window REUSE_FROM amrlens_widgets)

    file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
    qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
    qt_add_resources(amrlens_window translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
    target_sources(amrlens PRIVATE commands/drawing.cpp)
    target_compile_definitions(amrlens PRIVATE AMRLENS_GUI)
    target_link_libraries(amrlens PRIVATE amrlens_window)
endif()
