include(${PROJECT_SOURCE_DIR}/cmake/Shaders.cmake)

file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(Icons.qml Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

astragal_module(qml PRIVATE astragal_appplugin astragal_desktop)
target_include_directories(astragal_qml PRIVATE .)
target_compile_definitions(astragal_qml PRIVATE ASTRAGAL_VERSION="${PROJECT_VERSION}")
set_target_properties(astragal_qml PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
astragal_build_quickly(astragal_qml)
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()
# Compiling the QML ahead of time would add minutes to the build. Qt caches it on the first start instead.
qt_add_qml_module(astragal_qml URI Astragal VERSION 1.0 RESOURCE_PREFIX /qml NO_CACHEGEN NO_LINT
    IMPORTS Astragal.App
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Astragal QML_FILES ${qml_files})
astragal_add_shaders(astragal_qml)
qt_add_translations(astragal_qml TS_FILES ${PROJECT_SOURCE_DIR}/resources/translations/astragal_ko.ts
    RESOURCE_PREFIX /translations)
qt_add_resources(astragal_qml icon BASE ${PROJECT_SOURCE_DIR}/resources
    PREFIX / FILES ${PROJECT_SOURCE_DIR}/resources/astragal.svg)
qt_add_resources(astragal_qml fonts BASE ${PROJECT_SOURCE_DIR}/resources
    PREFIX / FILES ${PROJECT_SOURCE_DIR}/resources/fonts/Caladea-Bold.ttf)
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.json)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sets/*.jpg)
qt_add_resources(astragal_qml content BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${lessons} ${pictures})

add_library(astragal_window INTERFACE)
add_library(astragal::window ALIAS astragal_window)
target_link_libraries(astragal_window INTERFACE astragal::qml astragal_qmlplugin)

add_executable(astragal WIN32 main.cpp)
target_link_libraries(astragal PRIVATE astragal::window)
astragal_warnings(astragal)
astragal_build_quickly(astragal)
