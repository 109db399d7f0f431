// The build puts this in front of die.vert and die.frag. Colours are linear.
VARYING vec3 vNormal;
VARYING vec3 vToEye;
VARYING vec3 vRight;   // The way in which the print reads.
VARYING vec3 vPlace;   // This and the next two are in the die's own space.
VARYING vec3 vInward;  // The line of sight, once the surface has bent it.
VARYING vec3 vToLamp;
VARYING vec4 vTint;    // In a: 0 on a face, and 1 along the crest of an edge.
VARYING vec4 vInk;     // In a: a number that makes each die's grain its own.
VARYING vec4 vNumeral; // The place on the print, from -1 to 1, and in zw the print's centre in the atlas, in cells.
VARYING vec4 vState;   // How strongly the numeral shows, whether it counts, whether the die is struck, and height.
VARYING vec4 vGathered; // This and the next hold the `Lighting` of a corner, and its coat, for moving dice.
VARYING vec4 vMirrored;
VARYING vec3 vOnTray;  // x and y are within z on the tray, which is smaller than the view.

// What a finish says of one point of a die.
struct Finish {
    vec3 body;   // What it scatters.
    vec3 glow;   // What shines out of it.
    vec3 mirror; // What it reflects, seen head-on.
    vec3 ink;
    float blur;  // From 0 for a polish to 1 for a matt surface.
    float gilt;  // How far its ink is a metal.
};

// A colour at its brightest. One that is all but black has no hue, and stays dark.
vec3 hueOf(vec3 colour)
{
    return colour / max(max(colour.r, colour.g), max(colour.b, 0.02));
}

float greyOf(vec3 colour)
{
    return dot(colour, vec3(0.3, 0.55, 0.15));
}

// Falls smoothly from 1 to 0. GLSL leaves a smoothstep with its edges reversed undefined.
#define fade(from, to, value) (1.0 - smoothstep(from, to, value))

// 1 about the numeral that counts, where a finish keeps its patterns quiet.
float nearNumeral()
{
    return vState.y * fade(0.55, 1.15, length(vNumeral.xy));
}
