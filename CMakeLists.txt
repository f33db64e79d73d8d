cmake_minimum_required(VERSION 3.25)
project(amrlens VERSION 0.4.0 LANGUAGES CXX)

option(AMRLENS_GUI "Build the window and the sub-commands that draw; needs Qt and Graphviz" ON)
option(AMRLENS_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${AMRLENS_WARNINGS_AS_ERRORS})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
include_directories("${PROJECT_SOURCE_DIR}")

# The program finds its resources at ../share/amrlens, in the build tree as in an installation.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/resources" "${PROJECT_BINARY_DIR}/share/amrlens" SYMBOLIC)

if(AMRLENS_GUI)
    find_package(Qt6 6.8 REQUIRED COMPONENTS LinguistTools Svg Widgets)
endif()

add_subdirectory(model)
if(AMRLENS_GUI)
    add_subdirectory(widgets)
endif()
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)
