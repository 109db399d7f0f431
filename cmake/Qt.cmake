find_package(Qt6 6.4 REQUIRED
    COMPONENTS Core Gui LinguistTools Network OpenGL Qml Quick Quick3D ShaderTools Sql Svg Widgets
    OPTIONAL_COMPONENTS DBus)
pkg_check_modules(Pulse IMPORTED_TARGET libpulse-simple)
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
