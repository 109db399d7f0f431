find_package(Qt6 6.4 REQUIRED
    COMPONENTS Core Gui LinguistTools Network OpenGL Qml Quick Quick3D ShaderTools Sql Svg Widgets)
if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
endif()
find_package(SDL2 2.0.22 REQUIRED CONFIG)
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
# moc is given these folders, and would read the whole standard library again for each of our headers.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+")
