#version 440
// Smooths the outlines of dice that were drawn with one sample a pixel. A slanted edge is then a row of steps, and
// each pixel's place along its step tells how much of it the true edge covers (Reshetov, "Morphological
// Antialiasing", 2009).

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Outline {
    mat4 qt_Matrix;
    float qt_Opacity;
};
layout(binding = 1) uniform sampler2D picture;

const int longestStep = 24;

vec4 colourAt(ivec2 pixel)
{
    return texelFetch(picture, clamp(pixel, ivec2(0), textureSize(picture, 0) - 1), 0);
}

// Only dice are opaque: a shadow never is.
bool isDie(ivec2 pixel)
{
    return colourAt(pixel).a == 1.0;
}

// The step between `pixel` and its neighbour `across` the edge runs on for x pixels `along` it. At its end, y is 1 if
// the edge turns into this pixel's row, and else 0.
vec2 stepEnd(ivec2 pixel, ivec2 across, ivec2 along, bool onDie)
{
    for (int passed = 1; passed <= longestStep; ++passed) {
        bool turnsIn = isDie(pixel + passed * along) != onDie;
        if (turnsIn || isDie(pixel + passed * along + across) == onDie) {
            return vec2(float(passed) - 0.5, turnsIn);
        }
    }
    return vec2(longestStep, 0.0);
}

// How much of `pixel` lies beyond the true edge, which crosses each end of the step half way up.
float shareBeyond(ivec2 pixel, ivec2 across, bool onDie)
{
    vec2 one = stepEnd(pixel, across, across.yx, onDie);
    vec2 other = stepEnd(pixel, across, -across.yx, onDie);
    vec2 nearer = one.x < other.x || (one.x == other.x && one.y > 0.0) ? one : other;
    return nearer.y * max(0.5 - nearer.x / (one.x + other.x), 0.125 * step(nearer.x, 0.5));
}

void main()
{
    // Quick 3D's picture has its bottom row first.
    ivec2 pixel = ivec2(vec2(qt_TexCoord0.x, 1.0 - qt_TexCoord0.y) * vec2(textureSize(picture, 0)));
    const ivec2 sides[4] = ivec2[](ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1));
    vec4 own = colourAt(pixel);
    bool onDie = own.a == 1.0;
    int edges = 0;
    for (int side = 0; side < 4; ++side) {
        edges |= int(isDie(pixel + sides[side]) != onDie) << side;
    }
    vec4 colour = own;
    for (int side = 0; edges >> side != 0; ++side) {
        if ((edges >> side & 1) != 0) {
            colour += (colourAt(pixel + sides[side]) - own) * shareBeyond(pixel, sides[side], onDie);
        }
    }
    fragColor = colour * qt_Opacity;
}
