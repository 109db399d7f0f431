// Solid metal, with satin faces and polished edges.
Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
    float polished = smoothstep(0.0, 0.25, edge);
    float along = dot(place, vec3(0.58, 0.69, 0.43));
    float brushing = sin(97.0 * along + 3.0 * sin(23.0 * along)) * (1.0 - polished) / (1.0 + 90.0 * fwidth(along));
    vec3 hue = hueOf(tint); // Light that has bounced in its scratches is deeper in colour.
    return Finish(0.2 * tint * hue * hue, 0.03 * tint * hue * hue, tint * (0.86 + 0.05 * brushing), vInk.rgb, mix(0.3, 0.02, polished), 0.0);
}
