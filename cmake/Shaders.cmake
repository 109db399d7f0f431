# Quick 3D's custom shaders cannot include files, so each is joined from its parts here.
function(astragal_join_shader output)
    set(joined "")
    foreach(part IN LISTS ARGN)
        set(path ${PROJECT_SOURCE_DIR}/shaders/${part})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
        file(READ ${path} text)
        string(APPEND joined "${text}\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} CONTENT "${joined}" @ONLY)
endfunction()

# Puts all shaders under :/shaders in `target`.
function(astragal_add_shaders target)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/shaders)
    astragal_join_shader(${folder}/die.vert die_varyings.glsl die.vert)
    astragal_join_shader(${folder}/lean.frag die_varyings.glsl lean.frag)
    set(files ${folder}/die.vert ${folder}/lean.frag)
    file(GLOB finishes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/finishes/*.glsl)
    foreach(path IN LISTS finishes)
        cmake_path(GET path STEM finish)
        astragal_join_shader(${folder}/${finish}.frag die_varyings.glsl finishes/${finish}.glsl die.frag)
        astragal_join_shader(${folder}/${finish}.vert lean.glsl die_varyings.glsl finishes/${finish}.glsl die.vert)
        list(APPEND files ${folder}/${finish}.frag ${folder}/${finish}.vert)
    endforeach()
    qt_add_resources(${target} dice_shaders PREFIX /shaders BASE ${folder} FILES ${files})

    set(folder ${PROJECT_SOURCE_DIR}/shaders)
    qt_add_resources(${target} shadow_shaders PREFIX /shaders BASE ${folder}
        FILES ${folder}/shadow.vert ${folder}/shadow.frag)
    qt_add_shaders(${target} tray_shader PREFIX /shaders BASE ${folder} GLSL "300es,330"
        FILES ${folder}/tray.frag ${folder}/cloth.frag)
endfunction()
