// TANGENT is the numeral's reading direction, and BINORMAL points up when this numeral is the one that counts.
// UV1 holds the side that is printed here, and how far this is up an edge.
// INSTANCE_DATA holds the print's first cell, the die's stillness, twice the side that it will show plus 1 if it is
// struck, and its grain. INSTANCE_COLOR holds its tint, and its ink as 24 bits.

// Wine's compiler refuses what mod() becomes for Direct3D.
#define remainder(x, y) ((x) - (y) * floor((x) / (y)))

// The numeral that a vertex shows.
struct Print {
    vec2 place;
    vec3 right;
    float side;
    float strength;
    float counts;
};

// On a small die the numeral that counts is cast over all its faces along the line of sight, so that it is larger
// than any one face and still true to the eye.
Print spreadPrint(vec3 spoke, vec3 centre, float side, float halfSize)
{
    vec3 toEye = eye - centre;
    vec2 place = spoke.xy - toEye.xy / toEye.z * (spoke.z - 0.35 * centre.z);
    return Print(place / halfSize, vec3(1.0, 0.0, 0.0), side, 1.0, 1.0);
}

void MAIN()
{
    float size = max(length(INSTANCE_MODEL_MATRIX[0].xyz), 1e-6);
    mat3 turn = mat3(INSTANCE_MODEL_MATRIX) / size;
    vec3 centre = INSTANCE_MODEL_MATRIX[3].xyz;
    vec3 spoke = turn * VERTEX;
    float stillness = INSTANCE_DATA.y;

    float counts = smoothstep(0.9, 0.99, (turn * BINORMAL).z);
    Print print = Print(UV0, turn * TANGENT, UV1.x, mix(mix(1.0, 0.45, stillness), 1.0, counts), counts);
    float edge = UV1.y;
    if (spread > 0.7 && spreadSize > 0.0) {
        print = spreadPrint(spoke, centre, floor(INSTANCE_DATA.z / 2.0), spreadSize * spread * spread);
        edge *= 0.15; // A glint across the numeral could pass for one of its strokes.
    }

    // Faces are shaded as if slightly domed, so that light slides across them.
    vNormal = turn * NORMAL + 0.13 * spoke / max(1.0, 0.7 * length(spoke));
    vToEye = normalize(eye - centre - spoke);
    vRight = print.right;
    vPlace = VERTEX;
    vInward = refract(-vToEye * turn, NORMAL, 0.64);
    vToLamp = lamp * turn;
    vTint = vec4(INSTANCE_COLOR.rgb * INSTANCE_COLOR.rgb, edge);
    vec3 ink = remainder(floor(INSTANCE_COLOR.a / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0;
    vInk = vec4(ink * ink, INSTANCE_DATA.w);

    float cell = INSTANCE_DATA.x + print.side + 0.5;
    vNumeral = vec4(print.place, remainder(cell, atlasGrid.x), floor(cell / atlasGrid.x) + 0.5);
    vState = vec4(print.strength, print.counts * stillness, remainder(INSTANCE_DATA.z, 2.0), centre.z / size + spoke.z);
    vOnTray = (ontoTray * vec4(centre + size * spoke, 1.0)).xyw;

    Lighting light = lightingAt(normalize(vNormal), 0.16, vTint.a);
    vGathered = vec4(light.gathered, light.grazing);
    vMirrored = vec4(light.mirrored, coatAt(vTint.a));
#ifdef LEAN
    Finish finish = finishAt(vPlace, vInk.a * vec3(1.7, 0.0, 4.3), vTint.rgb, 0.0);
    vTint.rgb = developed(shaded(finish, light, 0.0) * (1.0 - 0.7 * vState.z));
    vInk = vec4(sqrt(finish.ink * light.gathered), print.strength);
#endif
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
