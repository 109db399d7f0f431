VARYING vec4 vColour;
VARYING float vDepth;
VARYING vec3 vOnTray;

void MAIN()
{
    vColour = COLOR;
    vDepth = UV0.x;
    vOnTray = (ontoTray * vec4(VERTEX, 1.0)).xyw;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
