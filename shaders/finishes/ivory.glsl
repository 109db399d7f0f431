// Polished bone or horn, with fine growth lines. Light soaks into it, and warms its edges.
Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
    place += grain;
    float rings = place.x + 0.6 * place.y + 0.16 * sin(2.1 * place.z + 1.3 * place.y) + 0.05 * sin(5.3 * place.z);
    float lines = sin(47.0 * rings + 2.0 * sin(13.0 * rings)) / (1.0 + 40.0 * fwidth(rings));
    float aged = 0.5 + 0.3 * sin(4.3 * rings) + 0.2 * lines;
    vec3 body = tint * mix(vec3(1.0), vec3(0.86, 0.78, 0.64), aged) + 0.012 * (1.0 - aged) * vec3(1.0, 0.7, 0.4);
    return Finish(0.86 * body, body * vec3(0.14, 0.09, 0.05) * (1.0 + edge), vec3(0.04), vInk.rgb, 0.1, 0.0);
}
