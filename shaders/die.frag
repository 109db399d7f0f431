// The build puts one of finishes/ in front of this, to give it finishAt.

// The print at a place on it, premultiplied. Ink is black, and a picture never is.
vec4 printAt(vec2 place, float softness)
{
    vec2 inCell = clamp(place, -0.99, 0.99) * vec2(0.5, -0.5);
    vec4 texel = texture(atlas, (vNumeral.zw + inCell) / atlasGrid, softness);
    return mix(vec4(0.0, 0.0, 0.0, texel.r), texel, coloured) * step(max(abs(place.x), abs(place.y)), 0.99);
}

#ifdef FINE
// Tilts `normal` on the walls of the numeral's groove, and gives the light that is left on its floor.
float engrave(inout vec3 normal, out float steepness, float pixel)
{
    vec3 up = cross(normal, vRight);
    vec2 toLamp = vec2(dot(lamp, vRight), dot(lamp, up));
    float wall = max(0.028, 0.45 * pixel);
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 6; ++i) {
        vec2 aside = vec2(cos(1.047 * float(i)), sin(1.047 * float(i)));
        slope += aside * printAt(vNumeral.xy + wall * aside, 1.0).a;
    }
    // A wall that is thinner than a pixel would only blur the numeral.
    slope *= 0.012 / wall * vState.x;
    normal = normalize(normal + slope.x * vRight + slope.y * up);
    steepness = length(slope);
    return mix(1.0, printAt(vNumeral.xy + 0.11 * toLamp, 0.5).a, 0.022 / wall);
}
#endif

void MAIN()
{
    Finish finish = finishAt(vPlace, vInk.a * vec3(1.7, 0.0, 4.3), vTint.rgb, vTint.a);

    // Magnified, the print's edge is drawn back in to one pixel.
    float pixel = fwidth(vNumeral.x) + fwidth(vNumeral.y) + 1e-5;
    vec4 print = printAt(vNumeral.xy, -0.8); // A sharper mipmap than is usual, for numerals seen at a slant.
    float printed = clamp((print.a - 0.5) * max(1.0, 0.018 / pixel) + 0.5, 0.0, 1.0);
    vec3 picture = print.rgb / max(print.a, 0.01);
    float isPicture = step(0.02, picture.g);
    float slash = abs(dot(vNumeral.xy, vec2(-0.55, 0.835)));
    float struck = vState.z * vState.y * clamp((0.055 - slash) / pixel + 0.5, 0.0, 1.0) * step(length(vNumeral.xy), 1.05);

#ifdef FINE
    vec3 normal = normalize(vNormal);
    // On an edge only a pixel or two wide, a sharp glint would break up into dots.
    float blur = 0.04 + 0.6 * finish.blur + length(fwidth(normal));
    float steepness;
    float inGroove = max(engrave(normal, steepness, pixel), isPicture);
    Lighting light = lightingAt(normal, blur + 0.9 * steepness, max(vTint.a, 0.5 * steepness));
    float coat = coatAt(vTint.a);
#else
    float inGroove = 0.92;
    Lighting light = Lighting(vGathered.rgb, vMirrored.rgb, vGathered.a);
    float coat = vMirrored.a;
#endif

    // At rest, the face that counts is the brightest, and its numeral stands out.
    vec3 body = shaded(finish, light, coat) * (0.56 + 0.44 * vState.x);
    float onInk = mix(light.gathered.r, min(light.mirrored.g, 2.0), finish.gilt * (1.0 - isPicture));
    vec3 ink = mix(finish.ink, picture * picture, isPicture) * (mix(0.2, 0.45, vState.y) + 0.65 * onInk) * inGroove;
    vec3 colour = mix(developed(body), sqrt(min(ink + 0.005 * light.mirrored, 0.96)), printed * vState.x);

    colour = mix(colour, 0.62 * mix(colour, vec3(greyOf(colour)), 0.85), vState.z);
    colour = mix(colour, vec3(0.96, 0.42, 0.34), struck); // In ink, it would pass for a part of the numeral.
    if (max(abs(vOnTray.x), abs(vOnTray.y)) > vOnTray.z) {
        discard;
    }
    FRAGCOLOR = vec4(colour, 1.0);
}
