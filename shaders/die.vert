// TANGENT is the numeral's reading direction, and BINORMAL points up when this numeral is the one that counts.
// INSTANCE_DATA holds the print's first cell, the die's stillness, whether it is struck, and its grain.
// INSTANCE_COLOR holds its tint, and the side on top.

// The numeral that a vertex shows.
struct Print {
    vec2 place;
    vec3 right;
    float side;
    float strength;
    float counts;
};

// A d4's faces are seen at a steep slant. So once the other numerals have faded, the one at its tip spreads over
// the whole face, from where the mesh prints it. It leans against the perspective, and is brightest where best seen.
Print spreadPrint(vec3 spoke, vec3 normal, vec3 toEye, float side, float spread)
{
    const float tipToMiddle = 1.31;
    vec3 right = normalize(vec3(-normal.y, normal.x, 0.0));
    vec3 unskewed = spoke - 0.8 * spread * (spoke.z - 0.2) * toEye / toEye.z;
    vec2 place = vec2(dot(unskewed, right), dot(spoke, cross(normal, right))) / tipToMiddle;
    place = (place - vec2(0.0, mix(0.43, 0.06, spread))) / mix(vec2(0.39, 0.48), vec2(0.54, 0.78), spread);
    float askance = 1.0 - smoothstep(0.3, 0.4, dot(normal, toEye));
    return Print(place, right, side, 1.0 - 0.55 * askance * spread, 1.0);
}

void MAIN()
{
    mat3 turn = mat3(INSTANCE_MODEL_MATRIX);
    vec3 centre = INSTANCE_MODEL_MATRIX[3].xyz;
    vec3 spoke = turn * VERTEX;
    vec3 normal = turn * NORMAL;
    float bevel = step(8.0, UV0.x);
    float stillness = INSTANCE_DATA.y;

    bool atCorner = bevel == 0.0 && dot(NORMAL, BINORMAL) < 0.5; // As only on a d4.
    float counts = smoothstep(0.9, 0.99, (turn * BINORMAL).z);
    float faded = atCorner ? 1.0 - smoothstep(0.0, 0.4, stillness) : mix(1.0, 0.13, stillness);
    Print print = Print(UV0, turn * TANGENT, UV1.x, mix(faded, 1.0, counts), counts);
    if (atCorner && stillness > 0.4 && normal.z > 0.0) {
        print = spreadPrint(spoke, normal, normalize(eye - centre), INSTANCE_COLOR.a, smoothstep(0.4, 1.0, stillness));
    }

    // Faces are shaded as if slightly domed, so that light slides across them.
    vNormal = normal + 0.1 * spoke;
    vToEye = normalize(eye - centre - spoke);
    vGrain = VERTEX + INSTANCE_DATA.w * vec3(1.7, 2.9, 4.3);
    vTint = vec4(INSTANCE_COLOR.rgb * INSTANCE_COLOR.rgb, bevel);
    vNumeral = vec4(print.place, dot(lamp, print.right), dot(lamp, cross(normal, print.right)));

    float cell = INSTANCE_DATA.x + print.side + 0.5;
    vCell = vec2(mod(cell, atlasGrid.x), floor(cell / atlasGrid.x) + 0.5);
    vState = vec4(print.strength, print.counts * stillness, INSTANCE_DATA.z, centre.z + spoke.z);
    vOnTray = (ontoTray * vec4(centre + spoke, 1.0)).xyw;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
