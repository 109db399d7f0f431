# A program fuzz-NAME from NAME_fuzz.cpp. scripts/fuzz starts it from the lines of seeds/NAME.txt.
function(astragal_fuzzer name)
    astragal_test_program(fuzz-${name} SOURCES ${name}_fuzz.cpp LIBRARIES ${ARGN})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endfunction()

astragal_fuzzer(expression astragal::report)
astragal_fuzzer(observations astragal::report astragal::spreadsheet)
astragal_fuzzer(read astragal::readers)

if(ASTRAGAL_WINDOW)
    # The reader alone, which spares building the whole window for it.
    astragal_fuzzer(link astragal::frontend Qt6::Core)
    target_sources(fuzz-link PRIVATE ${PROJECT_SOURCE_DIR}/src/app/compose/link.cpp)
endif()
