#version 440
// The tray seen from above: its lining and its rim. It is drawn once for each size, so it can afford detail.

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Tray {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec2 extent; // In logical pixels, like the next two.
    float rim;
    float corner;
    int lining; // Felt, velvet or leather.
};

const vec2 toLamp = vec2(-0.77, -0.64);

float hash(vec2 place)
{
    vec3 mixed = fract(place.xyx * vec3(0.1731, 0.2113, 0.1379));
    mixed += dot(mixed, mixed.zxy + 27.17);
    return fract(mixed.x * mixed.y + mixed.z * mixed.x);
}

// Smooth, and from -0.5 to 0.5.
float noise(vec2 place)
{
    vec2 cell = floor(place);
    vec2 share = smoothstep(0.0, 1.0, place - cell);
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), share.x),
               mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), share.x), share.y) - 0.5;
}

// How far a place is outside a rounded box about the origin.
float beyond(vec2 place, vec2 reach, float radius)
{
    vec2 past = abs(place) - reach + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

vec3 cloth(vec2 place, float fromWall)
{
    vec2 askew = mat2(0.8, 0.6, -0.6, 0.8) * place;
    float speckle = hash(floor(qt_TexCoord0 / fwidth(qt_TexCoord0))) - 0.5; // One value for each pixel.
    float fibres = noise(askew * vec2(0.9, 0.3)) + noise(askew.yx * vec2(0.9, 0.3)) + speckle;
    float clouds = noise(askew / 70.0) + 0.6 * noise(place / 23.0);
    if (lining == 0) {
        return vec3(0.105, 0.40, 0.285) * (1.0 + 0.075 * fibres + 0.035 * clouds);
    }
    if (lining == 1) {
        float nap = noise(askew / vec2(150.0, 46.0) + 0.9 * clouds);
        return vec3(0.27, 0.075, 0.17) * (1.0 + 0.04 * fibres + 0.3 * nap);
    }
    float pebbles = abs(noise(askew / 3.4)) - abs(noise((askew + 1.1 * toLamp) / 3.4));
    float seam = 1.0 - smoothstep(0.03 * rim, 0.07 * rim, abs(fromWall - 0.75 * rim));
    float stitch = seam * smoothstep(-0.5, -0.1, sin((abs(place.x) - abs(place.y)) * 9.0 / rim));
    vec3 hide = vec3(0.235, 0.275, 0.345) * (1.0 + 0.26 * pebbles + 0.1 * clouds) * (1.0 - 0.35 * seam);
    return mix(hide, vec3(0.7, 0.6, 0.44), 0.75 * stitch);
}

// `along` runs with the grain, in widths of the rim.
vec3 frame(float along, float across, float board)
{
    float streaks = noise(vec2(along * 0.12 + board, across * 5.0 + 2.2 * noise(vec2(along * 0.16, board))));
    float pores = noise(vec2(along * 1.3, across * 17.0 + board));
    if (lining == 0) {
        return vec3(0.42, 0.255, 0.145) * (1.0 + 0.42 * streaks + 0.2 * pores); // Walnut.
    }
    if (lining == 1) {
        float inlay = 1.0 - smoothstep(0.035, 0.085, abs(across - 0.5));
        return mix(vec3(0.135, 0.11, 0.11) * (1.0 + 0.3 * streaks), vec3(0.8, 0.63, 0.32), inlay); // Ebony and brass.
    }
    return vec3(0.76, 0.6, 0.41) * (1.0 + 0.17 * streaks + 0.08 * pores); // Maple.
}

void main()
{
    vec2 place = (qt_TexCoord0 - 0.5) * extent;
    vec2 reach = extent / 2.0;
    float innerCorner = max(corner - 0.55 * rim, 0.4 * rim);
    float outside = beyond(place, reach, corner);
    float onRim = beyond(place, reach - rim, innerCorner);
    float pixel = fwidth(place.x);

    vec2 fromPool = (place - 0.16 * reach * toLamp) / reach;
    vec3 bed = cloth(place * 18.0 / max(rim, 18.0), -onRim) * (1.1 - 0.2 * dot(fromPool, fromPool));
    bed *= 1.0 - 0.4 * exp(onRim / (0.4 * rim));
    bed *= 1.0 - 0.36 * smoothstep(-1.1 * rim, 0.5 * rim, beyond(place + 0.75 * rim * toLamp, reach - rim, innerCorner));

    // Four boards meet in mitres, and the top of each is rounded over.
    vec2 past = abs(place) - reach;
    bool upright = past.x > past.y + 0.01; // No pixel is left to rounding.
    float across = clamp(onRim / (onRim - outside), 0.0, 1.0);
    vec3 wood = upright ? frame(place.y / rim, across, 7.0 + 3.0 * sign(place.x))
                        : frame(place.x / rim, across, 21.0 + 3.0 * sign(place.y));
    wood *= 1.0 - 0.3 * (1.0 - smoothstep(0.0, 1.4, abs(past.x - past.y)));
    vec2 outward = normalize(max(past + corner + rim, 1e-3)) * sign(place);
    float slope = smoothstep(0.62, 1.0, across) + smoothstep(0.0, 0.34, across) - 1.0;
    float facing = slope * dot(outward, toLamp);
    wood = wood * (1.0 + 0.42 * facing - 0.22 * slope * slope) + 0.11 * exp(-40.0 * (facing - 0.4) * (facing - 0.4));

    vec3 colour = mix(bed, wood, clamp(onRim / pixel + 0.5, 0.0, 1.0));
    fragColor = vec4(colour, 1.0) * clamp(0.5 - outside / pixel, 0.0, 1.0) * qt_Opacity;
}
