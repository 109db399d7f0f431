astragal_module(app PUBLIC Qt6::Network Qt6::Quick Qt6::Quick3D Qt6::Svg Qt6::Widgets
    PRIVATE astragal_desktop Qt6::OpenGL SDL2::SDL2)
set_target_properties(astragal_app PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
astragal_build_quickly(astragal_app)
if(NOT ASTRAGAL_UNITY)
    target_precompile_headers(astragal_app PRIVATE <QtCore> <QtGui> <QQuickItem> <boost/multiprecision/gmp.hpp>
        <glm/gtc/quaternion.hpp> <tl/expected.hpp>)
endif()
# The type registrar includes headers by their bare names.
file(GLOB_RECURSE folders *.h)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
target_include_directories(astragal_app PRIVATE ${folders})
qt_add_qml_module(astragal_app URI Astragal.App VERSION 1.0 RESOURCE_PREFIX /qml DEPENDENCIES QtQuick QtQuick3D
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Astragal/App)
