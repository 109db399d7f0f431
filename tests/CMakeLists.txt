find_package(GTest REQUIRED CONFIG)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# How many cases each property test generates.
if(ASTRAGAL_SANITIZE)
    set(cases 200)
else()
    set(cases 600)
endif()

# A program that is built with the tests, and may include "support/...".
function(astragal_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 program "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${program_SOURCES})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE ${program_LIBRARIES})
    target_compile_definitions(${name} PRIVATE ASTRAGAL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
        ASTRAGAL_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" ASTRAGAL_SANITIZE="${ASTRAGAL_SANITIZE}")
    target_compile_options(${name} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
endfunction()

# The program MODULE-tests, of the files in the folder MODULE and in MODULE/linux or MODULE/windows. Its tests have
# the label MODULE.
function(astragal_test_module module)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "LIBRARIES")
    file(GLOB sources CONFIGURE_DEPENDS ${module}/*.cpp ${module}/${ASTRAGAL_SYSTEM}/*.cpp)
    astragal_test_program(${module}-tests SOURCES ${sources} LIBRARIES ${tests_LIBRARIES} GTest::gtest_main)
    target_compile_options(${module}-tests PRIVATE -O0)
    astragal_build_as_one_file(${module}-tests)
    gtest_discover_tests(${module}-tests DISCOVERY_MODE PRE_TEST
        PROPERTIES LABELS ${module} ENVIRONMENT "RC_PARAMS=seed=20 max_success=${cases} max_discard_ratio=20")
endfunction()

set(command_line astragal::cli nlohmann_json::nlohmann_json)

astragal_test_module(base LIBRARIES astragal::base)
astragal_test_module(lang LIBRARIES astragal::frontend)
astragal_test_module(random LIBRARIES ${command_line})
astragal_test_module(roll LIBRARIES astragal::frontend)
astragal_test_module(odds LIBRARIES astragal::report rapidcheck)
astragal_test_module(frontend LIBRARIES ${command_line} rapidcheck)
astragal_test_module(analysis LIBRARIES astragal::report)
astragal_test_module(spreadsheet LIBRARIES astragal::spreadsheet fmt::fmt)
astragal_test_module(readers LIBRARIES astragal::readers ${command_line})
astragal_test_module(report LIBRARIES ${command_line})
astragal_test_module(problems LIBRARIES astragal::problems)
astragal_test_module(cli LIBRARIES ${command_line})
add_dependencies(cli-tests astragal-cli)
astragal_test_program(random-stream SOURCES tools/random_stream.cpp LIBRARIES astragal::random)
astragal_test_module(library LIBRARIES Astragal::Astragal)
if(LINUX)
    add_test(NAME Completion.Bash
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/linux/completion_test.sh $<TARGET_FILE:astragal-cli>)
    set_tests_properties(Completion.Bash PROPERTIES LABELS cli)
endif()

if(NOT ASTRAGAL_TRAY)
    return()
endif()
astragal_test_module(physics LIBRARIES astragal::staging)
astragal_test_module(staging LIBRARIES astragal::frontend astragal::staging)
astragal_test_program(tray-soak SOURCES tools/tray_soak.cpp
    LIBRARIES astragal::frontend astragal::staging nlohmann_json::nlohmann_json)

if(ASTRAGAL_WINDOW AND LINUX)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    add_subdirectory(app)
    astragal_test_program(set-pictures SOURCES tools/set_pictures.cpp LIBRARIES astragal::window Qt6::Test)
    target_compile_definitions(set-pictures PRIVATE ASTRAGAL_SET_PICTURE="${CMAKE_CURRENT_SOURCE_DIR}/tools/SetPicture.qml")
    set_target_properties(set-pictures PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(ASTRAGAL_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(ASTRAGAL_FUZZERS)
    add_subdirectory(fuzz)
endif()
if(ASTRAGAL_WINDOW)
    # The same library that Qt's driver loads, so the tests can put a failing disk under it.
    find_package(SQLite3 REQUIRED)
    astragal_test_module(storage LIBRARIES astragal::storage Qt6::Gui SQLite::SQLite3)
    astragal_test_module(campaign LIBRARIES astragal::campaign)
endif()
