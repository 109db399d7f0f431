// Solid metal, with satin faces and polished edges.
Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
    float polished = smoothstep(0.0, 0.25, edge);
    float along = dot(place, vec3(0.58, 0.69, 0.43));
    float brushing = sin(97.0 * along + 3.0 * sin(23.0 * along)) * (1.0 - polished) / (1.0 + 90.0 * fwidth(along));
    // Light that has bounced in the scratches of a coloured metal is deeper in colour. Steel has none to show.
    vec3 hue = hueOf(tint);
    vec3 deep = tint * hue * (0.03 + 0.16 * (1.0 - min(min(hue.r, hue.g), hue.b)));
    vec3 mirror = mix(tint, sqrt(tint), 0.12) * (0.86 + 0.07 * brushing);
    return Finish(deep, 0.15 * deep, mirror, vInk.rgb, mix(0.2, 0.02, polished), 0.0);
}
