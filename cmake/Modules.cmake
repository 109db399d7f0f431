function(astragal_warnings target)
    # GCC 12 sees overlaps in std::string and unset values in std::optional that are not there.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
        "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>"
        $<$<BOOL:${ASTRAGAL_WERROR}>:-Werror>)
endfunction()

# For code that is not worth the optimiser's time: it builds twice as fast.
function(astragal_build_quickly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# Most of the compiler's time goes on library headers. Names in anonymous namespaces must then be unique.
function(astragal_build_as_one_file target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ASTRAGAL_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Every module as one file, for scripts/lint to read. It is never built.
if(ASTRAGAL_LINT)
    add_library(all_modules OBJECT EXCLUDE_FROM_ALL)
    target_compile_definitions(all_modules PRIVATE ASTRAGAL_VERSION="${PROJECT_VERSION}")
    astragal_build_as_one_file(all_modules)
endif()

# The library astragal::NAME, of the sources under the present folder, or ONLY of some. PUBLIC and PRIVATE name other
# libraries than modules.
function(astragal_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "ONLY;GENERATED;PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    list(REMOVE_ITEM sources main.cpp)
    if(module_ONLY)
        set(sources ${module_ONLY})
    endif()
    add_library(astragal_${name} STATIC ${sources} ${module_GENERATED})
    add_library(astragal::${name} ALIAS astragal_${name})
    target_include_directories(astragal_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(astragal_${name} PUBLIC ${module_PUBLIC} PRIVATE ${module_PRIVATE})
    astragal_warnings(astragal_${name})
    astragal_build_as_one_file(astragal_${name})
    if(ASTRAGAL_LINT)
        set_target_properties(astragal_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
        list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
        target_sources(all_modules PRIVATE ${sources})
        target_link_libraries(all_modules PRIVATE astragal_${name} ${module_PRIVATE})
    endif()
    if(module_GENERATED) # A change to its data then builds only this.
        set_source_files_properties(${module_GENERATED} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()

# Adds the module in the folder `name`, which may use the earlier modules that follow it, and all that those use.
# The same list goes to module-uses.txt, by which scripts/lint checks the includes.
function(astragal_add_module name)
    add_subdirectory(${name})
    get_target_property(linked astragal_${name} LINK_LIBRARIES)
    if(linked MATCHES "astragal::")
        message(FATAL_ERROR "The modules that ${name} uses belong in src/CMakeLists.txt.")
    endif()
    get_target_property(type astragal_${name} TYPE)
    set(reach ${name})
    foreach(used IN LISTS ARGN)
        if(NOT TARGET astragal::${used})
            message(FATAL_ERROR "${name} may not use ${used}, which does not come before it.")
        elseif(type STREQUAL SHARED_LIBRARY)
            target_link_libraries(astragal_${name} PRIVATE astragal::${used})
        else()
            target_link_libraries(astragal_${name} PUBLIC astragal::${used})
        endif()
        get_target_property(further astragal_${used} ASTRAGAL_REACH)
        list(APPEND reach ${further})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    set_target_properties(astragal_${name} PROPERTIES ASTRAGAL_REACH "${reach}")
    list(JOIN reach "|" reach)
    file(APPEND ${PROJECT_BINARY_DIR}/module-uses.txt "${name} ${reach}\n")
endfunction()
