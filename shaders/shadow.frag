VARYING vec4 vColour;
VARYING float vDepth;
VARYING vec3 vOnTray;

// A penumbra eases in and out. The result is premultiplied.
void MAIN()
{
    float onTray = step(max(abs(vOnTray.x), abs(vOnTray.y)), vOnTray.z);
    FRAGCOLOR = vec4(vColour.rgb, 1.0) * vColour.a * smoothstep(0.0, 1.0, vDepth) * onTray;
}
