// Pale colours are ivory, with its fine crossing arcs, and dark ones are horn, with its streaks. Light soaks into
// both, and warms their edges.
Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
    vec2 radii = vec2(length(place - vec3(3.1, 1.4, 0.9)), length(place - vec3(-1.2, 3.3, -1.1)));
    vec2 arcs = sin(58.0 * radii) / (1.0 + 45.0 * fwidth(radii));
    place += grain + 0.08 * vInward;
    float along = dot(place, vec3(0.6, 0.5, -0.62));
    vec2 across = vec2(dot(place, vec3(0.64, -0.77, 0.0)), dot(place, vec3(0.48, 0.4, 0.78)))
                + 0.13 * sin(vec2(1.6, 2.1) * along);
    float bands = sin(3.7 * across.x + 1.8 * sin(2.9 * across.y + 0.7 * along));
    float fibres = sin(31.0 * across.x + 4.0 * sin(9.0 * across.y)) * sin(19.0 * across.y + 1.3 * along)
                 / (1.0 + 25.0 * fwidth(across.x));
    float streak = smoothstep(-0.3, 1.4, bands + 0.4 * fibres);

    vec3 ivory = tint * (1.0 - vec3(0.04, 0.1, 0.22) * (streak + 0.09 * (arcs.x + arcs.y)));
    vec3 horn = tint * (0.55 + 0.85 * streak) + streak * streak * (1.0 - 0.6 * nearNumeral()) * vec3(0.09, 0.05, 0.018);
    vec3 body = mix(horn, ivory, smoothstep(0.3, 0.65, greyOf(tint)));
    return Finish(0.86 * body, body * vec3(0.15, 0.09, 0.045) * (1.0 + edge), vec3(0.045), vInk.rgb, 0.08, 0.0);
}
